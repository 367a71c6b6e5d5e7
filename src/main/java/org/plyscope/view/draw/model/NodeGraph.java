package org.plyscope.view.draw.model;

import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jgrapht.GraphType;
import org.jgrapht.graph.DefaultGraphType;
import org.jspecify.annotations.Nullable;
import org.plyscope.tree.graph.ReadOnlyTree;

/**
 * A {@link DrawnTree} as a JGraphT graph, for the layout. A game may have more nodes
 * than could ever be listed, so this graph is only walked, from the root down.
 */
final class NodeGraph extends ReadOnlyTree<Node> {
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
    protected Node parentOf(Node vertex) {
        return Objects.requireNonNull(vertex.parent());
    }

    @Override
    public boolean containsVertex(@Nullable Node node) {
        return node != null && (node.equals(drawn.root()) || containsEdge(node));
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
    public Set<Node> vertexSet() {
        throw onlyWalked();
    }

    @Override
    public Set<Node> edgeSet() {
        throw onlyWalked();
    }

    private static UnsupportedOperationException onlyWalked() {
        return new UnsupportedOperationException("a game's tree can be walked, but not listed");
    }
}
