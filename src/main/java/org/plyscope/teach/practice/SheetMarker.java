package org.plyscope.teach.practice;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.plyscope.game.Position;
import org.plyscope.search.Trait;
import org.plyscope.teach.mistake.CallFrame;
import org.plyscope.teach.mistake.Decision;
import org.plyscope.teach.mistake.Mistake;
import org.plyscope.teach.mistake.Reasons;
import org.plyscope.teach.practice.AnswerSheet.Field;
import org.plyscope.text.NodePath;
import org.plyscope.text.Words;
import org.plyscope.tree.Claim;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.Window;

/** Holds an answer sheet against one solution, task by task. */
final class SheetMarker {
    private final Solution solution;
    private final SearchTree tree;
    private final AnswerSheet sheet;
    private final Words words;
    private final Reasons reasons;

    SheetMarker(Solution solution, AnswerSheet sheet) {
        this.solution = solution;
        this.sheet = sheet;
        tree = solution.tree();
        words = new Words(tree.rootPosition());
        reasons = new Reasons(words);
    }

    /** Returns how many tasks are right before the first that is wrong. */
    int rightTasks() {
        return (int) solution.tasks().stream()
                .takeWhile(task -> find(task).isEmpty())
                .count();
    }

    Optional<WrongAnswer> faultAt(Task task) {
        return find(task).map(Supplier::get);
    }

    /** A fault is diagnosed only on demand, since a sheet is held against every convention but told of one. */
    private Optional<Supplier<WrongAnswer>> find(Task task) {
        return switch (task.kind()) {
            case ENTER -> wronglyPruned(task, task.path(), task.node(), tree.enterStep(task.visit()));
            case CUT -> cut(task);
            case RETURN -> window(task).or(() -> value(task));
        };
    }

    /** Whether a node's number is the right search's, with a ≤ or ≥ that is not. */
    boolean hasFalseSign(Task returning) {
        CallFrame node = returning.node();
        Claim result = tree.result(returning.visit());
        return sheet.entry(returning.path(), Field.VALUE)
                .filter(written -> written.number() == node.side().of(result.number()))
                .flatMap(written -> reasons.falseBound(written, node, result))
                .isPresent();
    }

    private Optional<Supplier<WrongAnswer>> cut(Task task) {
        int parent = tree.parent(task.visit());
        Position position = tree.position(parent).orElseThrow();
        int update = tree.updateStep(task.visit());
        for (int move : task.movesLeft()) {
            NodePath path = task.path().parent().child(move);
            CallFrame child = task.node().child(move, position.moveName(move));
            if (!task.node().cuts()) {
                return wronglyPruned(task, path, child, update);
            }
            if (!isCutOff(path, position.play(move))) {
                String what = "The branch to " + child.name() + " should be pruned. " + atParent(task.node());
                return fault(
                        task, path, WrongAnswer.Part.BRANCH, tree.stopStep(parent), what, new Decision.Stops(false));
            }
        }
        return Optional.empty();
    }

    private Optional<Supplier<WrongAnswer>> wronglyPruned(Task task, NodePath path, CallFrame child, int step) {
        if (!sheet.isCrossed(path)) {
            return Optional.empty();
        }
        String what = "The branch to " + child.name() + " must not be pruned. " + atParent(task.chooser());
        return fault(task, path, WrongAnswer.Part.BRANCH, step, what, new Decision.Stops(true));
    }

    /** Some courses cross out a branch, and others all that hangs from it. */
    boolean isCutOff(NodePath path, Position position) {
        return sheet.isCrossed(path)
                || (!position.isOver()
                        && path.depth() < tree.plan().depth()
                        && Arrays.stream(position.moves())
                                .allMatch(move -> isCutOff(path.child(move), position.play(move))));
    }

    private Optional<Supplier<WrongAnswer>> window(Task task) {
        CallFrame node = task.node();
        Window due = node.shown(node.window());
        Window written = sheet.window(task.path(), due);
        if (written.equals(due) || !tree.plan().algorithm().has(Trait.WINDOW)) {
            return Optional.empty();
        }
        return Optional.of(() -> wrongWindow(task, written, due));
    }

    private WrongAnswer wrongWindow(Task task, Window written, Window due) {
        CallFrame node = task.node();
        boolean isAlpha = written.alpha() != due.alpha();
        String what = node.subject() + " does not end with "
                + (isAlpha ? "α = " + words.number(written.alpha()) : "β = " + words.number(written.beta())) + ". "
                + reasons.lastWindow(node);
        int step = tree.stopStep(task.visit());
        // The far end never changes at a node, so a slip there was made on the way down.
        Window held = node.shown(written);
        CallFrame parent = node.parent();
        List<Mistake> mistakes = new ArrayList<>();
        if (parent != null
                && (held.beta() != node.given().beta()
                        || held.alpha() < node.given().alpha())) {
            step = tree.enterStep(task.visit());
            what += " " + reasons.window(parent);
            Window given = new Window(Math.min(held.alpha(), node.given().alpha()), held.beta());
            mistakes.addAll(Task.diagnose(List.of(), parent, new Decision.HandsDown(node.asHandedDown(given))));
        }
        mistakes.addAll(diagnose(task, node, new Decision.EndsWith(held)));
        Feedback feedback = Feedback.wrong(what, mistakes.stream().distinct().toList());
        return new WrongAnswer(task.path(), isAlpha ? WrongAnswer.Part.ALPHA : WrongAnswer.Part.BETA, step, feedback);
    }

    private Optional<Supplier<WrongAnswer>> value(Task task) {
        CallFrame node = task.node();
        String name = node.subject();
        boolean isLeaf = tree.isLeaf(task.visit());
        int step = tree.scoreStep(task.visit());
        Claim written = sheet.entry(task.path(), Field.VALUE).map(task::meant).orElse(null);
        if (written == null) {
            Feedback blank = Feedback.wrong(name + " is entered, so it needs a value.", List.of(Mistake.INCOMPLETE));
            return isLeaf
                    ? Optional.empty()
                    : Optional.of(() -> new WrongAnswer(task.path(), WrongAnswer.Part.VALUE, step, blank));
        }
        Claim result = tree.result(task.visit());
        double due = node.side().of(result.number());
        if (written.number() == due) {
            return reasons.falseBound(written, node, result)
                    .map(why -> () ->
                            new WrongAnswer(task.path(), WrongAnswer.Part.VALUE, step, Feedback.wrong(why, List.of())));
        }
        String what = name + " returns " + words.number(due) + ", not " + words.number(written.number()) + ". "
                + (isLeaf ? reasons.leafSide(node) : reasons.value(node));
        Decision choice = isLeaf
                ? new Decision.ScoresLeaf(written.number() == -due)
                : new Decision.Returns(node.shown(written.number()));
        return fault(task, task.path(), WrongAnswer.Part.VALUE, step, what, choice);
    }

    private String atParent(CallFrame parent) {
        return "Look at " + parent.name() + ": " + reasons.cut(parent);
    }

    private Optional<Supplier<WrongAnswer>> fault(
            Task task, NodePath path, WrongAnswer.Part part, int step, String what, Decision choice) {
        return Optional.of(() ->
                new WrongAnswer(path, part, step, Feedback.wrong(what, diagnose(task, task.chooser(), choice))));
    }

    /** The cuts and values before the first mistake were right, and speak against some habits. */
    private List<Mistake> diagnose(Task task, CallFrame node, Decision choice) {
        List<Task> solved = solution.tasks().stream()
                .takeWhile(earlier -> !earlier.equals(task))
                .filter(earlier -> earlier.kind() != Task.Kind.ENTER
                        && earlier.node().children().count() > 0)
                .toList();
        return Task.diagnose(solved, node, choice);
    }
}
