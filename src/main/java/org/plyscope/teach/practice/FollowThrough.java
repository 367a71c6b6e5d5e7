package org.plyscope.teach.practice;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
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
 * right search has it, or if it follows from one of the {@link Readings} of her earlier answers. So a slip costs once.
 */
final class FollowThrough {
    private final Solution solution;
    private final SearchTree whole;
    private final AnswerSheet sheet;
    private final SheetMarker marker;
    private final Scorecard card;
    private final WrittenWindows windows;

    /**
     * A node as she leaves it.
     *
     * @param passed the readings that called for a cutoff where she went on. Their values are still right to write
     * @param wentToTheEnd whether she tried all of its moves
     */
    private record Ending(Readings readings, List<CallFrame> passed, boolean wentToTheEnd, boolean prunedWrongly) {}

    /** Takes a sheet whose entries can all be read. */
    FollowThrough(Solution solution, SearchTree whole, AnswerSheet sheet) {
        this.solution = solution;
        this.whole = whole;
        this.sheet = sheet;
        marker = new SheetMarker(solution, sheet);
        card = new Scorecard(solution);
        windows = new WrittenWindows(sheet, card);
    }

    Scorecard mark() {
        walk(whole.root(), List.of(solution.start()));
        return card;
    }

    /** Returns the values that she may take a node to have, from its mover's side. */
    private List<Double> walk(int visit, List<CallFrame> entered) {
        NodePath path = NodePath.to(whole, visit);
        if (whole.isLeaf(visit)) {
            return List.of(leaf(visit, entered.get(0)));
        }
        Optional<Task> right = solution.taskAt(Task.Kind.RETURN, path);
        Optional<CallFrame> rightNode = right.map(Task::node);
        Ending end = moves(visit, Readings.of(windows.onEntering(entered, rightNode)));
        boolean isAstray = end.prunedWrongly || end.readings.agreeing().isEmpty();
        List<CallFrame> readings = Stream.of(
                        windows.onReturning(end.readings.all(), rightNode, isAstray),
                        rightNode.stream().toList(),
                        end.passed)
                .flatMap(List::stream)
                .toList();

        CallFrame first = readings.get(0);
        Optional<Claim> written = sheet.entry(path, Field.VALUE);
        if (right.isPresent() && written.isEmpty()) {
            card.name(Mistake.INCOMPLETE);
        } else if (right.isPresent()) {
            markValue(right.get(), written.get(), readings, end);
        }
        // What rests on a wrong prune is handed up only if she has written it.
        List<CallFrame> sound = end.prunedWrongly ? rightNode.stream().toList() : readings;
        return Stream.concat(
                        written.map(claim -> first.shown(claim.number())).stream(),
                        sound.stream().map(CallFrame::returned))
                .distinct()
                .toList();
    }

    /** A leaf's score is printed, so copying it wins nothing. A wrong copy costs where it is used. */
    private double leaf(int visit, CallFrame node) {
        double score = node.turn().sign() * whole.result(visit).number();
        sheet.entry(node.path(), Field.VALUE)
                .map(written -> node.shown(written.number()))
                .filter(value -> value != score)
                .ifPresent(value -> card.name(node, new Decision.ScoresLeaf(value == -score)));
        return score;
    }

    private Ending moves(int visit, Readings entered) {
        NodePath path = NodePath.to(whole, visit);
        Readings readings = entered;
        List<CallFrame> passed = new ArrayList<>();
        boolean prunedWrongly = false;
        int[] children = whole.children(visit);
        for (int i = 0; i < children.length; i++) {
            int child = children[i];
            int[] rest = Arrays.copyOfRange(children, i, children.length);
            boolean stops = Arrays.stream(rest).allMatch(this::isCrossedOut);
            boolean rightSearchStops = i > 0 && isEntered(children[i - 1]) && !isEntered(child);
            if (stops && (rightSearchStops || readings.justifyACutoff())) {
                card.win(Part.CUTOFFS, path);
            } else if (isCrossedOut(child) && isEntered(child)) {
                prunedWrongly = true;
                card.name(readings.first(), new Decision.Stops(true));
                IntStream skipped = stops ? Arrays.stream(rest) : IntStream.of(child);
                card.prunedWrongly(
                        path, skipped.mapToObj(each -> NodePath.to(whole, each)).toList(), stops);
            } else if (rightSearchStops
                    && readings.agreeing().stream().allMatch(CallFrame::cuts)
                    // A node that she never came to tells nothing about her.
                    && sheet.entry(path, Field.VALUE).isPresent()) {
                card.name(readings.first(), new Decision.Stops(false));
            }
            if (stops) {
                return new Ending(readings, passed, false, prunedWrongly);
            }
            readings.all().stream().filter(CallFrame::cuts).forEach(passed::add);
            if (!isCrossedOut(child)) {
                UnaryOperator<CallFrame> entering = node -> node.child(whole.move(child), whole.moveName(child));
                readings = readings.after(
                        entering,
                        walk(child, Readings.distinct(readings.all().stream().map(entering))));
            }
        }
        return new Ending(readings, passed, true, prunedWrongly);
    }

    private void markValue(Task right, Claim written, List<CallFrame> readings, Ending end) {
        // Whoever fails hard, and takes a node for cut, returns the far end of its window.
        boolean mayReturnBeta =
                end.prunedWrongly && right.node().rules().conventions().fail() == Conventions.Fail.HARD;
        Predicate<CallFrame> fits = node -> {
            double value = node.shown(Task.meant(node, written).number());
            return value == node.returned()
                    || (mayReturnBeta && value == node.given().beta());
        };
        CallFrame first = readings.get(0);
        if (readings.stream().noneMatch(fits)) {
            card.name(first, new Decision.Returns(first.shown(written.number())));
        } else if (!marker.hasFalseSign(right)) {
            card.win(Part.VALUES, right.path());
        }
        if (end.wentToTheEnd && end.readings.agreeing().stream().anyMatch(fits)) {
            card.excuse(right.path());
        }
    }

    /** Whether the right search enters a node. */
    private boolean isEntered(int visit) {
        return solution.taskAt(Task.Kind.RETURN, NodePath.to(whole, visit)).isPresent();
    }

    private boolean isCrossedOut(int visit) {
        return marker.isCutOff(NodePath.to(whole, visit), whole.position(visit).orElseThrow());
    }
}
