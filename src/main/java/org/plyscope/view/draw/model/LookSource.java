package org.plyscope.view.draw.model;

import java.util.Optional;
import java.util.function.BiFunction;
import org.jgrapht.Graph;

/** Decides how each node of a drawn graph appears. */
public interface LookSource {
    DrawnTree drawn();

    NodeLook of(Node node);

    /** The same without any text, for a node that is only a dot or a line. */
    default NodeLook plainly(Node node) {
        return of(node);
    }

    /** Whether inner nodes need room for α and β. */
    boolean hasWindows();

    /** The width of the edge that leads to a node, where that tells something; else 0. */
    default double edgeWidth(Node node) {
        return 0;
    }

    /** The nodes that may be shown. */
    default Graph<Node, Node> graph() {
        return new NodeGraph(drawn(), null);
    }

    /** These looks, with each node's changed. */
    default LookSource changed(BiFunction<Node, NodeLook, NodeLook> change) {
        return new ChangedLooks(this, change);
    }

    /** Unless more is known, all that is below a node looks like its edge. */
    default Subtree below(Node node) {
        NodeLook.Edge edge = plainly(node).edge();
        boolean isPruned = edge == NodeLook.Edge.PRUNED;
        return new Subtree(
                drawn().size(node).height(),
                isPruned || edge == NodeLook.Edge.WAITING ? 0 : 1,
                isPruned ? 1 : 0,
                false);
    }

    /** A key that is equal at all the steps at which a node's whole subtree looks the same; none while that changes. */
    default Optional<Object> keyOfSubtree(Node node) {
        return Optional.empty();
    }
}
