package org.plyscope.teach.practice;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.plyscope.teach.mistake.CallFrame;
import org.plyscope.tree.Window;

/**
 * What a student may have in mind at one node. After a slip there are several readings: one carries the slip on, and
 * one has it as a slip of the pen. What she writes only ever adds readings, so that writing cannot cost more than a blank.
 *
 * @param all the first of them carries all her slips on
 * @param agreeing those under which she was right to go on after each move so far
 */
record Readings(List<CallFrame> all, List<CallFrame> agreeing) {
    /** Each slip can double the readings. Those that carry her slips on come first, and so are the ones to stay. */
    private static final int MOST = 64;

    private record State(Window given, double best, double bestBefore) {}

    static Readings of(List<CallFrame> entered) {
        return new Readings(entered, entered);
    }

    CallFrame first() {
        return all.get(0);
    }

    /** Whether some reading calls for a cutoff just now. */
    boolean justifyACutoff() {
        return agreeing.stream().anyMatch(CallFrame::cuts);
    }

    /** Returns the readings once she has gone on to a move, whose node has returned one of some values. */
    Readings after(UnaryOperator<CallFrame> entering, List<Double> values) {
        return new Readings(
                takeIn(all.stream(), entering, values),
                takeIn(agreeing.stream().filter(node -> !node.cuts()), entering, values));
    }

    static List<CallFrame> distinct(Stream<CallFrame> readings) {
        Set<State> seen = new HashSet<>();
        return readings.filter(node -> seen.add(
                        new State(node.given(), node.best(), node.children().bestBefore())))
                .limit(MOST)
                .toList();
    }

    private static List<CallFrame> takeIn(
            Stream<CallFrame> nodes, UnaryOperator<CallFrame> entering, List<Double> values) {
        return distinct(nodes.flatMap(node -> values.stream().map(value -> node.takeIn(entering.apply(node), value))));
    }
}
