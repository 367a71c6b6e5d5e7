package org.plyscope.jvm;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/** Reading or searching a tree of 1,000 levels can take more stack than an ordinary thread has. */
public final class DeepStack {
    private static final long STACK_BYTES = 32 << 20;

    /** They are used again, since marking a class reads thousands of times. */
    private static final Executor THREADS = Executors.newCachedThreadPool(DeepStack::newThread);

    private DeepStack() {}

    /** Makes a thread with a large stack, which does not keep the program from ending. */
    public static Thread newThread(Runnable task) {
        Thread thread = new Thread(null, task, "plyscope-deep", STACK_BYTES);
        thread.setDaemon(true);
        return thread;
    }

    /** Gives a job a thread of its own, so that it never queues behind one that is being cancelled. */
    public static void start(Runnable job) {
        newThread(job).start();
    }

    /** Does some work on a thread with a large stack, and returns or throws what it does. */
    public static <T> T call(Supplier<T> work) {
        try {
            return CompletableFuture.supplyAsync(work, THREADS).join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
