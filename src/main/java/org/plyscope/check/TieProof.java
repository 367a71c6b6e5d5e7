package org.plyscope.check;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.plyscope.check.judge.Hypothesis;
import org.plyscope.check.judge.Observer;
import org.plyscope.check.judge.OpenNode;
import org.plyscope.check.judge.TraceJudge;
import org.plyscope.game.Interval;
import org.plyscope.teach.mistake.CallFrame;

/** Works out what the leaves of a right search prove of one move of its root. A move that only ties may be worse. */
final class TieProof implements Observer {
    /** The least and the most that an open node is worth, from its mover's side. */
    private static final class Worth {
        double low = Double.NEGATIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
    }

    private final boolean hasRules;
    private final int move;
    private final Deque<Worth> path = new ArrayDeque<>();
    private final Map<Integer, Integer> mostCalls = new HashMap<>();
    private final Map<Integer, Integer> fewestCallsAtATie = new HashMap<>();
    private Interval proven = Interval.ALL;

    TieProof(Hypothesis hypothesis, int move) {
        hasRules = hypothesis.tracedGame().hasRules();
        this.move = move;
        new TraceJudge(hypothesis, this).run(0);
    }

    /** Returns what the move can be worth, from the root's side. */
    Interval proven() {
        return proven;
    }

    /** Returns whether a node ends at a tie after fewer calls than another at its ply makes. No rules are needed for that. */
    boolean showsACutoffAtATie() {
        return fewestCallsAtATie.entrySet().stream()
                .anyMatch(ply -> ply.getValue() < mostCalls.getOrDefault(ply.getKey(), 0));
    }

    @Override
    public void entered(CallFrame node, int entered) {
        path.push(new Worth());
    }

    @Override
    public void left(OpenNode open, double value, @Nullable CallFrame parent) {
        CallFrame node = open.frame();
        Worth own = path.pop();
        int calls = node.children().count();
        mostCalls.merge(path.size(), calls, Math::max);
        if (calls == 0 || node.isChance()) {
            own.low = value;
            own.high = value;
        } else if (hasRules ? open.hasMovesLeft() : node.cuts()) {
            own.high = Double.POSITIVE_INFINITY;
            if (node.best() == node.given().beta()) {
                fewestCallsAtATie.merge(path.size(), calls, Math::min);
            }
        }
        if (parent != null) {
            Interval worth =
                    parent.turn() == node.turn() ? new Interval(own.low, own.high) : new Interval(-own.high, -own.low);
            path.element().low = Math.max(path.element().low, worth.low());
            path.element().high = Math.max(path.element().high, worth.high());
            proven = path.size() == 1 && node.move() == move ? worth : proven;
        }
    }
}
