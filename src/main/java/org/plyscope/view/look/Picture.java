package org.plyscope.view.look;

import java.awt.geom.Rectangle2D;
import org.plyscope.view.pen.Pen;

/** The picture of one position, at any size. Equal pictures look the same, so that one can be kept as an image. */
public interface Picture {
    /** Paints in the middle of an area. */
    void paint(Pen pen, Rectangle2D area);
}
