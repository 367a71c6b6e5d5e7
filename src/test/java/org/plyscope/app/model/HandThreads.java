package org.plyscope.app.model;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Random;

/** Background and foreground work that waits in queues until a test runs it, in any order that it likes. */
public final class HandThreads {
    private final List<Runnable> background = new ArrayList<>();
    private final Queue<Runnable> foreground = new ArrayDeque<>();

    public Threads threads() {
        return new Threads(background::add, foreground::add);
    }

    /** Runs one piece of work, if there is any: any background job, or the oldest result. */
    public void runOne(Random random) {
        if (!background.isEmpty() && (foreground.isEmpty() || random.nextBoolean())) {
            background.remove(random.nextInt(background.size())).run();
        } else if (!foreground.isEmpty()) {
            foreground.remove().run();
        }
    }

    /** Drops all work, as the program's end does. */
    public void stop() {
        background.clear();
        foreground.clear();
    }

    public void runBackground() {
        while (!background.isEmpty()) {
            background.remove(0).run();
        }
    }

    public void runAll() {
        while (!background.isEmpty() || !foreground.isEmpty()) {
            runOne(new Random(0));
        }
    }
}
