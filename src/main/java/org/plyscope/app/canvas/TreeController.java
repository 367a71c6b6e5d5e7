package org.plyscope.app.canvas;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.Signal;
import org.plyscope.view.draw.layout.Camera;
import org.plyscope.view.geom.Point;
import org.plyscope.view.pen.Pen;

/**
 * A picture of a tree under the user's hand. The wheel zooms, a drag or a swipe pans, and a press that does not travel is
 * a click. A shell passes on what the pointer does, in the pen's units, and paints when it is told to.
 */
public abstract class TreeController {
    /** A hand that shakes less than this is clicking, not dragging. */
    private static final double SHAKE = 4;

    private final Signal changed = new Signal();
    private double width;
    private double height;
    private Point grip = new Point(0, 0);
    private boolean hasDragged;
    private boolean holdsHandle;
    private double leastText;

    /** Paints, and returns whether the picture is in motion and so wants another frame. A hidden one may not move. */
    public abstract boolean paint(Pen pen, boolean mayMove);

    /** What a screen reader says of the picture. */
    public abstract String description();

    /** Notes where the pointer rests, or with null that it has left, and returns whether a click there would act. */
    public abstract boolean hover(@Nullable Point point);

    public Optional<String> tip(Point point) {
        return Optional.empty();
    }

    /** The menu of what is at a point, in groups. */
    public List<List<Command>> menu(Point point) {
        return List.of();
    }

    /** Takes back all zooming and panning. */
    public abstract void resetView();

    protected abstract void click(Point point, int count);

    /** Whether a drag from this point moves a handle, and not the camera. */
    protected boolean isOnHandle(Point point) {
        return false;
    }

    protected void moveHandle(Point point) {}

    /** What the camera sees now; nothing before there is a tree. */
    protected abstract Optional<Sight> sight();

    /** The camera alone, which a drag can have at each move without placing the tree. */
    protected abstract Optional<Camera> camera();

    protected abstract void look(Camera camera);

    /** Returns the place of a point in the pane that it is over. */
    protected Point inPane(Point point) {
        return point;
    }

    /** How many of the pen's units one unit of a pane takes. */
    protected double scale() {
        return 1;
    }

    /** Fires when the picture must be painted again. */
    public final Signal changed() {
        return changed;
    }

    public final void resize(double newWidth, double newHeight) {
        width = newWidth;
        height = newHeight;
    }

    /** Has no text drawn smaller than this, for a screen that may be small. */
    public final void setLeastText(double size) {
        leastText = size;
    }

    protected final double leastText() {
        return leastText;
    }

    protected final double width() {
        return width;
    }

    protected final double height() {
        return height;
    }

    public final void press(Point point) {
        grip = point;
        hasDragged = false;
        holdsHandle = isOnHandle(point);
        if (holdsHandle) {
            moveHandle(point);
        }
    }

    public final void drag(Point point) {
        if (holdsHandle) {
            moveHandle(point);
        } else if (hasDragged || point.distance(grip) > SHAKE) {
            hasDragged = true;
            pan(point.x() - grip.x(), point.y() - grip.y());
            grip = point;
        }
    }

    /** Whether the press has stayed where it was, and on no handle. */
    public final boolean isClick() {
        return !hasDragged && !holdsHandle;
    }

    /** The count is 2 for the second click of a double click. */
    public final void release(int count) {
        if (!hasDragged) {
            click(grip, count);
        }
    }

    public final void pan(double dx, double dy) {
        camera().ifPresent(camera -> look(camera.panned(dx / scale(), dy / scale())));
    }

    public final void zoomAt(double factor, Point point) {
        sight().ifPresent(sight -> look(sight.zoomed(factor, inPane(point))));
    }

    /** Zooms at the node that matters now, as a key does. */
    public final void zoom(double factor) {
        sight().ifPresent(sight -> look(sight.zoomed(factor, sight.middle())));
    }
}
