package org.plyscope.view.explain.step;

import java.util.List;
import org.plyscope.game.Position;
import org.plyscope.game.TreePosition;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.View;

/** The tuples of a tree that has a utility for each player. A record holds only the mover's entry of each. */
public final class UtilityTuples {
    private UtilityTuples() {}

    /** The tuple of a leaf; nothing for any other position. */
    public static List<Double> of(Position position) {
        return position instanceof TreePosition typed ? typed.node().tuple() : List.of();
    }

    /** The tuple that a visit holds or has returned by now; nothing, if it has none yet. */
    public static List<Double> held(View view, int visit) {
        int leaf = visit;
        while (view.bestChild(leaf) != SearchTree.NONE) {
            leaf = view.bestChild(leaf);
        }
        return view.isDone(leaf) ? of(view.tree().position(leaf).orElseThrow()) : List.of();
    }

    /** The entry of whoever moves this many plies below the root, from 0. */
    public static int entry(Position root, int ply) {
        Position leaf = root;
        while (!leaf.isOver()) {
            leaf = leaf.play(leaf.moves()[0]);
        }
        return ply % of(leaf).size();
    }

    /** {@code player 2}. */
    public static String player(Position root, int ply) {
        return "player " + (entry(root, ply) + 1);
    }
}
