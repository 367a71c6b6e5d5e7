package org.plyscope.app.practice;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.model.Signal;
import org.plyscope.app.model.Threads;
import org.plyscope.app.model.Worker;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.Searches;
import org.plyscope.teach.mistake.Mistake;
import org.plyscope.teach.practice.Feedback;
import org.plyscope.teach.practice.Quiz;
import org.plyscope.teach.practice.QuizQuestion;
import org.plyscope.teach.practice.Style;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;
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
        this.question = quiz.question().orElse(null);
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
        question = quiz.question().orElse(null);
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
    public String tally() {
        return answers.isEmpty()
                ? ""
                : right + " of " + answers.size() + " right" + (question == null ? "" : " so far");
    }

    public void answerWindow(String alpha, String beta) {
        answer(alpha.isBlank() || beta.isBlank() ? "Type both α and β." : "", alpha.strip() + " | " + beta.strip());
    }

    public void answerValue(String value) {
        answer(value.isBlank() ? "Type the value first." : "", value.strip());
    }

    public void answerCut(boolean cuts) {
        answer("", cuts ? "cut" : "go on");
    }

    public void next() {
        if (feedback != null) {
            feedback = null;
            question = quiz.question().orElse(null);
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
            return Message.of("Not quite", feedback);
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
            return List.of(
                    feedback.isRight()
                            ? new AttemptView.Flag(focus, "right", Ink.PATH)
                            : new AttemptView.Flag(focus, "not quite", Ink.PRUNED));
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
            case WINDOW -> "Type α and β for the ringed node, each followed by Enter. Write ∞ as inf, and −∞ as -inf.";
            case CUT -> "A child has just returned its value to the ringed node. Press C to cut, or G to go on.";
            case VALUE -> "Type the value of the ringed node, and press Enter.";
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
