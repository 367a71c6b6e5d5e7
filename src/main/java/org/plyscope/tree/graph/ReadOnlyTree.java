package org.plyscope.tree.graph;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Supplier;
import org.jgrapht.graph.AbstractGraph;
import org.jspecify.annotations.Nullable;

/** A tree that is stored in some way of its own, as a JGraphT graph. An edge is the node that it leads to. */
public abstract class ReadOnlyTree<V> extends AbstractGraph<V, V> {
    @Override
    public @Nullable Set<V> getAllEdges(@Nullable V from, @Nullable V to) {
        V edge = getEdge(from, to);
        return edge != null ? Set.of(edge) : containsVertex(from) && containsVertex(to) ? Set.of() : null;
    }

    @Override
    public @Nullable V getEdge(@Nullable V from, @Nullable V to) {
        return to != null && containsEdge(to) && getEdgeSource(to).equals(from) ? to : null;
    }

    @Override
    public final V getEdgeSource(V edge) {
        return parentOf(getEdgeTarget(edge));
    }

    @Override
    public V getEdgeTarget(V edge) {
        if (!containsEdge(edge)) {
            throw new IllegalArgumentException("no such edge in graph: " + edge);
        }
        return edge;
    }

    /** Returns the parent of a vertex that is in the graph, and is not a root. */
    protected abstract V parentOf(V vertex);

    @Override
    public Set<V> incomingEdgesOf(V node) {
        assertVertexExist(node);
        return containsEdge(node) ? Set.of(node) : Set.of();
    }

    @Override
    public Set<V> edgesOf(V node) {
        Set<V> edges = new LinkedHashSet<>(incomingEdgesOf(node));
        edges.addAll(outgoingEdgesOf(node));
        return edges;
    }

    @Override
    public int inDegreeOf(V node) {
        return incomingEdgesOf(node).size();
    }

    @Override
    public int outDegreeOf(V node) {
        return outgoingEdgesOf(node).size();
    }

    @Override
    public int degreeOf(V node) {
        return inDegreeOf(node) + outDegreeOf(node);
    }

    @Override
    public @Nullable Supplier<V> getVertexSupplier() {
        return null;
    }

    @Override
    public @Nullable Supplier<V> getEdgeSupplier() {
        return null;
    }

    @Override
    public V addVertex() {
        throw readOnly();
    }

    @Override
    public boolean addVertex(V node) {
        throw readOnly();
    }

    @Override
    public V addEdge(V from, V to) {
        throw readOnly();
    }

    @Override
    public boolean addEdge(V from, V to, V edge) {
        throw readOnly();
    }

    @Override
    public boolean removeVertex(V node) {
        throw readOnly();
    }

    @Override
    public V removeEdge(V from, V to) {
        throw readOnly();
    }

    @Override
    public boolean removeEdge(V edge) {
        throw readOnly();
    }

    @Override
    public void setEdgeWeight(V edge, double weight) {
        throw readOnly();
    }

    private static UnsupportedOperationException readOnly() {
        return new UnsupportedOperationException("The tree of a search cannot be changed");
    }
}
