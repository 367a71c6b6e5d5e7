package org.plyscope.view.draw.layout;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jspecify.annotations.Nullable;
import org.plyscope.view.draw.model.Node;

/**
 * How a column is divided among children, in shares of it: equally, or in a weighted graph mostly by weight.
 *
 * @param starts where each child's part starts, and the last one ends; null if all are equal, for they may be a million
 */
@SuppressWarnings("ArrayRecordComponent") // it is never compared
record Split(int children, double @Nullable [] starts) {
    /** So much of a column is divided equally even so, to keep the lighter children in sight. */
    static final double EVEN_PART = 0.35;

    static Split of(Graph<Node, Node> graph, List<Node> children) {
        return of(graph, children, EVEN_PART);
    }

    static Split of(Graph<Node, Node> graph, List<Node> children, double evenPart) {
        if (!graph.getType().isWeighted()) {
            return new Split(children.size(), null);
        }
        double[] weights = children.stream().mapToDouble(graph::getEdgeWeight).toArray();
        double total = Arrays.stream(weights).sum();
        double[] starts = new double[weights.length + 1];
        for (int i = 0; i < weights.length; i++) {
            starts[i + 1] = starts[i] + evenPart / weights.length + (1 - evenPart) * weights[i] / total;
        }
        return new Split(children.size(), starts);
    }

    /** Where a child's part starts in a column of some width. */
    double start(int child, double column) {
        return starts == null ? child * (column / children) : starts[child] * column;
    }

    double width(int child, double column) {
        return starts == null ? column / children : (starts[child + 1] - starts[child]) * column;
    }

    double widest(double column) {
        return starts == null
                ? column / children
                : IntStream.range(0, children)
                        .mapToDouble(child -> width(child, column))
                        .max()
                        .orElse(0);
    }

    /** The child whose part holds a place; the nearest one, for a place outside the column. */
    int childAt(double place, double column) {
        int found = starts == null ? 0 : Arrays.binarySearch(starts, place / column);
        double child = starts == null ? place / (column / children) : found >= 0 ? found : -found - 2;
        return (int) Math.max(0, Math.min(children - 1, child));
    }
}
