package org.plyscope.app.model;

import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.plyscope.input.Question;
import org.plyscope.search.Budget;
import org.plyscope.search.LimitException;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;

/** Does one job at a time in the background. A newer job replaces an older one, whose result is never handed back. */
public final class Worker {
    /** The refusal of a job that was stopped. */
    public static final String CANCELLED = "Cancelled.";

    private final Threads threads;
    private final Signal changed = new Signal();
    private @Nullable Budget running;
    private String label = "";

    public Worker(Threads threads) {
        this.threads = threads;
    }

    /** Fires when a job starts, ends or is cancelled. */
    public Signal changed() {
        return changed;
    }

    /**
     * Starts a job, such as "Searching". Bad input or a passed limit goes to {@code refused}, as a message for the user.
     * Any other failure is thrown on the foreground thread.
     */
    public <T> void start(String jobLabel, Function<Budget, T> job, Consumer<T> done, Consumer<String> refused) {
        start(jobLabel, job, done, refused, question -> refused.accept(question.asked()));
    }

    /** The same for a job whose question can be answered. */
    public <T> void start(
            String jobLabel,
            Function<Budget, T> job,
            Consumer<T> done,
            Consumer<String> refused,
            Consumer<Question> asked) {
        if (running != null) {
            running.cancel();
        }
        Budget budget = new Budget();
        running = budget;
        label = jobLabel;
        threads.background().execute(() -> {
            Runnable outcome = attempt(job, budget, done, refused, asked);
            threads.foreground().execute(() -> finish(budget, outcome));
        });
        changed.fire();
    }

    public void cancel() {
        if (running != null) {
            running.cancel();
            running = null;
            changed.fire();
        }
    }

    /** Runs an action once the present job has ended, whatever comes of it; or now, if there is none. */
    void whenIdle(Runnable action) {
        if (!isBusy()) {
            action.run();
            return;
        }
        changed.listen(new Runnable() {
            @Override
            public void run() {
                if (!isBusy()) {
                    changed.forget(this);
                    action.run();
                }
            }
        });
    }

    public boolean isBusy() {
        return running != null;
    }

    /** Such as "Searching… 1,204,000 nodes". */
    public String progress() {
        long nodes = running == null ? 0 : running.progress() / 1_000 * 1_000;
        return label + "…" + (nodes > 0 ? " " + Words.count(nodes) + " nodes" : "");
    }

    private void finish(Budget budget, Runnable outcome) {
        if (budget.equals(running)) {
            running = null;
            try {
                outcome.run();
            } finally {
                changed.fire();
            }
        }
    }

    private static <T> Runnable attempt(
            Function<Budget, T> job,
            Budget budget,
            Consumer<T> done,
            Consumer<String> refused,
            Consumer<Question> asked) {
        try {
            T result = job.apply(budget);
            return () -> done.accept(result);
        } catch (Question e) {
            return () -> asked.accept(e);
        } catch (InputException e) {
            return () -> refused.accept(e.withSpot());
        } catch (LimitException e) {
            return () -> refused.accept(inWindow(e));
        } catch (CancellationException e) {
            return () -> refused.accept(CANCELLED);
        } catch (OutOfMemoryError e) {
            return () -> refused.accept(inWindow(LimitException.heap("This")));
        } catch (RuntimeException | Error e) {
            return () -> {
                throw new IllegalStateException(e);
            };
        }
    }

    /** A limit's message, with the way to set a depth in the window. */
    public static String inWindow(LimitException passed) {
        return (passed.limit() + " " + passed.advice("Options › Depth, or “depth: 6” above a typed position")).strip();
    }
}
