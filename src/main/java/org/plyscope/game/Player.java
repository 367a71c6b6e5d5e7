package org.plyscope.game;

/** The two sides of a search: MAX wants a high score, MIN a low one. */
public enum Player {
    MAX,
    MIN;

    /** Returns the opponent. */
    public Player other() {
        return this == MAX ? MIN : MAX;
    }

    /** Returns +1 for MAX and −1 for MIN: the factor between MAX's side and this player's. */
    public int sign() {
        return this == MAX ? 1 : -1;
    }
}
