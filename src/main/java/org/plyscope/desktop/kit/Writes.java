package org.plyscope.desktop.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.model.Activity;
import org.plyscope.app.model.Notice;
import org.plyscope.app.model.Signal;
import org.plyscope.app.model.Threads;
import org.plyscope.app.model.Worker;
import org.plyscope.search.Budget;
import org.plyscope.text.Words;

/** The saves and exports that are running. Each has a worker of its own, so that nothing takes its place. */
public final class Writes implements Activity {

    /** One running write, as its own thread sees it. */
    public static final class Job {
        private final String label;
        private final Budget budget = new Budget();
        private volatile String done = "";
        private @Nullable Thread thread;
        private volatile boolean isCancelled;

        private Job(String label) {
            this.label = label;
        }

        public Budget budget() {
            return budget;
        }

        /** Tells how far the work has come, and ends it if it was cancelled. */
        public void progress(int parts, int total) {
            if (isCancelled) {
                throw new CancellationException();
            }
            done = " " + Words.count(parts) + " of " + Words.count(total);
        }

        private <T> T run(Function<Job, T> work) {
            synchronized (this) {
                if (isCancelled) {
                    throw new CancellationException();
                }
                thread = Thread.currentThread();
            }
            try {
                return work.apply(this);
            } finally {
                synchronized (this) {
                    thread = null;
                }
            }
        }

        private synchronized void cancel() {
            isCancelled = true;
            budget.cancel();
            if (thread != null) {
                thread.interrupt();
            }
        }
    }

    private final Threads threads;
    private final Signal changed = new Signal();
    private final List<Job> running = new ArrayList<>();
    private @Nullable Notice failure;

    public Writes(Threads threads) {
        this.threads = threads;
    }

    /** Starts a job, such as "Writing tree.pdf". Whatever happens to it, either {@code done} or {@code failed} hears of it. */
    public <T> void start(String label, Function<Job, T> work, Consumer<T> done, Consumer<String> failed) {
        Job job = new Job(label);
        Worker worker = new Worker(threads);
        running.add(job);
        worker.changed().listen(() -> {
            if (!worker.isBusy() && running.remove(job)) {
                failed.accept("It met a fault of the program.");
            }
            changed.fire();
        });
        worker.start(
                label,
                unused -> job.run(work),
                result -> end(job, () -> done.accept(result)),
                why -> end(job, () -> failed.accept(why)));
    }

    /** Keeps a failure in sight until it is closed, since the user may have turned to something else. */
    public void fail(String why) {
        failure = Notice.problem(failure == null ? why : failure.text() + " – " + Words.capital(why));
        changed.fire();
    }

    public boolean isBusy() {
        return !running.isEmpty();
    }

    @Override
    public Signal changed() {
        return changed;
    }

    @Override
    public Optional<String> progress() {
        return running.stream().map(job -> job.label + "…" + job.done).reduce((one, next) -> one + "   " + next);
    }

    /** Each job still tells how it ended, as it may have been too far along to stop. */
    @Override
    public void cancel() {
        running.forEach(Job::cancel);
    }

    @Override
    public Optional<Notice> notice() {
        return Optional.ofNullable(failure);
    }

    @Override
    public void closeNotice() {
        failure = null;
        changed.fire();
    }

    private void end(Job job, Runnable outcome) {
        running.remove(job);
        outcome.run();
    }
}
