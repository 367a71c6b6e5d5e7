package org.plyscope.app.edit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Function;
import org.plyscope.app.edit.tree.TreeChange;
import org.plyscope.app.edit.tree.TreeEdits;
import org.plyscope.app.model.Notice;
import org.plyscope.app.model.Threads;
import org.plyscope.app.model.Workbench;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.game.TreePosition;
import org.plyscope.input.Options;
import org.plyscope.search.Budget;
import org.plyscope.text.NodePath;

/** A workbench without a screen, whose background work runs when a test says so. */
public final class EditDesk {
    private final Deque<Runnable> jobs = new ArrayDeque<>();
    public final Workbench bench;
    public final Edits edits;

    public EditDesk(String file) {
        this(LessonReader.read(file, Options.NONE));
    }

    public EditDesk(Lesson lesson) {
        bench = new Workbench(new Threads(jobs::add, jobs::add), LessonReplay.record(lesson, null, new Budget()));
        edits = new Edits(bench);
    }

    public <D extends Draft<?>> D following(D draft) {
        bench.changed().listen(draft::follow);
        return draft;
    }

    public void finishWork() {
        while (!jobs.isEmpty()) {
            jobs.remove().run();
        }
    }

    public void make(NodePath path, Function<TreePosition, TreeChange> change) {
        new TreeEdits(edits).make(path, change);
        finishWork();
    }

    public String written() {
        return LessonWriter.position(bench.lessonShown().position());
    }

    public String notice() {
        return bench.notice().map(Notice::text).orElse("");
    }
}
