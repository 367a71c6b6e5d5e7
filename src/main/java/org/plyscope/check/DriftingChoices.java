package org.plyscope.check;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.plyscope.check.judge.Observer;
import org.plyscope.check.judge.OpenNode;
import org.plyscope.check.judge.TraceJudge;
import org.plyscope.search.Trait;
import org.plyscope.teach.mistake.CallFrame;

/** Follows a search whose values drift, to see whether a node picks a move that is worse by the leaves alone. */
final class DriftingChoices implements Observer {
    /** What an open node's children are worth without the drift, from its mover's side. */
    private static final class Worth {
        double best = Double.NEGATIVE_INFINITY;
        double picked = Double.NEGATIVE_INFINITY;
    }

    private final Deque<Worth> path = new ArrayDeque<>();
    private boolean isChanged;

    private DriftingChoices() {}

    /** With a window, values of different depths meet in a cutoff test, so the drift can always do harm. */
    static boolean areSound(CheckedSearch search) {
        DriftingChoices choices = new DriftingChoices();
        new TraceJudge(search.hypothesis(), choices).run(0);
        return search.isCorrect() && !search.hypothesis().algorithm().has(Trait.WINDOW) && !choices.isChanged;
    }

    @Override
    public void entered(CallFrame node, int move) {
        path.push(new Worth());
    }

    @Override
    public void left(OpenNode node, double value, @Nullable CallFrame parent) {
        Worth own = path.pop();
        isChanged |= own.picked < own.best;
        if (parent != null) {
            double worth = (node.frame().children().count() == 0 ? value : own.best)
                    * (parent.turn() == node.frame().turn() ? 1 : -1);
            Worth above = path.element();
            above.best = Math.max(above.best, worth);
            if (parent.children().count() == 1
                    || parent.children().last() > parent.children().bestBefore()) {
                above.picked = worth;
            }
        }
    }
}
