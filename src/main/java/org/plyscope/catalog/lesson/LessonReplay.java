package org.plyscope.catalog.lesson;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.Position;
import org.plyscope.search.Budget;
import org.plyscope.search.MonteCarloPlan;
import org.plyscope.search.SearchPlan;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.Timeline;
import org.plyscope.view.replay.Replay;

/** A lesson whose searches have run. Here the two wings meet: what was read gets its game's look. */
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
        MonteCarloPlan monteCarlo = lesson.monteCarlo();
        List<SearchTree> searches = lesson.plans().stream().map(recorder).toList();
        Replay replay = monteCarlo != null
                ? Replay.of(
                        MonteCarloRuns.record(lesson.position(), monteCarlo, budget),
                        searches.isEmpty() ? null : searches.get(0),
                        lesson.look(),
                        budget)
                : Replay.of(
                        searches.size() == 1
                                ? Timeline.of(searches.get(0))
                                : Timeline.of(searches.get(1), searches.get(0)),
                        lesson.look());
        return replay.with(introduction(lesson));
    }

    /** A lesson with a replay that was made elsewhere, such as that of another program's search. */
    public static LessonReplay of(Lesson lesson, Replay replay) {
        return new LessonReplay(lesson, replay.with(introduction(lesson)).prepared());
    }

    private static Replay.Introduction introduction(Lesson lesson) {
        // A bundled note speaks of its own search, and would be untrue of another.
        boolean isOfAnother = Examples.noted(lesson)
                .filter(example -> (example.monteCarlo() == null) != (lesson.monteCarlo() == null)
                        || example.search().algorithm() != lesson.search().algorithm())
                .isPresent();
        return new Replay.Introduction(lesson.title(), isOfAnother ? "" : lesson.note(), lesson.step());
    }
}
