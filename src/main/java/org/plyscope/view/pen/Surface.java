package org.plyscope.view.pen;

import java.util.function.Consumer;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.geom.Shape;

/**
 * What a {@link Pen} paints on: a screen, or a file's drawing. The methods with a body are ways to save time, which a
 * surface may leave as they are.
 */
public interface Surface {
    /** The length of a dash and of the gap after it, in widths of the line. */
    double DASH = 3.5;

    double GAP = 2.8;

    void fill(Shape shape, Colour colour);

    void stroke(Shape shape, Colour colour, double width, boolean isDashed);

    /** Writes text that starts at x, on the baseline y. */
    void text(String text, double x, double y, Typeface face, double size, Colour colour);

    /** How many of the device's units make one of the present ones. */
    double scale();

    /** Paints with the origin moved and the units scaled. */
    void at(double x, double y, double scale, Runnable painting);

    /** Paints with nothing spilling over an area. */
    void clipped(Rect area, Runnable painting);

    /** Paints so that what is beneath shows through, where the surface can do that. */
    void translucent(double opacity, Runnable painting);

    /** Fills an upright rectangle. It needs no smoothing, which is slow over large areas. */
    default void block(Rect area, Colour colour) {
        fill(area, colour);
    }

    /** Paints a picture that recurs, here or on a surface that keeps it. Equal keys stand for the same picture. */
    default void stamp(Object key, Rect bounds, Consumer<Surface> painting) {
        painting.accept(this);
    }

    /** Paints a tree's rows and fringes in a faster way than as shapes, and returns whether it has one. */
    default boolean backdrop(double width, double height, Palette palette, Consumer<FinePen> painting) {
        return false;
    }
}
