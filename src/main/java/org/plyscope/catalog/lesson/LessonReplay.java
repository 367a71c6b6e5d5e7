package org.plyscope.catalog.lesson;

import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.Position;
import org.plyscope.search.Budget;
import org.plyscope.search.SearchPlan;
import org.plyscope.tree.SearchTree;
import org.plyscope.view.replay.Replay;

/** A lesson whose searches have run. Its replay draws the position in the look of its game. */
public record LessonReplay(Lesson lesson, Replay replay) {
    /** Runs a lesson's searches. One that the earlier replay already holds is not run again. */
    public static LessonReplay record(Lesson lesson, @Nullable Replay earlier, Budget budget) {
        Position root = lesson.position();
        Replay replay = recordWith(
                lesson,
                plan -> Optional.ofNullable(earlier)
                        .flatMap(known -> known.recordOf(root, plan))
                        .orElseGet(() -> SearchTree.record(root, plan, budget)),
                budget);
        return new LessonReplay(lesson, replay.prepared());
    }

    /** The same, with the depth-first searches run by a recorder. */
    public static Replay recordWith(Lesson lesson, Function<SearchPlan, SearchTree> recorder, Budget budget) {
        lesson.checkFits();
        return lesson.main()
                .record(lesson.position(), lesson.with(), recorder, budget)
                .with(introduction(lesson));
    }

    /** A lesson with a replay that was made elsewhere, such as that of another program's search. */
    public static LessonReplay of(Lesson lesson, Replay replay) {
        return new LessonReplay(lesson, replay.with(introduction(lesson)).prepared());
    }

    private static Replay.Introduction introduction(Lesson lesson) {
        // A bundled note speaks of its own search, and would be untrue of another.
        boolean isOfAnother = Examples.noted(lesson)
                .filter(example -> !example.searchTitle().equals(lesson.searchTitle()))
                .isPresent();
        return new Replay.Introduction(lesson.title(), isOfAnother ? "" : lesson.note(), lesson.step());
    }
}
