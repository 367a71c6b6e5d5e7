package org.plyscope.web.kit;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Executor;
import org.teavm.jso.browser.Window;

/**
 * The page's background, which is only a later turn of its one thread. A sign of work is put up a frame before. The style
 * sheet shows it after a moment and keeps it moving, which a browser does even while the script is busy.
 */
public final class Jobs implements Executor {
    /** A hidden page gets no frames. */
    private static final int LONGEST_WAIT_MILLIS = 50;

    private final Queue<Runnable> waiting = new ArrayDeque<>();

    @Override
    public void execute(Runnable job) {
        waiting.add(job);
        Dom.body().setAttribute("aria-busy", "true");
        Window.requestAnimationFrame(time -> Window.setTimeout(this::runAll, 0));
        Window.setTimeout(this::runAll, LONGEST_WAIT_MILLIS);
    }

    /** Does all that waits, and all that comes of it. */
    public void runAll() {
        try {
            while (!waiting.isEmpty()) {
                waiting.remove().run();
            }
        } finally {
            Dom.body().setAttribute("aria-busy", String.valueOf(!waiting.isEmpty()));
        }
    }
}
