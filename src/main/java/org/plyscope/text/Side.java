package org.plyscope.text;

import org.plyscope.game.Player;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Trait;
import org.plyscope.tree.Claim;
import org.plyscope.tree.Window;

/**
 * Whose side a number is from. The record is from MAX's; negamax holds each number from that of whoever moves. Each
 * {@code of} turns from MAX's side to this one, and equally back again.
 */
public record Side(Player player) {
    /** The side from which a search holds the numbers of a node at which this player moves. */
    public static Side heldBy(Algorithm algorithm, Player mover) {
        return new Side(algorithm.has(Trait.MOVERS_SIDE) ? mover : Player.MAX);
    }

    public double of(double value) {
        return player == Player.MAX ? value + 0.0 : 0.0 - value; // neither gives −0
    }

    public Claim of(Claim claim) {
        return player == Player.MAX ? claim : claim.flipped();
    }

    public Window of(Window window) {
        return player == Player.MAX ? window : window.flipped();
    }
}
