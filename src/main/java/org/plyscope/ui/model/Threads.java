package org.plyscope.ui.model;

import java.util.concurrent.Executor;
import org.plyscope.jvm.DeepStack;

/** Where long work runs, and where its result is handed back. Tests pass queues that they run by hand. */
public record Threads(Executor background, Executor foreground) {

    /** Gives each job a thread of its own, so that a new one never queues behind one that is being cancelled. */
    public static Threads handingBackTo(Executor foreground) {
        return new Threads(job -> DeepStack.newThread(job).start(), foreground);
    }
}
