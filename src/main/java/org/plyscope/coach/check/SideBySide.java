package org.plyscope.coach.check;

import org.jspecify.annotations.Nullable;
import org.plyscope.coach.judge.Observer;
import org.plyscope.coach.judge.OpenNode;
import org.plyscope.coach.judge.Reading;
import org.plyscope.coach.judge.TraceJudge;
import org.plyscope.coach.mistake.CallFrame;
import org.plyscope.game.Position;
import org.plyscope.lesson.Lesson;
import org.plyscope.notation.trace.TraceEvent;
import org.plyscope.search.Budget;
import org.plyscope.tree.SearchTree;

/**
 * A program's search beside the right one, which takes over its order of moves, its scores and its conventions. So the
 * two agree step for step until they part.
 *
 * @param step the first step of the traced search that is wrong; its last step, if none is
 */
public record SideBySide(SearchTree traced, SearchTree right, int step) {
    static SideBySide of(Reading reading, Budget budget) {
        Copyist copyist = new Copyist(reading, budget);
        TraceJudge judge = new TraceJudge(reading, copyist);
        boolean isCorrect = judge.run(Integer.MAX_VALUE).isEmpty();
        SearchTree traced = copyist.frames.finish();
        SearchTree right = isCorrect ? traced : new RightSearch(reading, judge, traced, budget).run();
        return new SideBySide(traced, right, Math.min(copyist.wrongStep, traced.steps()));
    }

    private static final class Copyist implements Observer {
        private final Reading reading;
        private final FrameRecorder frames;
        private int wrongStep = Integer.MAX_VALUE;

        Copyist(Reading reading, Budget budget) {
            this.reading = reading;
            frames = new FrameRecorder(reading, budget);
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
            frames.stop(node.frame(), reading.inDueOrder(node.movesLeft()));
        }

        @Override
        public void left(OpenNode node, double value, @Nullable CallFrame parent) {
            frames.leave(node.frame(), node.position(), value, parent);
        }
    }

    /** The lesson to show it in: the given one, unless the trace turned out to start from another position. */
    public Lesson lessonLike(@Nullable Lesson given) {
        Position root = right.rootPosition();
        return given != null && given.position().equals(root)
                ? given.withSearch(right.plan())
                : Lesson.of(root, right.plan());
    }
}
