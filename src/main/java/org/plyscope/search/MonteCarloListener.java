package org.plyscope.search;

import org.plyscope.game.Counts;
import org.plyscope.game.Player;

/** Hears what a Monte Carlo search does. Its nodes are numbered as they join the tree, from the root's 0. */
public interface MonteCarloListener {
    /**
     * A node is in the tree before the first iteration: the root, whose parent and move are −1, or one with given counts.
     *
     * @param side the player whose wins it counts
     */
    default void start(int parent, int move, Player side, Counts counts) {}

    /** UCB1 leads on to a node. */
    default void select(int node) {}

    /** A node gets a child for a move that it has not tried. */
    default void expand(int parent, int move, Player side) {}

    /** A random move is made below the tree. */
    default void playOut(int move) {}

    /** A result from 0 to 1, from MAX's side, goes up from a node to the root. That ends an iteration. */
    default void backUp(int node, double result) {}
}
