package org.plyscope.view.draw.layout;

import org.plyscope.view.geom.Point;
import org.plyscope.view.geom.Rect;

/** The user's own zoom and pan, on top of the picture that the layout would choose. */
public record Camera(double zoom, double panX, double panY) {
    public static final Camera FIT = new Camera(1, 0, 0);

    public Camera panned(double dx, double dy) {
        return new Camera(zoom, panX + dx, panY + dy);
    }

    /** Zooms so that what is at a point of the pane stays there. Zooming out past the fit returns to it. */
    public Camera zoomed(double factor, Point at, Layout layout, Pane pane) {
        double next = Math.min(layout.maxZoom(pane), zoom * factor);
        if (next <= 1) {
            return FIT;
        }
        Point before = layout.stretch(zoom, pane);
        Point after = layout.stretch(next, pane);
        double x = at.x() - pane.gutter();
        return new Camera(
                next, x - (x - panX) * after.x() / before.x(), at.y() - (at.y() - panY) * after.y() / before.y());
    }

    /** Pans no more than it takes to have a box in sight. */
    public Camera showing(Box box, Pane pane) {
        Rect bounds = box.bounds();
        double margin = 24;
        return panned(
                shift(bounds.x() - margin, bounds.right() + margin, pane.gutter(), pane.width()),
                shift(bounds.y() - margin, bounds.bottom() + margin, 0, pane.height()));
    }

    private static double shift(double from, double to, double least, double most) {
        return from < least ? least - from : to > most ? most - to : 0;
    }
}
