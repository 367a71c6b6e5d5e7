package org.plyscope.search;

/** How a number relates to a node's true value. */
public enum Bound {
    /** The number is the value. */
    EXACT,
    /** The value is the number or more. */
    LOWER,
    /** The value is the number or less. */
    UPPER,
    /** Nothing is proven about the value yet. */
    NONE;

    /** Returns the same statement from the other player's side. */
    public Bound flipped() {
        return this == LOWER ? UPPER : this == UPPER ? LOWER : this;
    }
}
