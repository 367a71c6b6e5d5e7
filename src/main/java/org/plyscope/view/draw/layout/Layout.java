package org.plyscope.view.draw.layout;

import java.awt.geom.Point2D;

/** Places the nodes of a drawn tree in a pane. The cost is that of the nodes in sight, not of the tree. */
public sealed interface Layout permits FoldedLayout, WholeLayout {
    Scene place(Pane pane, Camera camera);

    /** The pane in which everything has its natural size. */
    Pane naturalPane();

    /** How large the nodes would be in a pane, were there no least size. It is the same at every step. */
    double fit(Pane pane);

    /** How much a zoom stretches the picture, across and down. */
    Point2D stretch(double zoom, Pane pane);

    double minZoom();

    double maxZoom(Pane pane);
}
