package org.plyscope.ui.model;

import java.util.concurrent.Executor;

/** Where long work runs, and where its result is handed back. Tests pass queues that they run by hand. */
public record Threads(Executor background, Executor foreground) {
    /** Room for a tree of the greatest depth, whatever the platform's default stack is. */
    private static final long STACK_BYTES = 16 << 20;

    /** Gives each job a thread of its own, so that a new one never queues behind one that is being cancelled. */
    public static Threads handingBackTo(Executor foreground) {
        return new Threads(
                job -> {
                    Thread thread = new Thread(null, job, "plyscope-worker", STACK_BYTES);
                    thread.setDaemon(true);
                    thread.start();
                },
                foreground);
    }
}
