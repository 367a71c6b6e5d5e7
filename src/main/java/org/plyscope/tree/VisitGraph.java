package org.plyscope.tree;

import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jgrapht.GraphType;
import org.jgrapht.graph.AbstractGraph;
import org.jgrapht.graph.DefaultGraphType;
import org.jspecify.annotations.Nullable;

/**
 * The shape of a record as a read-only JGraphT graph. A vertex is a visit's number, and an edge has the number of the
 * child that it leads to. JGraphT's stock graphs would take 400 bytes a node.
 */
final class VisitGraph extends AbstractGraph<Integer, Integer> {
    private final SearchTree tree;

    VisitGraph(SearchTree tree) {
        this.tree = tree;
    }

    @Override
    public GraphType getType() {
        return DefaultGraphType.directedSimple().asUnmodifiable();
    }

    @Override
    public boolean containsVertex(@Nullable Integer visit) {
        return visit != null && visit >= 0 && visit < tree.nodes();
    }

    @Override
    public boolean containsEdge(@Nullable Integer edge) {
        return edge != null && containsVertex(edge) && tree.parent(edge) != SearchTree.NONE;
    }

    @Override
    public Set<Integer> vertexSet() {
        return visitsWhere(this::containsVertex, tree.nodes());
    }

    @Override
    public Set<Integer> edgeSet() {
        return visitsWhere(this::containsEdge, tree.nodes() - tree.roots().length);
    }

    @Override
    public @Nullable Set<Integer> getAllEdges(Integer source, Integer target) {
        if (!containsVertex(source) || !containsVertex(target)) {
            return null;
        }
        return tree.parent(target) == source ? Set.of(target) : Set.of();
    }

    @Override
    public @Nullable Integer getEdge(Integer source, Integer target) {
        return containsEdge(target) && source.equals(tree.parent(target)) ? target : null;
    }

    @Override
    public Integer getEdgeSource(Integer edge) {
        return tree.parent(edge);
    }

    @Override
    public Integer getEdgeTarget(Integer edge) {
        return edge;
    }

    @Override
    public double getEdgeWeight(Integer edge) {
        return DEFAULT_EDGE_WEIGHT;
    }

    @Override
    public Set<Integer> incomingEdgesOf(Integer visit) {
        assertVertexExist(visit);
        return containsEdge(visit) ? Set.of(visit) : Set.of();
    }

    @Override
    public Set<Integer> outgoingEdgesOf(Integer visit) {
        assertVertexExist(visit);
        return Arrays.stream(tree.children(visit)).boxed().collect(Collectors.toCollection(LinkedHashSet::new));
    }

    @Override
    public Set<Integer> edgesOf(Integer visit) {
        Set<Integer> edges = new LinkedHashSet<>(incomingEdgesOf(visit));
        edges.addAll(outgoingEdgesOf(visit));
        return edges;
    }

    @Override
    public int inDegreeOf(Integer visit) {
        return incomingEdgesOf(visit).size();
    }

    @Override
    public int outDegreeOf(Integer visit) {
        return outgoingEdgesOf(visit).size();
    }

    @Override
    public int degreeOf(Integer visit) {
        return inDegreeOf(visit) + outDegreeOf(visit);
    }

    @Override
    public @Nullable Supplier<Integer> getVertexSupplier() {
        return null;
    }

    @Override
    public @Nullable Supplier<Integer> getEdgeSupplier() {
        return null;
    }

    @Override
    public Integer addVertex() {
        throw readOnly();
    }

    @Override
    public boolean addVertex(Integer visit) {
        throw readOnly();
    }

    @Override
    public Integer addEdge(Integer source, Integer target) {
        throw readOnly();
    }

    @Override
    public boolean addEdge(Integer source, Integer target, Integer edge) {
        throw readOnly();
    }

    @Override
    public boolean removeVertex(Integer visit) {
        throw readOnly();
    }

    @Override
    public Integer removeEdge(Integer source, Integer target) {
        throw readOnly();
    }

    @Override
    public boolean removeEdge(Integer edge) {
        throw readOnly();
    }

    @Override
    public void setEdgeWeight(Integer edge, double weight) {
        throw readOnly();
    }

    private static UnsupportedOperationException readOnly() {
        return new UnsupportedOperationException("The record of a search cannot be changed");
    }

    private Set<Integer> visitsWhere(IntPredicate test, int size) {
        return new AbstractSet<>() {
            @Override
            public Iterator<Integer> iterator() {
                return IntStream.range(0, tree.nodes()).filter(test).iterator();
            }

            @Override
            public boolean contains(@Nullable Object element) {
                return element instanceof Integer visit && test.test(visit);
            }

            @Override
            public int size() {
                return size;
            }
        };
    }
}
