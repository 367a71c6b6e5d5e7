package org.plyscope.app.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.plyscope.search.Budget;

class WorkerTest {
    private final Deque<Runnable> jobs = new ArrayDeque<>();
    private final Worker worker = new Worker(new Threads(jobs::add, jobs::add));
    private final List<String> advice = new ArrayList<>();

    private void start(Runnable failing) {
        worker.start(
                "Working",
                budget -> {
                    failing.run();
                    return "";
                },
                done -> {},
                advice::add);
        jobs.remove().run();
    }

    @Test
    void anUnforeseenErrorIsNoAdviceAndFreesTheWorker() {
        List<Runnable> faults = List.of(
                () -> {
                    throw new NoClassDefFoundError("a/Library");
                },
                () -> {
                    throw new IllegalArgumentException("a bug");
                });
        for (Runnable fault : faults) {
            start(fault);
            assertThatThrownBy(jobs.remove()::run).hasCause(catchThrowable(fault::run));
            assertThat(worker.isBusy()).isFalse();
        }
        assertThat(advice).isEmpty();
    }

    @Test
    void aLimitAdvisesTheWindowsOwnWayToSetADepth() {
        start(() -> new Budget(1).check(2, "The search"));
        jobs.remove().run();
        assertThat(advice)
                .singleElement()
                .asString()
                .contains("limit of 1 nodes", "Options › Depth")
                .doesNotContain("--depth");
    }
}
