package org.plyscope.ui.edit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import org.plyscope.game.TreePosition;
import org.plyscope.notation.Lesson;
import org.plyscope.notation.LessonReader;
import org.plyscope.notation.LessonWriter;
import org.plyscope.notation.Options;
import org.plyscope.search.Budget;
import org.plyscope.ui.model.Notice;
import org.plyscope.ui.model.Replay;
import org.plyscope.ui.model.Threads;
import org.plyscope.ui.model.Workbench;

/** A workbench without a screen, whose background work runs when a test says so. */
final class Desk {
    private final Deque<Runnable> jobs = new ArrayDeque<>();
    final Workbench bench;
    final Edits edits;

    Desk(String file) {
        this(LessonReader.read(file, Options.NONE));
    }

    Desk(Lesson lesson) {
        bench = new Workbench(new Threads(jobs::add, jobs::add), Replay.record(lesson, null, new Budget()));
        edits = new Edits(bench);
    }

    <D extends Draft<?>> D following(D draft) {
        bench.changed().listen(draft::follow);
        return draft;
    }

    void finishWork() {
        while (!jobs.isEmpty()) {
            jobs.remove().run();
        }
    }

    void make(List<Integer> path, Function<TreePosition, TreeChange> change) {
        new TreeEdits(edits).make(path, change);
        finishWork();
    }

    String written() {
        return LessonWriter.position(bench.playhead().replay().lesson().position());
    }

    String notice() {
        return bench.notice().map(Notice::text).orElse("");
    }
}
