package org.plyscope.teach.check.judge;

import java.util.HashMap;
import java.util.Map;
import org.plyscope.game.Interval;
import org.plyscope.game.Position;
import org.plyscope.teach.mistake.CallFrame;
import org.plyscope.tree.Window;

/** What earlier visits proved of their positions, to judge a node that returns without trying a move. */
final class ProvenValues {
    private final Map<Object, Interval> proven = new HashMap<>();

    /** Notes what a node's value, from its mover's side, proves within the window that it was given. */
    void put(Position position, CallFrame node, double value) {
        Window window = node.given();
        Interval now = new Interval(
                value <= window.alpha() ? Double.NEGATIVE_INFINITY : value,
                value >= window.beta() ? Double.POSITIVE_INFINITY : value);
        proven.merge(
                position.key(),
                now,
                (old, next) -> new Interval(Math.max(old.low(), next.low()), Math.min(old.high(), next.high())));
    }

    boolean cameBefore(Position position) {
        return proven.containsKey(position.key());
    }

    /** Returns whether a node may return this value for what is known: it is exact, or a bound that is enough here. */
    boolean settles(Position position, CallFrame node, double value) {
        Interval known = proven.get(position.key());
        return known != null
                && (value == known.low() || value <= node.given().alpha())
                && (value == known.high() || value >= node.given().beta())
                && (value == known.low() || value == known.high());
    }
}
