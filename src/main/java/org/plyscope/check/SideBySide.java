package org.plyscope.check;

import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.check.calls.Call;
import org.plyscope.check.judge.Hypothesis;
import org.plyscope.check.judge.Observer;
import org.plyscope.check.judge.OpenNode;
import org.plyscope.check.judge.TraceJudge;
import org.plyscope.check.trace.TraceEvent;
import org.plyscope.game.Position;
import org.plyscope.search.Budget;
import org.plyscope.search.Trait;
import org.plyscope.teach.mistake.CallFrame;
import org.plyscope.tree.SearchTree;
import org.plyscope.view.replay.Replay;

/**
 * A program's search beside the right one, which takes over its order of moves, its scores and its conventions. So the
 * two agree step for step until they part.
 *
 * @param step the first step of the traced search that is wrong; its last step, if none is
 * @param showsAllMoves whether the moves that the program did not print are known
 */
public record SideBySide(SearchTree traced, SearchTree right, int step, boolean showsAllMoves) {
    static SideBySide of(Hypothesis hypothesis, Budget budget) {
        Position root = hypothesis.root() instanceof Call call
                ? call.pictured(hypothesis.algorithm().has(Trait.MOVERS_SIDE))
                : hypothesis.root();
        Copyist copyist = new Copyist(hypothesis, new FrameRecorder(hypothesis, root, budget));
        TraceJudge judge = new TraceJudge(hypothesis, copyist);
        boolean isCorrect = judge.run(Integer.MAX_VALUE).isEmpty();
        SearchTree traced = copyist.frames.finish();
        SearchTree right = isCorrect
                ? traced
                : new RightSearch(hypothesis, judge, traced, new FrameRecorder(hypothesis, root, budget)).run();
        return new SideBySide(
                traced,
                right,
                Math.min(copyist.wrongStep, traced.steps()),
                hypothesis.tracedGame().hasRules()
                        && hypothesis.tracedGame().hidden().isEmpty());
    }

    private static final class Copyist implements Observer {
        private final Hypothesis hypothesis;
        private final FrameRecorder frames;
        private int wrongStep = Integer.MAX_VALUE;

        Copyist(Hypothesis hypothesis, FrameRecorder frames) {
            this.hypothesis = hypothesis;
            this.frames = frames;
        }

        @Override
        public void entered(CallFrame node, int move) {
            frames.enter(node, move);
        }

        @Override
        public void slipped(TraceEvent event) {
            // An update is recorded as soon as the child has returned.
            wrongStep = frames.steps() + (event instanceof TraceEvent.Update ? 0 : 1);
        }

        @Override
        public void stopped(OpenNode node) {
            frames.stop(node.frame(), hypothesis.inDueOrder(node.movesLeft()));
        }

        @Override
        public void left(OpenNode node, double value, @Nullable CallFrame parent) {
            frames.leave(node.frame(), node.position(), value, parent);
        }
    }

    /** Shows both with a verdict: in the given lesson, unless the trace turned out to start from another position. */
    public LessonReplay in(@Nullable Lesson given, String verdict) {
        Position root = right.rootPosition();
        Lesson lesson = given != null && given.position().equals(root)
                ? given.withSearch(right.plan()).comparedWith(null)
                : Lesson.of(root, right.plan()).fitted();
        return LessonReplay.of(
                lesson, Replay.ofTrace(traced, right, step, new Replay.Finding(verdict, showsAllMoves), lesson.look()));
    }
}
