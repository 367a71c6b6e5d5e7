package org.plyscope.view.draw.model;

/** Decides how each node of a scene appears. */
public interface LookSource {
    NodeLook of(Node node);

    /** The same without any text, for a node that is only a dot. */
    default NodeLook plainly(Node node) {
        return of(node);
    }

    /** Whether inner nodes need room for α and β. */
    boolean hasWindows();
}
