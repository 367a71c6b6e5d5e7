package org.plyscope.cli;

import java.io.PrintWriter;
import java.util.Timer;
import java.util.TimerTask;
import java.util.function.Supplier;

/** A line on the terminal that tells how far some work has come. Quick work ends before it appears. */
final class Progress {
    private static final long DELAY_MILLIS = 500;
    private static final long PERIOD_MILLIS = 100;

    private final Timer timer = new Timer("progress", true);
    private final PrintWriter err;
    private int width;
    private boolean erased;

    Progress(Supplier<String> line, PrintWriter err) {
        this.err = err;
        TimerTask tick = new TimerTask() {
            @Override
            public void run() {
                show(line.get());
            }
        };
        timer.schedule(tick, DELAY_MILLIS, PERIOD_MILLIS);
    }

    private synchronized void show(String line) {
        if (!erased) {
            width = Math.max(width, line.length());
            err.print("\r" + line + " ".repeat(width - line.length()));
            err.flush();
        }
    }

    synchronized void erase() {
        timer.cancel();
        erased = true;
        if (width > 0) {
            err.print("\r" + " ".repeat(width) + "\r");
            err.flush();
        }
    }
}
