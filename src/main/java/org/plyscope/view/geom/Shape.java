package org.plyscope.view.geom;

/** An outline that can be filled or stroked. */
public sealed interface Shape permits Rect, Line, Contour {
    /** Follows an outline, piece by piece. */
    interface Tracer {
        void moveTo(double x, double y);

        void lineTo(double x, double y);

        /** A cubic Bézier curve, by its two control points and its end. */
        void curveTo(double x1, double y1, double x2, double y2, double x, double y);

        void close();
    }

    Rect bounds();

    void trace(Tracer tracer);

    /** Returns this shape scaled about the origin, and then moved. */
    Shape placed(double dx, double dy, double scale);
}
