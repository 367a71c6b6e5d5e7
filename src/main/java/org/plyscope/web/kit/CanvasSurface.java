package org.plyscope.web.kit;

import org.jspecify.annotations.Nullable;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.geom.Shape;
import org.plyscope.view.pen.Colour;
import org.plyscope.view.pen.Surface;
import org.plyscope.view.pen.Typeface;
import org.teavm.jso.JSBody;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** Paints on a canvas. Its units start as CSS pixels. */
public final class CanvasSurface implements Surface, Shape.Tracer {
    private final CanvasRenderingContext2D canvas;
    private final double pixels;
    private double x;
    private double y;
    private double scale = 1;

    /** The canvas would parse these anew each time that they are set. */
    private int fill = -1;

    private int stroke = -1;
    private @Nullable Typeface face;
    private double size;

    /** @param pixels how many of the screen's make one of CSS */
    CanvasSurface(CanvasRenderingContext2D canvas, double pixels) {
        this.canvas = canvas;
        this.pixels = pixels;
        canvas.setLineJoin("round");
        transform();
    }

    /** Without this, a browser may round each letter's width, and a text would not be as wide as it was measured. */
    @JSBody(
            params = "canvas",
            script =
                    "var context = canvas.getContext('2d'); context.textRendering = 'geometricPrecision'; return context;")
    public static native CanvasRenderingContext2D contextOf(HTMLCanvasElement canvas);

    public static String font(Typeface face, double size) {
        return font(
                face == Typeface.BOLD ? "600 " : "", size, face == Typeface.CODE ? "monospace" : "Inter, sans-serif");
    }

    @Override
    public void fill(Shape shape, Colour colour) {
        fillWith(colour);
        trace(shape);
        canvas.fill();
    }

    @Override
    public void block(Rect area, Colour colour) {
        fillWith(colour);
        canvas.fillRect(area.x(), area.y(), area.width(), area.height());
    }

    @Override
    public void stroke(Shape shape, Colour colour, double width, boolean isDashed) {
        if (colour.rgb() != stroke) {
            stroke = colour.rgb();
            canvas.setStrokeStyle(css(stroke));
        }
        canvas.setLineWidth(width);
        trace(shape);
        if (isDashed) {
            strokeDashed(canvas, DASH * width, GAP * width);
        } else {
            canvas.stroke();
        }
    }

    @Override
    public void text(String text, double left, double baseline, Typeface otherFace, double otherSize, Colour colour) {
        if (otherFace != face || otherSize != size) {
            face = otherFace;
            size = otherSize;
            canvas.setFont(font(otherFace, otherSize));
        }
        fillWith(colour);
        canvas.fillText(text, left, baseline);
    }

    @Override
    public double scale() {
        return scale;
    }

    @Override
    public void at(double dx, double dy, double factor, Runnable painting) {
        double outerX = x;
        double outerY = y;
        double outerScale = scale;
        x += scale * dx;
        y += scale * dy;
        scale *= factor;
        transform();
        painting.run();
        x = outerX;
        y = outerY;
        scale = outerScale;
        transform();
    }

    @Override
    public void clipped(Rect area, Runnable painting) {
        canvas.save();
        canvas.beginPath();
        canvas.rect(area.x(), area.y(), area.width(), area.height());
        canvas.clip();
        painting.run();
        canvas.restore();
        fill = -1;
        stroke = -1;
        face = null;
    }

    @Override
    public void translucent(double opacity, Runnable painting) {
        double outside = canvas.getGlobalAlpha();
        canvas.setGlobalAlpha(opacity);
        painting.run();
        canvas.setGlobalAlpha(outside);
    }

    @Override
    public void moveTo(double toX, double toY) {
        canvas.moveTo(toX, toY);
    }

    @Override
    public void lineTo(double toX, double toY) {
        canvas.lineTo(toX, toY);
    }

    @Override
    public void curveTo(double x1, double y1, double x2, double y2, double toX, double toY) {
        canvas.bezierCurveTo(x1, y1, x2, y2, toX, toY);
    }

    @Override
    public void close() {
        canvas.closePath();
    }

    private void trace(Shape shape) {
        canvas.beginPath();
        shape.trace(this);
    }

    private void fillWith(Colour colour) {
        if (colour.rgb() != fill) {
            fill = colour.rgb();
            canvas.setFillStyle(css(fill));
        }
    }

    private void transform() {
        canvas.setTransform(pixels * scale, 0, 0, pixels * scale, pixels * x, pixels * y);
    }

    /** The browser writes numbers many times faster than compiled Java does. */
    @JSBody(
            params = {"weight", "size", "family"},
            script = "return weight + size + 'px ' + family;")
    private static native String font(String weight, double size, String family);

    @JSBody(params = "rgb", script = "return '#' + (0x1000000 | rgb).toString(16).slice(1);")
    private static native String css(int rgb);

    @JSBody(
            params = {"canvas", "dash", "gap"},
            script = "canvas.setLineDash([dash, gap]); canvas.stroke(); canvas.setLineDash([]);")
    private static native void strokeDashed(CanvasRenderingContext2D canvas, double dash, double gap);
}
