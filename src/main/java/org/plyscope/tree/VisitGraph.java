package org.plyscope.tree;

import java.util.AbstractSet;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jgrapht.GraphType;
import org.jgrapht.graph.DefaultGraphType;
import org.jspecify.annotations.Nullable;
import org.plyscope.tree.graph.ReadOnlyTree;

/**
 * The shape of a record as a read-only JGraphT graph. A vertex is a node's number, and an edge has the number of the
 * child that it leads to. JGraphT's stock graphs would take 400 bytes a node.
 */
public final class VisitGraph extends ReadOnlyTree<Integer> {
    private final int nodes;
    private final int roots;
    private final IntUnaryOperator parent;
    private final IntUnaryOperator firstChild;
    private final IntUnaryOperator nextSibling;

    /** The graph of the first so many nodes. Each function gives {@link SearchTree#NONE} where there is no such node. */
    public VisitGraph(
            int nodes, int roots, IntUnaryOperator parent, IntUnaryOperator firstChild, IntUnaryOperator nextSibling) {
        this.nodes = nodes;
        this.roots = roots;
        this.parent = parent;
        this.firstChild = firstChild;
        this.nextSibling = nextSibling;
    }

    /** The graph of the first so many visits of a search. */
    VisitGraph(SearchTree tree, int nodes) {
        this(
                nodes,
                nodes == 0 ? 0 : tree.pass(nodes - 1) + 1,
                tree::parent,
                visit -> tree.size(visit) > 1 ? visit + 1 : SearchTree.NONE,
                tree::nextSibling);
    }

    @Override
    public GraphType getType() {
        return DefaultGraphType.directedSimple().asUnmodifiable();
    }

    @Override
    public boolean containsVertex(@Nullable Integer visit) {
        return visit != null && visit >= 0 && visit < nodes;
    }

    @Override
    public boolean containsEdge(@Nullable Integer edge) {
        return edge != null && containsVertex(edge) && parent.applyAsInt(edge) != SearchTree.NONE;
    }

    @Override
    public Set<Integer> vertexSet() {
        return visits(0, visit -> visit + 1, this::containsVertex, () -> nodes);
    }

    @Override
    public Set<Integer> edgeSet() {
        return visits(edgeAfter(0), this::edgeAfter, this::containsEdge, () -> nodes - roots);
    }

    @Override
    protected Integer parentOf(Integer vertex) {
        return parent.applyAsInt(vertex);
    }

    @Override
    public double getEdgeWeight(Integer edge) {
        return DEFAULT_EDGE_WEIGHT;
    }

    @Override
    public Set<Integer> outgoingEdgesOf(Integer visit) {
        assertVertexExist(visit);
        int first = firstChild.applyAsInt(visit);
        return visits(
                first,
                nextSibling,
                edge -> containsEdge(edge) && parent.applyAsInt(edge) == visit,
                () -> (int) IntStream.iterate(first, child -> child >= 0 && child < nodes, nextSibling)
                        .count());
    }

    /** A set that is never built: it runs from the first visit through its successors, while those are in the graph. */
    private Set<Integer> visits(int first, IntUnaryOperator successor, IntPredicate isMember, IntSupplier size) {
        return new AbstractSet<>() {
            @Override
            public Iterator<Integer> iterator() {
                return new Iterator<>() {
                    private int next = first;

                    @Override
                    public boolean hasNext() {
                        return next >= 0 && next < nodes;
                    }

                    @Override
                    public Integer next() {
                        if (!hasNext()) {
                            throw new NoSuchElementException();
                        }
                        int visit = next;
                        next = successor.applyAsInt(visit);
                        return visit;
                    }
                };
            }

            @Override
            public boolean contains(@Nullable Object element) {
                return element instanceof Integer visit && isMember.test(visit);
            }

            @Override
            public int size() {
                return size.getAsInt();
            }
        };
    }

    /** Passes over the roots, which no edge leads to. */
    private int edgeAfter(int visit) {
        return containsVertex(visit + 1) && !containsEdge(visit + 1) ? edgeAfter(visit + 1) : visit + 1;
    }
}
