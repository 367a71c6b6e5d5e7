package org.plyscope.web.kit;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.plyscope.app.canvas.TreeController;
import org.plyscope.platform.Platform;
import org.plyscope.view.geom.Point;
import org.plyscope.view.pen.Pen;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.events.WheelEvent;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.TextRectangle;

/** Shows a controller's tree, and tells it what the mouse and the fingers do. */
public final class TreeCanvas {
    /** A second click or tap within this time makes a double one. */
    public static final int DOUBLE_MILLIS = 280;

    private static final double FINGER = 24;
    private static final double PIXELS_TO_DOUBLE = 230;

    /** A press that has not travelled. */
    public record Tap(Point point, int count, boolean isByFinger) {}

    private final TreeController tree;
    private final Canvas canvas;
    private final HTMLElement element;
    private final Map<Integer, Point> pointers = new HashMap<>();
    private Consumer<Tap> tapped;
    private boolean hasPinched;
    private double lastTapAt = Double.NEGATIVE_INFINITY;
    private Point lastTap = new Point(0, 0);

    public TreeCanvas(String id, Theme theme, TreeController tree) {
        this.tree = tree;
        this.canvas = new Canvas(id, theme, tree.changed(), this::paint);
        this.element = canvas.element();
        this.tapped = tap -> tree.release(tap.count);
        tree.setLeastText(Canvas.LEAST_TEXT);
        on("pointerdown", this::press);
        on("pointermove", this::move);
        on("pointerup", this::release);
        on("pointercancel", event -> pointers.remove(idOf(event)));
        on("pointerleave", event -> tree.hover(null));
        on("wheel", event -> scroll((WheelEvent) event));
    }

    /** Has clicks and taps go elsewhere than to the tree. */
    public void onTap(Consumer<Tap> action) {
        tapped = action;
    }

    public void onMenu(Predicate<Point> opens) {
        on("contextmenu", event -> {
            if (opens.test(pointOf(event))) {
                event.preventDefault();
            }
        });
    }

    /** A point of the picture, as one of the page. */
    public Point onPage(Point point) {
        TextRectangle area = element.getBoundingClientRect();
        return new Point(area.getLeft() + point.x(), area.getTop() + point.y());
    }

    private void paint(Pen pen, double width, double height) {
        tree.resize(width, height);
        if (tree.paint(pen, !prefersStillness())) {
            canvas.repaint();
        }
    }

    private void press(MouseEvent event) {
        if (event.getButton() != 0 || event.getCtrlKey()) {
            return;
        }
        capture(element, event);
        pointers.put(idOf(event), pointOf(event));
        hasPinched = pointers.size() > 1;
        if (!hasPinched) {
            tree.press(pointOf(event));
        }
    }

    private void move(MouseEvent event) {
        Point point = pointOf(event);
        Point before = pointers.replace(idOf(event), point);
        if (before == null) {
            element.getStyle().setProperty("cursor", tree.hover(point) ? "pointer" : "default");
            element.setTitle(tree.tip(point).orElse(""));
        } else if (pointers.size() == 2) {
            Point other = pointers.entrySet().stream()
                    .filter(each -> each.getKey() != idOf(event))
                    .findFirst()
                    .orElseThrow()
                    .getValue();
            tree.zoomAt(point.distance(other) / Math.max(1, before.distance(other)), other);
        } else if (!hasPinched) {
            tree.drag(point);
        }
    }

    private void release(MouseEvent event) {
        if (pointers.remove(idOf(event)) == null || hasPinched || !tree.isClick()) {
            return;
        }
        Point point = pointOf(event);
        boolean isSecond = Performance.now() - lastTapAt < DOUBLE_MILLIS && point.distance(lastTap) < FINGER;
        lastTapAt = isSecond ? Double.NEGATIVE_INFINITY : Performance.now();
        lastTap = point;
        tapped.accept(new Tap(point, isSecond ? 2 : 1, !isMouse(event)));
    }

    /** A wheel's notches zoom, and so does a pinch, which comes with Ctrl. Swipes pan. In a frame, both scroll the page around it. */
    private void scroll(WheelEvent event) {
        boolean isPinch = event.getCtrlKey() || event.getMetaKey();
        if (!isPinch && Dom.isFramed()) {
            return;
        }
        event.preventDefault();
        double down = event.getDeltaY() * (event.getDeltaMode() == 0 ? 1 : 30);
        if (isPinch || (event.getDeltaX() == 0 && Math.abs(down) >= 50 && !Platform.CURRENT.isMac())) {
            tree.zoomAt(Math.pow(2, -Math.max(-60, Math.min(60, down)) / PIXELS_TO_DOUBLE), pointOf(event));
        } else {
            tree.pan(-event.getDeltaX(), -down);
        }
    }

    private void on(String type, Consumer<MouseEvent> action) {
        element.addEventListener(type, event -> action.accept((MouseEvent) event));
    }

    private Point pointOf(MouseEvent event) {
        Point corner = onPage(new Point(0, 0));
        return new Point(event.getClientX() - corner.x(), event.getClientY() - corner.y());
    }

    @JSBody(params = "event", script = "return event.pointerId;")
    private static native int idOf(MouseEvent event);

    @JSBody(params = "event", script = "return event.pointerType === 'mouse';")
    private static native boolean isMouse(MouseEvent event);

    @JSBody(
            params = {"element", "event"},
            script = "element.setPointerCapture(event.pointerId);")
    private static native void capture(HTMLElement element, MouseEvent event);

    @JSBody(script = "return matchMedia('(prefers-reduced-motion: reduce)').matches;")
    private static native boolean prefersStillness();
}
