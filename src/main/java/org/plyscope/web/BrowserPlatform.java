package org.plyscope.web;

import java.util.function.Supplier;
import org.plyscope.platform.Platform;
import org.plyscope.view.pen.Typeface;
import org.teavm.jso.JSBody;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;

/** The platform of the page. */
public final class BrowserPlatform implements Platform {
    /** A browser does not tell how much it allows. A phone's tab has about this much. */
    private static final long HEAP = 1L << 30;

    private final CanvasRenderingContext2D measuring = (CanvasRenderingContext2D)
            ((HTMLCanvasElement) HTMLDocument.current().createElement("canvas")).getContext("2d");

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
    public long heapLimit() {
        return HEAP;
    }

    @Override
    public long heapLeft() {
        return HEAP;
    }

    @Override
    public double textWidth(String face, double size, String text) {
        measuring.setFont(
                switch (Typeface.valueOf(face)) {
                    case PLAIN -> size + "px Inter, sans-serif";
                    case BOLD -> "600 " + size + "px Inter, sans-serif";
                    case CODE -> size + "px 'JetBrains Mono', monospace";
                });
        return measuring.measureText(text).getWidth();
    }

    @Override
    public boolean isMac() {
        return system().startsWith("Mac");
    }

    @JSBody(script = "return navigator.platform;")
    private static native String system();
}
