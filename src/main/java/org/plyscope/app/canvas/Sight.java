package org.plyscope.app.canvas;

import java.util.Optional;
import org.plyscope.view.draw.layout.Box;
import org.plyscope.view.draw.layout.Camera;
import org.plyscope.view.draw.layout.Layout;
import org.plyscope.view.draw.layout.Pane;
import org.plyscope.view.geom.Point;

/**
 * A tree as a camera sees it.
 *
 * @param focus the place of the node that matters now, if it has one
 */
public record Sight(Camera camera, Layout layout, Pane pane, Optional<Box> focus) {
    Camera zoomed(double factor, Point at) {
        return camera.zoomed(factor, at, layout, pane);
    }

    /** The point that stays put when a key zooms. */
    Point middle() {
        return focus.map(box -> new Point(box.x(), box.y())).orElse(new Point(pane.width() / 2, pane.height() / 2));
    }

    /** Returns the camera, panned as little as brings the focus into sight. */
    public Camera following() {
        return focus.map(box -> camera.showing(box, pane)).orElse(camera);
    }
}
