package org.plyscope.game;

/** The two players of a board game. Either of them may be MAX. */
public enum Mark {
    X,
    O;

    /** Returns the opponent. */
    public Mark other() {
        return this == X ? O : X;
    }
}
