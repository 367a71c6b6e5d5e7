package org.plyscope.catalog.lesson;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
    private static final int MOST_POSITIONS_TO_MEASURE = 100_000;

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

    /** Whether every game is known to end within a depth, which then asks nothing of the search. */
    static boolean endsWithin(Position root, int depth) {
        if (root instanceof TreePosition typed) {
            return typed.node().height() <= depth;
        }
        Collection<Position> row = List.of(root);
        int seen = 0;
        for (int ply = 0; ply < depth && !row.isEmpty(); ply++) {
            Map<Object, Position> below = new HashMap<>();
            for (Position position : row) {
                for (int move : position.moves()) {
                    Position next = position.play(move);
                    below.put(next.key(), next);
                }
                if (++seen > MOST_POSITIONS_TO_MEASURE) {
                    return false;
                }
            }
            row = below.values();
        }
        return row.stream().allMatch(Position::isOver);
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
