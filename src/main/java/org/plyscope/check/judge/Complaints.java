package org.plyscope.check.judge;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Collectors;
import org.plyscope.check.infer.Naming;
import org.plyscope.check.trace.TraceEvent;
import org.plyscope.game.Interval;
import org.plyscope.game.Position;
import org.plyscope.search.SearchListener;
import org.plyscope.teach.mistake.CallFrame;
import org.plyscope.teach.mistake.Reasons;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;
import org.plyscope.tree.Window;

/** Words what is wrong with a line of a trace: what happened, what was due, and why. */
final class Complaints {
    private static final int MOVES_LISTED = 10;

    private final Hypothesis hypothesis;
    private final Words words;
    private final Reasons reasons;

    Complaints(Hypothesis hypothesis) {
        this.hypothesis = hypothesis;
        words = new Words(hypothesis.root());
        reasons = new Reasons(words);
    }

    String window(CallFrame parent, CallFrame node, Window printed) {
        return node.name() + " is entered with " + words.window(printed) + ", but "
                + words.window(node.shown(node.given())) + " is due. " + reasons.window(parent);
    }

    String narrowWindow(CallFrame node, Window printed) {
        return node.name() + " is entered with " + words.window(printed)
                + ", but the first window must span every score, as (−∞, +∞) does. If a narrower one is meant, say so with --window.";
    }

    String rootWindow(CallFrame root, Window printed) {
        return root.name() + " is entered with " + words.window(printed) + ", but "
                + words.window(root.shown(root.given())) + " is due. That is the "
                + (hypothesis.rules().plan().window().equals(Interval.ALL) ? "range" : "window") + " that was set.";
    }

    String outsideWindow(CallFrame leaf, double printed) {
        return leaf.name() + " scores " + words.number(printed)
                + ", which lies outside the first window. That window must span every score.";
    }

    String stop(OpenNode node, boolean stops) {
        String what = !stops
                ? " tries another move, but a cutoff is due. "
                : node.cursor.hasMovesLeft()
                        ? " stops, but has yet to try " + movesLeft(node) + ". "
                        : " reports a cutoff, but none is due. ";
        return node.frame.name() + what + reasons.cut(node.frame);
    }

    String goesOnAfterCutoff(CallFrame node) {
        return node.name() + " tries another move after its cutoff, where its score is due.";
    }

    String update(CallFrame node, double printed) {
        return node.name() + " is updated to " + words.number(printed) + ", but " + reasons.choice(node) + ".";
    }

    String nothingTakenIn(CallFrame node, TraceEvent event) {
        return node.name() + " reports " + (event instanceof TraceEvent.Cutoff ? "a cutoff" : "an update")
                + ", but no child has given it a value yet.";
    }

    String value(CallFrame node, double printed) {
        return node.name() + " returns " + words.number(printed) + ", but " + reasons.number(node, node.returned())
                + " is due. " + reasons.value(node);
    }

    String leaf(CallFrame leaf, Position position, double printed, double due) {
        String start = leaf.name() + " scores " + words.number(printed) + ", but ";
        if (!hypothesis.scale().onlySignCounts()) {
            return start + words.number(due) + " is due at this leaf."
                    + (printed == -due ? " " + reasons.leafSide(leaf) : "");
        }
        return start + "the game there is "
                + words.outcome(position.score(), false).orElseThrow() + ", so "
                + (due == 0
                        ? "0 is due."
                        : "a score " + (due > 0 ? "above" : "below") + " 0 is due. " + reasons.leafSide(leaf));
    }

    String notOver(CallFrame node, boolean cameBefore) {
        return node.name() + " returns without trying a move, but the game is not over there."
                + (cameBefore
                        ? " That position came before, so this may be a table hit; but the earlier search of it does not"
                                + " prove this value. A table must keep bounds apart from exact values."
                        : " If the program looks only N plies ahead, say so with --depth N.");
    }

    String noSuchMove(OpenNode node, String printed) {
        boolean isBoard = hypothesis.tracedGame().naming().kind() == Naming.Kind.BOARD;
        String start = node.frame.name() + (isBoard ? " goes on to " : " tries move ") + InputException.brief(printed);
        if (node.cursor.isLeaf()) {
            Position position = node.position();
            boolean isOver = position == null || position.isOver();
            return start + (isOver ? ", but the game is over there" : ", but the horizon lies there")
                    + ", so its score is due.";
        }
        String illegal = isBoard
                ? ", which no move of " + words.player(node.frame.turn()) + " leads to. "
                : ", which is not legal there. ";
        return start
                + (node.cursor.find(printed) == SearchListener.NO_MOVE ? illegal : " a second time. ")
                + (node.cursor.hasMovesLeft()
                        ? "It has yet to try " + movesLeft(node) + "."
                        : "It has tried every move, so its score is due.");
    }

    String outOfOrder(OpenNode node, String move) {
        return node.frame.name() + " tries move " + move + " too soon for --order "
                + hypothesis.rules().plan().order() + ". It has yet to try " + movesLeft(node) + ".";
    }

    String incomplete(CallFrame node) {
        return "the trace stops here, while " + node.name() + " is still being searched. It is right so far.";
    }

    private String movesLeft(OpenNode node) {
        int[] left = hypothesis.inDueOrder(node.movesLeft());
        return Arrays.stream(left)
                .limit(MOVES_LISTED)
                .mapToObj(Objects.requireNonNull(node.position())::moveName)
                .collect(Collectors.joining(
                        ", ", left.length == 1 ? "move " : "moves ", left.length > MOVES_LISTED ? " and more" : ""));
    }
}
