package org.plyscope.game;

/** A node's counts in a Monte Carlo search: the wins of the player who moved into it, in so many playouts. */
public record Counts(double wins, int visits) {
    /** Those of a node that is new. */
    public static final Counts NONE = new Counts(0, 0);

    /** Returns the wins for each playout; 0 before the first. */
    public double mean() {
        return visits == 0 ? 0 : wins / visits;
    }
}
