package org.plyscope.catalog.lesson;

import java.util.List;
import java.util.stream.IntStream;
import org.plyscope.game.Position;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.input.tree.TreeWalks;
import org.plyscope.search.Budget;
import org.plyscope.search.MonteCarloPlan;
import org.plyscope.text.InputException;
import org.plyscope.tree.MonteCarloTree;

/** Runs Monte Carlo tree search on a lesson's position, or says why that cannot be done. */
public final class MonteCarloRuns {
    private MonteCarloRuns() {}

    /** Throws an InputException if the search cannot follow the position, or its given results run out. */
    public static MonteCarloTree record(Position root, MonteCarloPlan plan, Budget budget) {
        checkFollows(root, plan);
        return InputException.checked(() -> MonteCarloTree.record(withRoomToGrow(root, plan), plan, budget));
    }

    public static boolean fits(Position root, MonteCarloPlan plan) {
        return InputException.refusalOf(() -> checkFollows(root, plan)).isEmpty();
    }

    static void checkFollows(Position root, MonteCarloPlan plan) {
        InputException.checked(() -> {
            plan.checkFits(root);
            return plan;
        });
        InputException.refuseIf(
                Leaves.haveCounts(root) && plan.playouts().isEmpty(),
                "a tree with counts has no game to play out, so it needs the playouts' results, as in --playouts 1,0");
    }

    /** The game goes on below the edge of a tree with counts, and a node there never runs out of new moves. */
    private static Position withRoomToGrow(Position root, MonteCarloPlan plan) {
        if (!Leaves.haveCounts(root)) {
            return root;
        }
        Leaves typed = Leaves.of(root);
        return new TreePosition(
                TreeWalks.upwards(
                        typed.tree(),
                        (old, made) -> old.isLeaf() ? withUnknownMoves(old, typed.label(old), plan) : made),
                root.turn());
    }

    /** Each new child takes one of the given results, so these are more than it can ever get. */
    private static TreeNode withUnknownMoves(TreeNode edge, String label, MonteCarloPlan plan) {
        List<TreeNode> unknown = IntStream.rangeClosed(1, plan.playouts().size() + 1)
                .mapToObj(number -> TreeNode.leaf(label + "." + number, 0).withEnd(TreeNode.End.UNFINISHED))
                .toList();
        return TreeNode.inner(edge.name().orElse(null), unknown)
                .withCounts(edge.counts().orElseThrow());
    }
}
