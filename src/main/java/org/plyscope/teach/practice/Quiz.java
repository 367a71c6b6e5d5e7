package org.plyscope.teach.practice;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Trait;
import org.plyscope.teach.mistake.CallFrame;
import org.plyscope.teach.mistake.Decision;
import org.plyscope.teach.mistake.Reasons;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;
import org.plyscope.tree.Claim;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.Window;

/** Practice step by step: the student foretells each window, cutoff and value, and is answered at once. */
public final class Quiz {
    private static final int MOST_NODES = 1_200;

    private final Solution solution;
    private final SearchTree tree;
    private final Reasons reasons;
    private final List<Task> tasks;
    private final List<Task> solved = new ArrayList<>();
    private int answered;

    /**
     * Starts a quiz on a lesson's search.
     *
     * @throws InputException if that search cannot be done by hand
     */
    public Quiz(Lesson lesson) {
        tree = Solution.record(
                lesson.position(), lesson.search(), MOST_NODES, "choose a later position or a smaller depth");
        solution = new Solution(tree);
        reasons = new Reasons(new Words(lesson.position()));
        tasks = solution.tasks().stream().filter(this::isWorthAsking).toList();
    }

    /** Returns the search, whose steps the questions name. */
    public SearchTree tree() {
        return tree;
    }

    /** Returns the question that waits for an answer, until there is none left. */
    public Optional<QuizQuestion> question() {
        return answered < tasks.size() ? Optional.of(ask(tasks.get(answered))) : Optional.empty();
    }

    /** Returns how many questions were answered. How many are left would tell how much is pruned. */
    public int answered() {
        return answered;
    }

    int questions() {
        return tasks.size();
    }

    public int answeredRight() {
        return solved.size();
    }

    /**
     * Answers the question, whichever it is, and moves on: {@code -inf | 3} for a window, {@code cut} or {@code go on},
     * or a value.
     *
     * @throws InputException if that is no answer to the question, which then stays
     */
    public Feedback answer(String text) {
        InputException.refuseIf(answered == tasks.size(), "there are more answers than questions");
        String[] ends = text.split("\\|", -1);
        return switch (tasks.get(answered).kind()) {
            case ENTER -> {
                InputException.refuseIf(ends.length != 2, "a window has two ends, α and β");
                yield answerWindow(ends[0], ends[1]);
            }
            case CUT -> {
                InputException.refuseIf(!text.matches("(?i)cut|go on"), "the answer must be cut or go on");
                yield answerCut(text.equalsIgnoreCase("cut"));
            }
            case RETURN -> answerValue(text);
        };
    }

    /** Answers a question for a window, and moves on.
     *
     * @throws InputException if an end cannot be read; the question then stays
     */
    public Feedback answerWindow(String alpha, String beta) {
        Task task = current(Task.Kind.ENTER);
        Window window = new Window(TypedAnswers.windowEnd(alpha), TypedAnswers.windowEnd(beta));
        return mark(
                task,
                new Decision.HandsDown(task.node().asHandedDown(task.node().shown(window))),
                reasons.window(task.chooser()));
    }

    /** Answers whether a node skips its other moves, and moves on. */
    public Feedback answerCut(boolean cuts) {
        Task task = current(Task.Kind.CUT);
        return mark(task, new Decision.Stops(cuts), reasons.cut(task.node()));
    }

    /**
     * Answers a question for a value, and moves on.
     *
     * @throws InputException if the value cannot be read; the question then stays
     */
    public Feedback answerValue(String value) {
        Task task = current(Task.Kind.RETURN);
        Claim claim = task.meant(TypedAnswers.value(value));
        Decision choice = new Decision.Returns(task.node().shown(claim.number()));
        Optional<String> falseBound = reasons.falseBound(claim, task.node(), tree.result(task.visit()));
        if (choice.equals(task.due()) && falseBound.isPresent()) {
            answered++;
            return Feedback.wrong(falseBound.get(), List.of());
        }
        return mark(task, choice, reasons.value(task.node()));
    }

    /** A leaf's score is in plain sight, and its window changes nothing. */
    private boolean isWorthAsking(Task task) {
        Algorithm search = tree.plan().algorithm();
        return switch (task.kind()) {
            case ENTER -> search.has(Trait.WINDOW) && !tree.isLeaf(task.visit());
            case CUT -> search.prunes();
            case RETURN -> !tree.isLeaf(task.visit());
        };
    }

    private QuizQuestion ask(Task task) {
        int visit = task.visit();
        CallFrame node = task.node();
        String side = tree.plan().algorithm().has(Trait.MOVERS_SIDE)
                ? ", from " + reasons.words().player(node.turn()) + "'s side?"
                : "?";
        int asked = stepAsked(task);
        return switch (task.kind()) {
            case ENTER ->
                new QuizQuestion(
                        QuizQuestion.Kind.WINDOW,
                        visit,
                        "Which window (α, β) is handed down to " + node.name() + side,
                        asked,
                        tree.enterStep(visit));
            case RETURN ->
                new QuizQuestion(
                        QuizQuestion.Kind.VALUE,
                        visit,
                        "Which value does " + node.name() + " return" + side,
                        asked,
                        tree.scoreStep(visit));
            // A quiz never ends on a cut. The next question may rest on the same update, which then stays hidden.
            case CUT ->
                new QuizQuestion(
                        QuizQuestion.Kind.CUT,
                        tree.parent(visit),
                        "Does " + node.name() + " cut now, or go on to its next move?",
                        asked,
                        Math.min(tree.updateStep(visit), stepAsked(tasks.get(answered + 1))));
        };
    }

    /** An update shows the value held and the new window, so a question is asked at the child's score before it. */
    private int stepAsked(Task task) {
        int holder = task.kind() == Task.Kind.RETURN ? task.visit() : tree.parent(task.visit());
        int returned = task.chooser().children().count();
        return returned == 0 ? tree.enterStep(holder) : tree.scoreStep(tree.children(holder)[returned - 1]);
    }

    private Task current(Task.Kind kind) {
        if (answered == tasks.size() || tasks.get(answered).kind() != kind) {
            throw new IllegalStateException("That is not the question");
        }
        return tasks.get(answered);
    }

    private Feedback mark(Task task, Decision choice, String reason) {
        answered++;
        if (choice.equals(task.due())) {
            solved.add(task);
            return Feedback.right(reason);
        }
        return Feedback.wrong(reason, Task.diagnose(solved, task.chooser(), choice))
                .butRightUnder(
                        solution.otherConventions(other -> other.twinOf(task)
                                .map(Task::due)
                                .filter(choice::equals)
                                .isPresent()),
                        "Your answer");
    }
}
