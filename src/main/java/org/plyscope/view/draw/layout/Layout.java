package org.plyscope.view.draw.layout;

import org.plyscope.view.geom.Point;

/** Places the nodes of a tree in a pane. The cost is that of the pixels, not of the tree. */
public sealed interface Layout permits ColumnLayout, WholeLayout {
    Scene place(Pane pane, Camera camera);

    /** The pane in which everything has its natural size. */
    Pane naturalPane();

    /** How much a zoom stretches the picture, across and down. */
    Point stretch(double zoom, Pane pane);

    double maxZoom(Pane pane);
}
