package org.plyscope.app.practice;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.model.Signal;
import org.plyscope.app.model.Threads;
import org.plyscope.app.model.Worker;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.Searches;
import org.plyscope.teach.mistake.Mistake;
import org.plyscope.teach.practice.AnswerSheet.Field;
import org.plyscope.teach.practice.Feedback;
import org.plyscope.teach.practice.Quiz;
import org.plyscope.teach.practice.QuizQuestion;
import org.plyscope.teach.practice.Style;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;
import org.plyscope.tree.Count;
import org.plyscope.tree.GameTree;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.Timeline;
import org.plyscope.view.draw.layout.ColumnLayout;
import org.plyscope.view.draw.layout.Layout;
import org.plyscope.view.draw.layout.WholeLayout;
import org.plyscope.view.draw.model.DrawnGraph;
import org.plyscope.view.draw.model.LookSource;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.draw.model.StepLooks;
import org.plyscope.view.look.GameLook;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.replay.Replay;
import org.plyscope.view.replay.SearchLane;

/** Practice step by step: a question, its answer with the reason, the next question, and at the end a tally. */
public final class QuizAttempt implements Attempt {
    private static final String GO_ON = "go on";

    private final Lesson lesson;
    private final Quiz quiz;
    private final Replay replay;
    private final DrawnGraph drawn;
    private final Worker marker;
    private final Signal changed;
    private final Map<Mistake, Integer> mistakes = new LinkedHashMap<>();
    private final List<String> answers = new ArrayList<>();
    private @Nullable QuizQuestion question;
    private @Nullable Feedback feedback;
    private final Map<Field, String> typed = new EnumMap<>(Field.class);
    private Field field = Field.VALUE;
    private String refusal = "";
    private int right;

    /** Throws an InputException if the lesson's search cannot be done by hand. */
    QuizAttempt(Lesson lesson, Threads threads, Signal changed) {
        this.lesson = lesson;
        this.quiz = new Quiz(lesson);
        this.replay = replay(quiz.tree(), lesson.look());
        this.drawn = replay.lane(0, 0).drawn();
        this.marker = new Worker(threads);
        this.changed = changed;
        ask();
    }

    @Override
    public Lesson lesson() {
        return lesson;
    }

    @Override
    public Style style() {
        return Style.STEPS;
    }

    @Override
    public List<String> steps() {
        return List.copyOf(answers);
    }

    /** Gives saved answers once more, before the attempt is shown. */
    void repeat(List<String> earlier) {
        for (String answer : earlier) {
            try {
                count(answer, quiz.answer(answer));
            } catch (InputException e) {
                throw new InputException(
                        "answer " + (answers.size() + 1) + " does not fit its question: " + e.getMessage());
            }
        }
        ask();
    }

    /** The question on screen, whether it is answered or not. There is none at the end. */
    public Optional<QuizQuestion> question() {
        return Optional.ofNullable(question);
    }

    public boolean asks(QuizQuestion.Kind kind) {
        return question != null && question.kind() == kind && feedback == null;
    }

    public boolean isAnswered() {
        return feedback != null;
    }

    /** Counts only what is past, since a total would tell how much is pruned. */
    private String tally() {
        return right + " of " + answers.size() + " right";
    }

    @Override
    public String progress() {
        int step = question == null ? quiz.tree().steps() : question.stepAsked();
        SearchLane lane = replay.lane(0, step);
        GameTree game = lane.games().around(quiz.tree(), quiz.tree().root());
        long behind = lane.view().nodes()
                + game.savedSoFar(lane.view()).map(Count::nodes).orElse(0L);
        return Stream.concat(
                        game
                                .size()
                                .map(size -> Words.count(behind) + " of " + Words.nodes(size.nodes()) + " passed")
                                .stream(),
                        answers.isEmpty() ? Stream.empty() : Stream.of(tally()))
                .collect(Collectors.joining(" · "));
    }

    @Override
    public List<Field> fields() {
        return question == null || question.kind() == QuizQuestion.Kind.CUT
                ? List.of()
                : question.kind() == QuizQuestion.Kind.WINDOW ? List.of(Field.ALPHA, Field.BETA) : List.of(Field.VALUE);
    }

    @Override
    public boolean takesText() {
        return !fields().isEmpty() && feedback == null;
    }

    @Override
    public Field field() {
        return field;
    }

    @Override
    public void select(Field other) {
        field = other;
        changed.fire();
    }

    @Override
    public String text(Field which) {
        return typed.getOrDefault(which, "");
    }

    @Override
    public void write(Field which, String text) {
        if (takesText() && !text.equals(text(which))) {
            typed.put(which, text);
            changed.fire();
        }
    }

    @Override
    public void enter() {
        if (isAnswered()) {
            next();
        } else if (field == Field.ALPHA) {
            select(Field.BETA);
        } else {
            check();
        }
    }

    /** Answers with what is typed. */
    public void check() {
        String alpha = text(Field.ALPHA).strip();
        String beta = text(Field.BETA).strip();
        if (asks(QuizQuestion.Kind.WINDOW)) {
            field = alpha.isEmpty() || !beta.isEmpty() ? Field.ALPHA : Field.BETA;
            answer(alpha.isEmpty() || beta.isEmpty() ? "Type both α and β." : "", alpha + " | " + beta);
        } else if (asks(QuizQuestion.Kind.VALUE)) {
            answer(
                    text(Field.VALUE).isBlank() ? "Type the value first." : "",
                    text(Field.VALUE).strip());
        }
    }

    @Override
    public Optional<List<String>> parentsWindow() {
        if (question == null || !asks(QuizQuestion.Kind.WINDOW)) {
            return Optional.empty();
        }
        AttemptView shown = picture();
        return Optional.ofNullable(shown.focus().parent())
                .map(parent -> shown.looks().of(parent).window())
                .map(window -> List.of(window.alpha(), window.beta()));
    }

    @Override
    public void copyParentsWindow() {
        parentsWindow().ifPresent(ends -> {
            typed.put(Field.ALPHA, ends.get(0));
            typed.put(Field.BETA, ends.get(1));
            check();
        });
    }

    public void answerCut(boolean cuts) {
        answer("", cuts ? "cut" : GO_ON);
    }

    public void next() {
        if (feedback != null) {
            ask();
            changed.fire();
        }
    }

    @Override
    public OptionalInt stepToReplay() {
        return question == null ? OptionalInt.of(0) : OptionalInt.empty();
    }

    @Override
    public Message message() {
        if (question == null) {
            return summary();
        }
        if (feedback != null) {
            Message message = Message.of("Not quite", feedback);
            return missedBound().map(set -> set.told(message)).orElse(message);
        }
        return refusal.isEmpty()
                ? new Message(Message.Tone.PLAIN, question.prompt(), advice(question.kind()))
                : new Message(Message.Tone.WRONG, question.prompt(), refusal);
    }

    @Override
    public AttemptView picture() {
        SearchTree tree = quiz.tree();
        int step = question == null ? tree.steps() : feedback == null ? question.stepAsked() : question.stepAfter();
        SearchLane lane = replay.lane(0, step);
        StepLooks search = lane.looks();
        List<Node> path = drawn.path(0, question == null ? tree.root() : question.visit());
        Node focus = path.get(path.size() - 1);
        LookSource looks = question == null ? search : new QuizLooks(search, lane.view(), question, feedback != null);
        Layout layout = drawn.fitsWhole()
                ? new WholeLayout(drawn, looks, path, search.hasWindows())
                : ColumnLayout.of(
                        looks,
                        path,
                        OptionalInt.of(search.childInHand(focus, drawn.children(focus))),
                        search.hasWindows());
        return new AttemptView(layout, looks, focus, flags(focus), node -> false, describe(focus, looks));
    }

    private void ask() {
        feedback = null;
        question = quiz.question().orElse(null);
        typed.clear();
        field = asks(QuizQuestion.Kind.WINDOW) ? Field.ALPHA : Field.VALUE;
    }

    /** Where the bound was set, if she has just missed a cutoff. */
    private Optional<BoundSource> missedBound() {
        boolean hasMissed = question != null
                && feedback != null
                && !feedback.isRight()
                && answers.get(answers.size() - 1).equals(GO_ON);
        return question != null && hasMissed
                ? BoundSource.at(quiz.tree().at(quiz.tree().stopStep(question.visit())))
                : Optional.empty();
    }

    /** Seen whole, nodes that will be pruned must be in the search's order too, or they would stand out. */
    private static Replay replay(SearchTree tree, GameLook look) {
        Replay own = Replay.of(Timeline.of(tree), look);
        return own.lane(0, 0).drawn().fitsWhole()
                ? Replay.of(
                        Timeline.of(
                                tree,
                                SearchTree.record(
                                        tree.rootPosition(), Searches.thorough(tree.rootPosition(), tree.plan()))),
                        look)
                : own;
    }

    /** A wrong answer is held against the searches of other conventions, so it is marked in the background. */
    private void answer(String missing, String answer) {
        if (!missing.isEmpty()) {
            refuse(missing);
        } else if (!marker.isBusy()) {
            marker.start(
                    "Marking", budget -> quiz.answer(answer), reply -> take(answer, reply), why -> refuse(why + "."));
        }
    }

    private void take(String answer, Feedback reply) {
        feedback = reply;
        refusal = "";
        count(answer, reply);
        changed.fire();
    }

    private void count(String answer, Feedback reply) {
        answers.add(answer);

        right = quiz.answeredRight();
        reply.mistakes().stream().limit(1).forEach(mistake -> mistakes.merge(mistake, 1, Integer::sum));
    }

    private void refuse(String why) {
        refusal = why;
        changed.fire();
    }

    private List<AttemptView.Flag> flags(Node focus) {
        if (question == null) {
            return List.of();
        }
        if (feedback != null) {
            AttemptView.Flag verdict = feedback.isRight()
                    ? new AttemptView.Flag(focus, "right", Ink.PATH)
                    : new AttemptView.Flag(focus, "not quite", Ink.PRUNED);
            return Stream.concat(
                            Stream.of(verdict),
                            missedBound()
                                    .map(set -> set.flag(
                                            focus.fromRoot().get(set.path().depth())))
                                    .stream())
                    .toList();
        }
        String asked = switch (question.kind()) {
            case WINDOW -> "which window?";
            case CUT -> "cut or go on?";
            case VALUE -> "which value?";
        };
        return List.of(new AttemptView.Flag(focus, asked, Ink.PATH));
    }

    /** Reads out what the picture shows around the node in question, and no more. */
    private String describe(Node focus, LookSource looks) {
        Node parent = focus.parent();
        boolean showsChildren = drawn.fitsWhole() || !asks(QuizQuestion.Kind.WINDOW);
        return "In question: " + ScreenReaderText.node(drawn, focus, looks) + "."
                + (parent == null ? "" : " Its parent: " + ScreenReaderText.node(drawn, parent, looks) + ".")
                + drawn.children(focus).stream()
                        .limit(showsChildren ? ScreenReaderText.MOST_CHILDREN : 0)
                        .map(child -> " Child: " + ScreenReaderText.node(drawn, child, looks) + ".")
                        .collect(Collectors.joining());
    }

    private static String advice(QuizQuestion.Kind kind) {
        return switch (kind) {
            case WINDOW -> "Give α and β for the ringed node. On a keyboard, ∞ is inf.";
            case CUT -> "A child has just returned its value to the ringed node.";
            case VALUE -> "Give the value of the ringed node.";
        };
    }

    private Message summary() {
        String named = mistakes.entrySet().stream()
                .sorted(Map.Entry.<Mistake, Integer>comparingByValue().reversed())
                .map(entry -> entry.getKey().title() + " (" + Words.spelled(entry.getValue(), "time", "times") + ")")
                .collect(Collectors.joining(", ", "Your likely mistakes: ", ". "));
        return new Message(
                right == answers.size() ? Message.Tone.RIGHT : Message.Tone.PLAIN,
                "The search is finished. You had " + tally() + ".",
                (mistakes.isEmpty() ? "" : named) + "Try another exercise, or do one as in an exam.");
    }
}
