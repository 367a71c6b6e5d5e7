package org.plyscope.view.look;

import org.plyscope.view.geom.Rect;
import org.plyscope.view.pen.Pen;

/** The picture of one position, at any size. Equal pictures look the same, so that one can be kept as an image. */
public interface Picture {
    /** Paints in the middle of an area. */
    void paint(Pen pen, Rect area);

    /** Writes the name of each free move where it would be made, if there is room for text of this size. */
    default void paintMoveNames(Pen pen, Rect area, double size) {}

    /** Whether it has cells, which gain from being shown larger than on a card. */
    default boolean isBoard() {
        return false;
    }
}
