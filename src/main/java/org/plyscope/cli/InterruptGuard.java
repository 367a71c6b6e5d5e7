package org.plyscope.cli;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets a command finish after Ctrl+C. That key reaches both a student's program and Plyscope, and is how she leaves her
 * game; what she played until then is still to be checked.
 */
final class InterruptGuard {
    private static final int PATIENCE_SECONDS = 60;

    private final Thread command = Thread.currentThread();
    private final Thread hook = new Thread(this::hold, "interrupt guard");
    private final CompletableFuture<Integer> status = new CompletableFuture<>();
    private volatile @Nullable Process program;
    private volatile BooleanSupplier isWritingItsTrace = () -> false;

    /** From now on, Java does not end before {@link #finish}. */
    void watch(Process started, BooleanSupplier isWriting) {
        isWritingItsTrace = isWriting;
        program = started;
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /** The command has said all, and would exit with this status. */
    void finish(int exitStatus) {
        status.complete(exitStatus);
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException alreadyEnding) {
            // The hook runs, and takes it from here.
        }
    }

    private void hold() {
        try {
            Process running = program;
            // A signal that was sent to Plyscope alone has not ended the program.
            if (running != null && !running.waitFor(1, TimeUnit.SECONDS)) {
                running.destroy();
                // Python cannot heed a signal while it waits in a library, such as in an idle window of tkinter.
                if (!running.waitFor(2, TimeUnit.SECONDS)
                        && !(isWritingItsTrace.getAsBoolean() && running.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS))) {
                    running.descendants().forEach(ProcessHandle::destroyForcibly);
                    running.destroyForcibly();
                }
            }
            int exitStatus = status.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
            // A refusal is printed after the command has thrown it.
            command.join(500);
            Runtime.getRuntime().halt(exitStatus);
        } catch (InterruptedException | ExecutionException | TimeoutException e) {
            Runtime.getRuntime().halt(Main.REFUSED);
        }
    }
}
