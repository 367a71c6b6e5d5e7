package org.plyscope.desktop.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.plyscope.app.model.Threads;
import org.plyscope.app.model.Worker;
import org.plyscope.io.AtomicFile;
import org.plyscope.jvm.DeepStack;

class WritesTest {
    private final BlockingQueue<Runnable> results = new LinkedBlockingQueue<>();
    private final Writes writes = new Writes(new Threads(DeepStack::start, results::add));
    private final List<String> heard = new ArrayList<>();

    @Test
    void aCancelledWriteLeavesTheFileAsItWas(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve("a.txt"), "old");
        Semaphore halfway = new Semaphore(0);
        Semaphore cancelled = new Semaphore(0);
        writes.start(
                "Writing a.txt",
                job -> {
                    AtomicFile.write(file, out -> {
                        job.progress(1_000, 2_000);
                        halfway.release();
                        cancelled.acquireUninterruptibly();
                    });
                    return "written";
                },
                heard::add,
                heard::add);
        halfway.acquire();
        assertThat(writes.progress()).contains("Writing a.txt… 1,000 of 2,000");
        writes.cancel();
        cancelled.release();
        results.take().run();
        assertThat(heard).containsExactly(Worker.CANCELLED);
        assertThat(writes.isBusy()).isFalse();
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("a.txt");
    }

    @Test
    void anUnforeseenFaultEndsTheWriteToo() throws Exception {
        writes.<String>start(
                "Writing",
                job -> {
                    throw new ArithmeticException();
                },
                heard::add,
                heard::add);
        assertThatThrownBy(results.take()::run).hasCauseInstanceOf(ArithmeticException.class);
        assertThat(heard).containsExactly("It met a fault of the program.");
    }
}
