package org.plyscope.app.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.catalog.lesson.Searches;
import org.plyscope.game.Position;
import org.plyscope.game.TreeNode;
import org.plyscope.input.Key;
import org.plyscope.input.Question;
import org.plyscope.input.Warning;
import org.plyscope.search.Budget;
import org.plyscope.search.LimitException;
import org.plyscope.search.SearchPlan;
import org.plyscope.teach.play.SensibleDepth;
import org.plyscope.teach.whatif.Trial;
import org.plyscope.teach.whatif.WhatIf;
import org.plyscope.text.Words;
import org.plyscope.view.replay.Replay;

/**
 * A request whose searches have run.
 *
 * @param trial the value that the replay has in one leaf, if "What if?" is open
 * @param warnings those to show, since the lesson has just been read
 */
record FinishedRequest(
        History history,
        Replay replay,
        String remark,
        @Nullable Trial trial,
        List<Warning> warnings) {
    /** Runs the present lesson's searches. A trial goes on while its tree does, and starts if an unknown needs it. */
    static FinishedRequest of(
            History history, boolean mayLimitDepth, Replay earlier, @Nullable Trial open, Budget budget) {
        Lesson lesson = history.present().lesson();
        Lesson limited = mayLimitDepth ? withSensibleDepth(lesson, budget) : lesson;
        Position root = lesson.position();
        boolean goesOn = open != null
                && lesson.isDepthFirst()
                && open.whatIf().root().equals(root)
                && WhatIf.obstacle(root, lesson.search()).isEmpty();
        Trial trial;
        Replay replay;
        try {
            limited.plans().forEach(plan -> Searches.checkFollows(root, plan));
            trial = open != null && goesOn
                    ? Trial.of(root, lesson.search(), open.whatIf().leaf(), OptionalDouble.of(open.value()), budget)
                    : Trial.neededFor(root, lesson.search(), budget).orElse(null);
            replay = (trial != null ? trial.replay(lesson, budget) : LessonReplay.record(limited, earlier, budget))
                    .replay();
        } catch (LimitException passed) {
            throw new LimitException(Worker.inWindow(passed) + " The previous search is still shown.");
        }
        List<String> remarks = new ArrayList<>();
        if (!limited.equals(lesson)) {
            remarks.add("This game is too large to solve, so the search looks "
                    + limited.plans().get(0).depth() + " plies ahead; Options has other depths.");
        }
        if (trial == null && lesson.step() > replay.steps()) {
            remarks.add("There is no step " + Words.count(lesson.step()) + ", so the last one is shown.");
        }
        return new FinishedRequest(
                history.replaced(history.present().with(limited)), replay, String.join(" ", remarks), trial, List.of());
    }

    /** Opens "What if?" on a leaf of the present lesson. */
    static FinishedRequest ofTrial(History history, TreeNode leaf, Budget budget) {
        Lesson lesson = history.present().lesson();
        Trial first = Trial.of(lesson.position(), lesson.search(), leaf, leaf.value(), budget);
        return new FinishedRequest(history, first.replay(lesson, budget).replay(), "", first, List.of());
    }

    /** Takes a replay that was made elsewhere. */
    static FinishedRequest ofReplay(History history, LessonReplay made) {
        return new FinishedRequest(
                history.replaced(history.present().with(made.lesson())), made.replay(), "", null, List.of());
    }

    /** Its warnings; or else its remark, perhaps with the lesson's note; or nothing. */
    @Nullable
    Notice notice(boolean tellsNote, Consumer<Question.Answer> taker) {
        String text = (remark + " "
                        + (tellsNote && !replay.isOfTrace()
                                ? replay.introduction().note()
                                : ""))
                .strip();
        return !warnings.isEmpty() ? Notice.of(warnings, taker) : text.isEmpty() ? null : Notice.info(text);
    }

    /** This request, with what there is to say of a text that was just read. */
    FinishedRequest justRead() {
        Lesson lesson = history.present().lesson();
        return new FinishedRequest(
                history, replay, (lesson.understood() + " " + remark).strip(), trial, lesson.warnings());
    }

    FinishedRequest justLinked() {
        return new FinishedRequest(
                history, replay, remark, trial, history.present().lesson().warnings());
    }

    private static Lesson withSensibleDepth(Lesson lesson, Budget budget) {
        Position root = lesson.position();
        SearchPlan with = lesson.with();
        if (lesson.plans().isEmpty()
                || lesson.plans().get(0).hasDepth()
                || lesson.given().get(Key.DEPTH).equals(Optional.of(SearchPlan.NO_DEPTH))
                || lesson.game().pliesLeft(root).isPresent()) {
            return lesson;
        }
        if (!lesson.isDepthFirst() && with != null) {
            return lesson.comparedWith(with.withDepth(SensibleDepth.of(root, with, budget)));
        }
        int depth = SensibleDepth.of(root, lesson.search(), budget);
        if (with != null && !with.hasDepth()) {
            depth = Math.min(depth, SensibleDepth.of(root, with, budget));
            with = with.withDepth(depth);
        }
        return lesson.withSearch(lesson.search().withDepth(depth)).comparedWith(with);
    }
}
