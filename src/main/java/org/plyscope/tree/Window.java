package org.plyscope.tree;

import org.plyscope.game.Player;

/** The values that can still matter at a node: those between α and β. */
public record Window(double alpha, double beta) {
    /** The root's window. */
    public static final Window FULL = new Window(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

    /** Returns the window from the other player's side: (−β, −α). */
    public Window flipped() {
        return new Window(0.0 - beta, 0.0 - alpha);
    }

    /** Returns what a player is already sure of: α for MAX, β for MIN. */
    public double boundOf(Player player) {
        return player == Player.MAX ? alpha : beta;
    }

    /** Returns whether no number lies between α and β, though they differ. */
    public boolean isNull() {
        return alpha < beta && Math.nextUp(alpha) == beta;
    }
}
