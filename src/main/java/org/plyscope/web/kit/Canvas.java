package org.plyscope.web.kit;

import org.plyscope.app.model.Signal;
import org.plyscope.view.pen.Painting;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.Surface;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.TimerHandler;
import org.teavm.jso.browser.Window;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLElement;

/** A canvas that a picture fills, at the screen's own resolution. However often it is asked, it paints once a frame. */
public final class Canvas {
    /** No text on the page is smaller. */
    public static final double LEAST_TEXT = 12;

    private final HTMLCanvasElement element;
    private final Theme theme;
    private final Painting painting;
    private boolean isDue;

    public Canvas(String id, Theme theme, Signal changed, Painting painting) {
        this.element = (HTMLCanvasElement) Dom.byId(id);
        this.theme = theme;
        this.painting = painting;
        changed.listen(this::repaint);
        theme.changed().listen(this::repaint);
        onResize(element, this::paint);
    }

    public HTMLElement element() {
        return element;
    }

    public void repaint() {
        if (!isDue) {
            isDue = true;
            Window.requestAnimationFrame(time -> {
                isDue = false;
                paint();
            });
        }
    }

    private void paint() {
        int width = element.getClientWidth();
        int height = element.getClientHeight();
        if (width == 0 || height == 0) {
            return;
        }
        double pixels = Window.current().getDevicePixelRatio();
        int columns = (int) Math.round(width * pixels);
        int rows = (int) Math.round(height * pixels);
        if (columns != element.getWidth() || rows != element.getHeight()) {
            element.setWidth(columns);
            element.setHeight(rows);
        }
        CanvasRenderingContext2D context = CanvasSurface.contextOf(element);
        Surface surface = new CanvasSurface(context, pixels);
        context.clearRect(0, 0, width + 1, height + 1);
        painting.paint(new Pen(surface, theme.palette()), width, height);
    }

    @JSBody(
            params = {"element", "action"},
            script = "new ResizeObserver(action).observe(element);")
    private static native void onResize(HTMLElement element, TimerHandler action);
}
