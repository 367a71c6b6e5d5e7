package org.plyscope.teach.play;

import org.plyscope.catalog.lesson.Searches;
import org.plyscope.game.Position;
import org.plyscope.game.TreeNode;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.SearchPlan;

/** How far a search can look without making anyone wait. It counts nodes, so every machine gives the same answer. */
public final class SensibleDepth {
    /** Enough for minimax on the empty tic-tac-toe board, under both rules. */
    private static final int NODES_TO_SOLVE = 1_000_000;

    private static final int NODES_TO_A_HORIZON = 150_000;

    private SensibleDepth() {}

    /** Returns a depth that suits every search, since it suits minimax. */
    public static int of(Position root, Budget budget) {
        return of(root, SearchPlan.of(Algorithm.MINIMAX), budget);
    }

    /**
     * Returns a depth for this search, whose own depth is ignored. It is {@link SearchPlan#NO_DEPTH} if the search
     * reaches the end of the game in a moment, or if the game has no estimates.
     */
    public static int of(Position root, SearchPlan plan, Budget budget) {
        int deepest = SearchPlan.NO_DEPTH;
        if (Searches.finishes(root, plan.withDepth(deepest), budget.atMost(NODES_TO_SOLVE))) {
            return deepest;
        }
        for (int depth = 1; depth <= TreeNode.MAX_HEIGHT; depth++) {
            if (root.hasEstimates(depth)) {
                if (!Searches.finishes(root, plan.withDepth(depth), budget.atMost(NODES_TO_A_HORIZON))) {
                    return depth == 1 ? depth : deepest;
                }
                deepest = depth;
            }
        }
        return deepest;
    }
}
