package org.plyscope.check.trace;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyscope.tree.Window;

/** One line of a trace. Its numbers are as the program printed them. */
public sealed interface TraceEvent {
    /** The name that stands for the root's move. */
    String ROOT = "root";

    /** A node is entered, by a move or with a board. The window is null if none was printed. */
    record Enter(String move, @Nullable Window window) implements TraceEvent {}

    /** A node takes in a child's value. */
    record Update(double value) implements TraceEvent {}

    /** A node skips its remaining moves. */
    record Cutoff() implements TraceEvent {}

    /** A node returns. The value is NaN where a traced root returns its move instead. */
    record Score(double value) implements TraceEvent {}

    /** A node returns a tuple, a list or a dictionary, and one of these parts is its score. */
    record Result(List<Literal.Part> parts) implements TraceEvent {}

    /** Returns what is printed for the move, if this event enters a node. */
    default Stream<String> printedMove() {
        return this instanceof Enter enter ? Stream.of(enter.move()) : Stream.empty();
    }

    /** Returns 1 for an event that enters a node, −1 for one that leaves it, and else 0. */
    default int descent() {
        return this instanceof Enter ? 1 : this instanceof Score || this instanceof Result ? -1 : 0;
    }
}
