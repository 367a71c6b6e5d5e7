package org.plyscope.tree;

import org.plyscope.search.Bound;

/** The number that a search holds for a node, and what the nodes seen so far prove about it. */
public record Claim(double number, Bound bound) {
    /** The bound comes from the proven interval and never from the window, so it is true under every convention. */
    static Claim of(double number, double low, double high) {
        boolean atLeast = low >= number;
        boolean atMost = high <= number;
        return new Claim(
                number, atLeast && atMost ? Bound.EXACT : atLeast ? Bound.LOWER : atMost ? Bound.UPPER : Bound.NONE);
    }

    /** Returns the same claim from the other player's side. */
    public Claim flipped() {
        return new Claim(0.0 - number, bound.flipped());
    }
}
