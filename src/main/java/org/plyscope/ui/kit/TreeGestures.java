package org.plyscope.ui.kit;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import javax.swing.SwingUtilities;
import org.plyscope.view.geom.Point;

/** The mouse on a picture of a tree: the wheel zooms, a drag or a swipe pans, and a press that does not travel is a click. */
public abstract class TreeGestures extends MouseAdapter {
    /** A picture that the user can come closer to, and move about. */
    public interface Zoomable {
        void zoomAt(double factor, Point point);

        void pan(double dx, double dy);
    }

    /** A hand that shakes less than this is clicking, not dragging. */
    private static final double SHAKE = 4;

    private Point grip = new Point(0, 0);
    private boolean hasDragged;

    private final Zoomable canvas;

    protected TreeGestures(Zoomable canvas) {
        this.canvas = canvas;
    }

    protected abstract void click(Point at, int count);

    public final void attachTo(Painted component) {
        component.addMouseListener(this);
        component.addMouseMotionListener(this);
        component.addMouseWheelListener(this);
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        Scroll scroll = Scroll.of(event, SystemInfo.isMacOS);
        if (scroll.zoom() != 1) {
            canvas.zoomAt(scroll.zoom(), Painted.pointOf(event));
        } else {
            canvas.pan(scroll.dx(), scroll.dy());
        }
    }

    @Override
    public void mousePressed(MouseEvent event) {
        grip = Painted.pointOf(event);
        hasDragged = false;
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        Point point = Painted.pointOf(event);
        hasDragged |= point.distance(grip) > SHAKE;
        if (hasDragged) {
            canvas.pan(point.x() - grip.x(), point.y() - grip.y());
            grip = point;
        }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        // On a Mac, a click with Ctrl asks for the menu.
        if (!hasDragged && SwingUtilities.isLeftMouseButton(event) && !event.isControlDown()) {
            click(grip, event.getClickCount());
        }
    }
}
