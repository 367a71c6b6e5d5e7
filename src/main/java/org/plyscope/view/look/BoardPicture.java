package org.plyscope.view.look;

import java.util.Optional;
import java.util.OptionalInt;
import org.plyscope.view.geom.Point;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;

/** The picture of a board game's position, at any size: on a card, in the side panel, or to play on. */
public interface BoardPicture extends Picture {
    /** In a cell smaller than this, there is room only for a number. */
    double ROOMY = 54;

    /** Where a move would happen, in a picture painted into this area. */
    Rect placeOf(int move, Rect area);

    /** The move that a click at a point means, whether or not it is legal. */
    OptionalInt moveAt(Point point, Rect area);

    /** All that a move changes. */
    default Rect reachOf(int move, Rect area) {
        return placeOf(move, area);
    }

    /** The area of a board to play on, which leaves room for its rulers. */
    default Rect insideRulers(Rect room) {
        return room;
    }

    /** Numbers the columns or the rows of a board to play on. */
    default void paintRulers(Pen pen, Rect area) {}

    /** Marks a free move on a board to play on. If a hint is to be written on it, the ink is that of its ground. */
    default void paintFreeMove(Pen pen, int move, Rect place, Optional<Ink> underHint) {}

    /** Readies a move's place on a small board, where its value may be written next. */
    default void clearForValue(Pen pen, int move, Rect place, boolean hasValue) {
        if (hasValue) {
            pen.fill(place, Ink.PAPER);
        }
    }
}
