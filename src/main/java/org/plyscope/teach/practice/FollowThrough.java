package org.plyscope.teach.practice;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.plyscope.search.Conventions;
import org.plyscope.teach.mistake.CallFrame;
import org.plyscope.teach.mistake.Decision;
import org.plyscope.teach.mistake.Mistake;
import org.plyscope.teach.practice.AnswerSheet.Field;
import org.plyscope.text.NodePath;
import org.plyscope.tree.Claim;
import org.plyscope.tree.SearchTree;

/**
 * Gives an answer sheet partial credit. It walks the search that the student did, and takes an answer as right if the
 * right search has it, or if it follows from her earlier answers.
 *
 * <p>After a slip there are several readings of what she has in mind: one carries the slip on, and one has it as a slip
 * of the pen. Her later answers rule readings out, and an answer that fits none is the next slip.
 */
final class FollowThrough {
    /** Those that carry her slips on come first, and so are the ones to stay. */
    private static final int MOST_READINGS = 16;

    /** A reading of a node, and the value that it hands up, from its mover's side. */
    private record Return(CallFrame node, double value) {
        CallFrame inParent() {
            return Objects.requireNonNull(node.parent()).takeIn(node, value);
        }
    }

    private final Solution solution;
    private final SearchTree whole;
    private final AnswerSheet sheet;
    private final Set<NodePath> unreadable;
    private final SheetMarker marker;
    private final Scorecard card = new Scorecard();
    private final WrittenWindows windows;

    /** The nodes at which she cuts wrongly, or fails to. What their own α or β then comes to is not defined. */
    private final Set<NodePath> astray = new HashSet<>();

    private boolean hasPrunedWrongly;

    /** Takes a sheet that can be read, and the nodes from which an entry had to be taken to make it so. */
    FollowThrough(Exam exam, AnswerSheet sheet, Set<NodePath> unreadable) {
        this.solution = exam.solution();
        this.whole = exam.wholeTree();
        this.sheet = sheet;
        this.unreadable = unreadable;
        marker = new SheetMarker(solution, sheet);
        windows = new WrittenWindows(sheet, card);
    }

    Scorecard mark() {
        walk(whole.root(), List.of(solution.start()));
        return card;
    }

    private List<Return> walk(int visit, List<CallFrame> entered) {
        NodePath path = NodePath.to(whole, visit);
        Optional<Task> right = solution.taskAt(Task.Kind.RETURN, path);
        List<CallFrame> readings = moves(visit, windows.onEntering(entered, right.map(Task::node)));
        if (!whole.isLeaf(visit) && solution.tree().plan().algorithm().usesWindow()) {
            card.window(
                    path,
                    Stream.of(Field.ALPHA, Field.BETA)
                            .allMatch(end -> sheet.entry(path, end).isPresent()));
        }
        if (!astray.contains(path)) {
            readings = windows.onReturning(readings, right.map(Task::node));
        }
        return value(visit, readings.stream().flatMap(node -> due(visit, node)).toList(), right).stream()
                .limit(MOST_READINGS)
                .toList();
    }

    /** Goes through a node's moves, and returns its readings as it ends. */
    private List<CallFrame> moves(int visit, List<CallFrame> entered) {
        NodePath path = NodePath.to(whole, visit);
        List<CallFrame> readings = entered;
        int[] children = whole.children(visit);
        for (int i = 0; i < children.length; i++) {
            int child = children[i];
            int[] rest = Arrays.copyOfRange(children, i, children.length);
            boolean stops = Arrays.stream(rest).allMatch(this::isCrossedOut);
            List<CallFrame> fitting =
                    readings.stream().filter(node -> node.cuts() == stops).toList();
            boolean isRight = !fitting.isEmpty() || (i > 0 && rightSearchDecides(children[i - 1], stops));
            readings = fitting.isEmpty() ? readings : fitting;
            if (stops && isRight) {
                card.cutoff(path, true);
                break;
            } else if (!stops && !isRight) {
                return pastMissedCutoff(path, readings, rest);
            } else if (isCrossedOut(child)) {
                prunedWrongly(readings.get(0), stops ? rest : new int[] {child});
                if (stops) {
                    break;
                }
            } else {
                readings = walk(
                                child,
                                readings.stream()
                                        .map(node -> enter(node, child))
                                        .toList())
                        .stream()
                        .map(Return::inParent)
                        .toList();
            }
        }
        return readings;
    }

    private boolean rightSearchDecides(int afterChild, boolean stops) {
        return solution.taskAt(Task.Kind.CUT, NodePath.to(whole, afterChild))
                .filter(task -> task.node().cuts() == stops)
                .isPresent();
    }

    /** Only one wrong cut spares her the work below it; else it would pay to cross out all that is hard. */
    private void prunedWrongly(CallFrame node, int[] skipped) {
        if (hasPrunedWrongly || node.children().count() == 0) {
            Arrays.stream(skipped).forEach(child -> card.forfeit(NodePath.to(whole, child), solution));
        }
        hasPrunedWrongly = true;
        astray.add(node.path());
        card.cutoff(node.path(), false);
        card.name(node, new Decision.Stops(true));
    }

    /** What she should have pruned has no right answers, so she may take in whatever values she found there. */
    private List<CallFrame> pastMissedCutoff(NodePath path, List<CallFrame> readings, int[] rest) {
        astray.add(path);
        card.cutoff(path, false);
        // A node that she never came to tells nothing about her.
        if (sheet.entry(path, Field.VALUE).isPresent()) {
            card.name(readings.get(0), new Decision.Stops(false));
        }
        List<CallFrame> further = readings;
        List<CallFrame> all = new ArrayList<>(readings);
        for (int child : rest) {
            if (!isCrossedOut(child)) {
                further = further.stream()
                        .map(node -> takeInUnmarked(node, child))
                        .toList();
            }
        }
        all.addAll(0, further);
        return all;
    }

    private CallFrame takeInUnmarked(CallFrame node, int visit) {
        CallFrame child = enter(node, visit);
        return sheet.entry(child.path(), Field.VALUE)
                .map(written -> new Return(child, child.shown(written.number())))
                .or(() -> whole.isLeaf(visit) ? due(visit, child).findFirst() : Optional.empty())
                .map(Return::inParent)
                .orElse(node);
    }

    /** Whoever fails hard, and takes a node for cut, returns the far end of its window. */
    private Stream<Return> due(int visit, CallFrame node) {
        if (whole.isLeaf(visit)) {
            return Stream.of(
                    new Return(node, node.turn().sign() * whole.result(visit).number()));
        }
        Return usual = new Return(node, node.returned());
        return astray.contains(node.path()) && node.rules().conventions().fail() == Conventions.Fail.HARD
                ? Stream.of(usual, new Return(node, node.given().beta()))
                : Stream.of(usual);
    }

    private List<Return> value(int visit, List<Return> readings, Optional<Task> right) {
        NodePath path = NodePath.to(whole, visit);
        boolean isLeaf = whole.isLeaf(visit);
        Claim written = sheet.entry(path, Field.VALUE).orElse(null);
        if (unreadable.contains(path)) {
            card.numbers(path, false);
        } else if (written == null && !isLeaf) {
            card.name(Mistake.INCOMPLETE);
        }
        if (written == null && !isLeaf) {
            card.value(path, false);
        }
        if (written == null) {
            return readings;
        }
        List<Return> fitting =
                readings.stream().filter(due -> fits(written, due)).toList();
        boolean isRight = !fitting.isEmpty()
                || right.stream()
                        .flatMap(task -> due(visit, task.node()).limit(1))
                        .anyMatch(due -> fits(written, due));
        // Whether a ≤ or ≥ is true can be told only while she is with the right search.
        boolean isFalseBound = isRight
                && card.right() == card.items()
                && right.flatMap(marker::faultAt).isPresent();
        if (!isLeaf || !isRight || isFalseBound) {
            card.value(path, isRight && !isFalseBound);
        }
        Return first = readings.get(0);
        double value = first.node().shown(written.number());
        if (!isRight) {
            card.name(
                    first.node(),
                    isLeaf ? new Decision.ScoresLeaf(value == -first.value()) : new Decision.Returns(value));
        }
        return !fitting.isEmpty()
                ? fitting
                : Stream.concat(readings.stream().map(due -> new Return(due.node(), value)), readings.stream())
                        .toList();
    }

    private static boolean fits(Claim written, Return due) {
        CallFrame node = due.node();
        return node.shown(Task.meant(node, written).number()) == due.value();
    }

    private CallFrame enter(CallFrame node, int child) {
        return node.child(whole.move(child), whole.moveName(child));
    }

    private boolean isCrossedOut(int visit) {
        return marker.isCutOff(NodePath.to(whole, visit), whole.position(visit).orElseThrow());
    }
}
