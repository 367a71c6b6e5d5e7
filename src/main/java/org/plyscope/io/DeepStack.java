package org.plyscope.io;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/** A tree of 1,000 levels takes several calls a level to read, which is more than an ordinary thread's stack holds. */
public final class DeepStack {
    private static final long STACK_BYTES = 32 << 20;

    /** They are used again, since marking a class reads thousands of times. */
    private static final Executor READERS = Executors.newCachedThreadPool(task -> {
        Thread reader = new Thread(null, task, "reader", STACK_BYTES);
        reader.setDaemon(true);
        return reader;
    });

    private DeepStack() {}

    /** Does some work on a thread with a large stack, and returns or throws what it does. */
    public static <T> T call(Supplier<T> work) {
        try {
            return CompletableFuture.supplyAsync(work, READERS).join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
