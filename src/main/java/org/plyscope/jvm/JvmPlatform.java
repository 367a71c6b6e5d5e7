package org.plyscope.jvm;

import java.util.function.Supplier;
import org.plyscope.platform.Limits;
import org.plyscope.platform.Platform;
import org.plyscope.view.pen.Typeface;

/** The platform of the window, the commands and the library. */
public final class JvmPlatform implements Platform {
    @Override
    public <T> T withDeepStack(Supplier<T> work) {
        return DeepStack.call(work);
    }

    @Override
    public Limits limits() {
        return Limits.DESKTOP;
    }

    @Override
    public long heapLimit() {
        return Runtime.getRuntime().maxMemory();
    }

    @Override
    public long heapLeft() {
        Runtime runtime = Runtime.getRuntime();
        return runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory();
    }

    @Override
    public double textWidth(String face, double size, String text) {
        return Fonts.width(Typeface.valueOf(face), size, text);
    }

    @Override
    public boolean isMac() {
        return System.getProperty("os.name", "").startsWith("Mac");
    }
}
