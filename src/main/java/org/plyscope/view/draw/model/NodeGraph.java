package org.plyscope.view.draw.model;

import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jgrapht.GraphType;
import org.jgrapht.graph.AbstractGraph;
import org.jgrapht.graph.DefaultGraphType;
import org.jspecify.annotations.Nullable;

/**
 * A {@link DrawnTree} as a JGraphT graph, for the layout. An edge is the node that it leads to. A game may have more nodes
 * than could ever be listed, so this graph is only walked, from the root down.
 */
final class NodeGraph extends AbstractGraph<Node, Node> {
    private static final GraphType TYPE = DefaultGraphType.dag().asUnweighted().asUnmodifiable();

    private final DrawnTree drawn;
    private final @Nullable Predicate<Node> isHidden;

    /** Without a test for hidden nodes, no child need be made until it is looked at. */
    NodeGraph(DrawnTree drawn, @Nullable Predicate<Node> isHidden) {
        this.drawn = drawn;
        this.isHidden = isHidden;
    }

    @Override
    public Set<Node> outgoingEdgesOf(Node node) {
        if (isHidden == null) {
            return drawn.children(node);
        }
        Set<Node> shown = new LinkedHashSet<>(drawn.children(node));
        shown.removeIf(isHidden);
        return shown;
    }

    @Override
    public Set<Node> incomingEdgesOf(Node node) {
        return node.parent() == null ? Set.of() : Set.of(node);
    }

    @Override
    public Set<Node> edgesOf(Node node) {
        Set<Node> edges = new LinkedHashSet<>(incomingEdgesOf(node));
        edges.addAll(outgoingEdgesOf(node));
        return edges;
    }

    @Override
    public int outDegreeOf(Node node) {
        return outgoingEdgesOf(node).size();
    }

    @Override
    public int inDegreeOf(Node node) {
        return incomingEdgesOf(node).size();
    }

    @Override
    public int degreeOf(Node node) {
        return inDegreeOf(node) + outDegreeOf(node);
    }

    @Override
    public Node getEdgeSource(Node edge) {
        return Objects.requireNonNull(edge.parent());
    }

    @Override
    public Node getEdgeTarget(Node edge) {
        return edge;
    }

    @Override
    public @Nullable Node getEdge(Node from, Node to) {
        return from.equals(to.parent()) ? to : null;
    }

    @Override
    public Set<Node> getAllEdges(Node from, Node to) {
        return from.equals(to.parent()) ? Set.of(to) : Set.of();
    }

    @Override
    public boolean containsVertex(Node node) {
        return node.equals(drawn.root()) || containsEdge(node);
    }

    @Override
    public boolean containsEdge(Node edge) {
        Node parent = edge.parent();
        return parent != null
                && containsVertex(parent)
                && outgoingEdgesOf(parent).contains(edge);
    }

    @Override
    public double getEdgeWeight(Node edge) {
        return drawn.isWeighted() ? drawn.slots(edge) : DEFAULT_EDGE_WEIGHT;
    }

    @Override
    public GraphType getType() {
        return drawn.isWeighted() ? TYPE.asWeighted() : TYPE;
    }

    @Override
    public @Nullable Supplier<Node> getVertexSupplier() {
        return null;
    }

    @Override
    public @Nullable Supplier<Node> getEdgeSupplier() {
        return null;
    }

    @Override
    public Set<Node> vertexSet() {
        throw onlyWalked();
    }

    @Override
    public Set<Node> edgeSet() {
        throw onlyWalked();
    }

    @Override
    public Node addVertex() {
        throw onlyWalked();
    }

    @Override
    public boolean addVertex(Node node) {
        throw onlyWalked();
    }

    @Override
    public Node addEdge(Node from, Node to) {
        throw onlyWalked();
    }

    @Override
    public boolean addEdge(Node from, Node to, Node edge) {
        throw onlyWalked();
    }

    @Override
    public boolean removeVertex(Node node) {
        throw onlyWalked();
    }

    @Override
    public Node removeEdge(Node from, Node to) {
        throw onlyWalked();
    }

    @Override
    public boolean removeEdge(Node edge) {
        throw onlyWalked();
    }

    @Override
    public void setEdgeWeight(Node edge, double weight) {
        throw onlyWalked();
    }

    private static UnsupportedOperationException onlyWalked() {
        return new UnsupportedOperationException("a game's tree can be walked, but neither listed nor changed");
    }
}
