package org.plyscope.coach;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.plyscope.notation.TraceEvent;
import org.plyscope.search.Budget;
import org.plyscope.tree.SearchTree;

/**
 * A program's search beside the right one, which takes over its order of moves, its scores and its conventions. So the
 * two agree step for step until they part.
 *
 * @param step the first step of the traced search that is wrong; its last step, if none is
 */
public record SideBySide(SearchTree traced, SearchTree right, int step) {
    static SideBySide of(Reading reading, List<TraceEvent> events, Budget budget) {
        Copyist copyist = new Copyist(new Tape(reading, budget));
        Walk walk = new Walk(reading, events, copyist);
        boolean isCorrect = walk.run(Integer.MAX_VALUE).isEmpty();
        SearchTree traced = copyist.tape.finish();
        SearchTree right = isCorrect ? traced : new RightSearch(reading, walk, traced, budget).run();
        return new SideBySide(traced, right, Math.min(copyist.wrongStep, traced.steps()));
    }

    private static final class Copyist implements Walk.Observer {
        private final Tape tape;
        private int wrongStep = Integer.MAX_VALUE;

        Copyist(Tape tape) {
            this.tape = tape;
        }

        @Override
        public void entered(CallFrame node, int move) {
            tape.enter(node, move);
        }

        @Override
        public void slipped(TraceEvent event) {
            // An update is on the tape as soon as the child has returned.
            wrongStep = tape.steps() + (event instanceof TraceEvent.Update ? 0 : 1);
        }

        @Override
        public void stopped(Branch node) {
            tape.stop(node.frame, node.movesLeft());
        }

        @Override
        public void left(Branch node, double value, @Nullable CallFrame parent) {
            tape.leave(node.frame, node.position, value, parent);
        }
    }
}
