package org.plyscope.check.judge;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.plyscope.check.calls.CallTree;
import org.plyscope.check.infer.TracedGame;
import org.plyscope.check.trace.TraceEvent;
import org.plyscope.game.Interval;
import org.plyscope.game.Position;
import org.plyscope.teach.mistake.CallFrame;
import org.plyscope.tree.Window;

/** What earlier visits proved of their positions, to judge a node that returns without trying a move. */
final class ProvenValues {
    private final Map<Object, Interval> proven = new HashMap<>();
    private final TracedGame tracedGame;

    /** For each print, the first event with it. Few traces need this, so it is filled on demand. */
    private final Map<String, Integer> firstPrinted = new HashMap<>();

    ProvenValues(TracedGame tracedGame) {
        this.tracedGame = tracedGame;
    }

    /** Returns whether a node's position came before: by the rules, or else by its printed board. */
    boolean mayHold(OpenNode node) {
        List<TraceEvent> events = tracedGame.events();
        Position position = node.position();
        if (position != null && cameBefore(position)) {
            return true;
        }
        for (int event = firstPrinted.isEmpty() ? 0 : events.size(); event < events.size(); event++) {
            if (events.get(event) instanceof TraceEvent.Enter enter) {
                firstPrinted.putIfAbsent(enter.move(), event);
            }
        }
        return node.event >= 0
                && events.get(node.event)
                        .printedMove()
                        .anyMatch(print -> CallTree.mayBeABoard(print)
                                && firstPrinted.getOrDefault(print, node.event) < node.event);
    }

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

    Optional<Interval> of(Position position) {
        return Optional.ofNullable(proven.get(position.key()));
    }

    boolean cameBefore(Position position) {
        return proven.containsKey(position.key());
    }

    /** Returns whether a node may return this value for what is known: it is exact, or a bound that is enough here. */
    boolean settles(Position position, CallFrame node, double value) {
        Interval known = proven.get(position.key());
        return known != null
                && ((value == known.low() && value == known.high())
                        || (value <= node.given().alpha() && known.high() <= value)
                        || (value >= node.given().beta() && known.low() >= value));
    }
}
