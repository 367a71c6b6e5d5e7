package org.plyscope.check;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.plyscope.check.infer.Cursor;
import org.plyscope.check.infer.TracedGame;
import org.plyscope.check.trace.TraceEvent;
import org.plyscope.game.Interval;
import org.plyscope.game.Position;
import org.plyscope.search.SearchListener;
import org.plyscope.teach.mistake.Mean;

/** The part of a tree with chance that a search has entered, by whatever rules it skipped the rest. */
final class ReadLeaves {
    private final Map<Integer, ReadLeaves> children = new HashMap<>();

    private ReadLeaves() {}

    /** Returns whether they leave the root just one value, and the search returns that. */
    static boolean proveTheValue(TracedGame game) {
        ReadLeaves root = new ReadLeaves();
        Deque<ReadLeaves> path = new ArrayDeque<>(List.of(root));
        Deque<Cursor> cursors = new ArrayDeque<>(List.of(game.start()));
        OptionalDouble returned = OptionalDouble.empty();
        for (TraceEvent event : game.events()
                .subList(game.span().printsRoot() ? 1 : 0, game.events().size())) {
            if (event instanceof TraceEvent.Enter enter) {
                // A search that probes first enters a move twice.
                int move = cursors.element().find(enter.move());
                cursors.element().take(enter.move());
                if (move == SearchListener.NO_MOVE) {
                    return false;
                }
                cursors.push(cursors.element().child(move));
                path.push(path.element().children.computeIfAbsent(move, key -> new ReadLeaves()));
            } else if (event instanceof TraceEvent.Score score && path.size() == 1) {
                returned = OptionalDouble.of(score.value());
            } else if (event.descent() < 0) {
                path.pop();
                cursors.pop();
            }
        }
        Interval range = game.root().scoreRange();
        double low = root.value(game.root(), range.low());
        return Mean.standsFor(low, root.value(game.root(), range.high()))
                && returned.stream().allMatch(value -> Mean.standsFor(value, low));
    }

    /** Returns a node's value if every leaf that was skipped has this score. */
    private double value(Position node, double skipped) {
        if (node.isOver()) {
            return node.score();
        }
        int sign = node.turn().sign();
        double value = node.isChanceNode() ? 0 : sign * Double.NEGATIVE_INFINITY;
        for (int move : node.moves()) {
            ReadLeaves child = children.get(move);
            double worth = child == null ? skipped : child.value(node.play(move), skipped);
            value = node.isChanceNode()
                    ? value + node.chanceProbability(move) * worth
                    : sign * Math.max(sign * value, sign * worth);
        }
        return value;
    }
}
