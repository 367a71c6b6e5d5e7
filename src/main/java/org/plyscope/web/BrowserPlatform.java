package org.plyscope.web;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.plyscope.platform.Limits;
import org.plyscope.platform.Platform;
import org.plyscope.view.pen.Typeface;
import org.plyscope.web.kit.CanvasSurface;
import org.plyscope.web.kit.Dom;
import org.teavm.jso.JSBody;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** The platform of the page. */
public final class BrowserPlatform implements Platform {
    /** A browser does not tell how much it allows. A phone's tab has about this much. */
    private static final long HEAP = 1L << 30;

    /** To change a canvas's font is slow, so each typeface has a canvas, and is measured at one size. */
    private static final double MEASURED_AT = 100;

    private final Map<String, CanvasRenderingContext2D> measuring = new HashMap<>();

    /** Stands in for the search for a platform that a JVM makes. */
    public static Platform find() {
        return new BrowserPlatform();
    }

    /** A page has only the one stack. */
    @Override
    public <T> T withDeepStack(Supplier<T> work) {
        return work.get();
    }

    @Override
    public Limits limits() {
        return Limits.PAGE;
    }

    @Override
    public long heapLimit() {
        return HEAP;
    }

    @Override
    public long heapLeft() {
        return HEAP;
    }

    @Override
    public double textWidth(String face, double size, String text) {
        return measuring
                        .computeIfAbsent(face, unused -> {
                            CanvasRenderingContext2D context =
                                    CanvasSurface.contextOf((HTMLCanvasElement) Dom.make("canvas"));
                            context.setFont(CanvasSurface.font(Typeface.valueOf(face), MEASURED_AT));
                            return context;
                        })
                        .measureText(text)
                        .getWidth()
                * size
                / MEASURED_AT;
    }

    @Override
    public boolean isMac() {
        return system().startsWith("Mac");
    }

    @JSBody(script = "return navigator.platform;")
    private static native String system();
}
