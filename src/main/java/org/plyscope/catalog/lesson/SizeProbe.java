package org.plyscope.catalog.lesson;

import java.util.List;
import org.plyscope.catalog.Games;
import org.plyscope.game.Position;
import org.plyscope.search.Budget;
import org.plyscope.search.SearchListener;
import org.plyscope.search.SearchPlan;

/** Tells quickly that a game is far too large for its searches. To let each reach its limit takes many times as long. */
public final class SizeProbe {
    private static final int TRIAL_NODES = Budget.MAX_NODES / 40;

    /** A search that has finished no node this near the root has thousands of times its work still ahead. */
    private static final int NEAR_THE_ROOT = 12;

    private SizeProbe() {}

    /**
     * Whether a game without a horizon ends in no search's short trial, and alpha-beta has hardly begun when it reaches its
     * limit. The trials find the quick wins, at which some searches stop and alpha-beta does not.
     */
    public static boolean areHopeless(Position root, List<SearchPlan> plans) {
        SearchPlan usual = plans.get(0).withAlgorithm(Searches.usualFor(root));
        if (usual.hasDepth()
                || Games.of(root).pliesLeft(root).isPresent()
                || plans.stream().anyMatch(plan -> Searches.finishes(root, plan, new Budget(TRIAL_NODES)))) {
            return false;
        }
        Headway headway = new Headway();
        return !Searches.finishes(root, usual, headway, new Budget()) && headway.highestFinished > NEAR_THE_ROOT;
    }

    private static final class Headway implements SearchListener {
        private int depth;
        private int highestFinished = Integer.MAX_VALUE;

        @Override
        public void enter(int move, double alpha, double beta) {
            depth++;
        }

        @Override
        public void score(double value) {
            highestFinished = Math.min(highestFinished, --depth);
        }
    }
}
