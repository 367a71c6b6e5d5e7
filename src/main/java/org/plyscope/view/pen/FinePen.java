package org.plyscope.view.pen;

import java.util.Optional;
import java.util.function.Supplier;
import org.plyscope.view.geom.Point;

/**
 * Paints the fine parts of a tree, which come by the thousand: thin lines, dots, and the shapes that lines would fill.
 * All of them run downwards.
 */
public interface FinePen {
    /** How much of its ink a shape has, so that it looks like the lines that it stands for. */
    double SHAPE_STRENGTH = 0.6;

    /** Fills the whole width. */
    void band(double top, double height, Ink ink);

    void line(double fromX, double fromY, double toX, double toY, Ink ink, double width);

    /** Fills a shape that widens from a point until it has its shoulders, and then goes straight down. */
    void shape(Point tip, double left, double right, double shoulders, double bottom, Ink ink);

    void dot(double x, double y, double radius, Ink ink, boolean isHollow);

    /** Paints what hangs from a point, between two sides. If it has a key, equal keys stand for the same strokes. */
    void group(Point origin, double left, double right, Supplier<Optional<Object>> key, Runnable painting);

    /** The width of a hollow dot's ring. */
    static double ring(double radius) {
        return Math.max(0.9, 0.32 * radius);
    }
}
