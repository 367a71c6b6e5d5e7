package org.plyscope.game;

/** What the marks on a board say about whose turn it is. Either player may have started. */
final class Turns {
    private Turns() {}

    /** The side with fewer marks; on a tie X, unless X has just won. */
    static Mark assumed(int crosses, int noughts, boolean xHasWon) {
        return crosses > noughts || (crosses == noughts && xHasWon) ? Mark.O : Mark.X;
    }

    static void checkCounts(int crosses, int noughts, Mark mover) {
        String counts = "X has " + crosses + (crosses == 1 ? " mark" : " marks") + " and O has " + noughts;
        if (Math.abs(crosses - noughts) > 1) {
            throw new IllegalArgumentException(counts + ", but players who take turns are never more than one apart");
        }
        if (mover == Mark.X ? crosses > noughts : noughts > crosses) {
            throw new IllegalArgumentException(
                    mover + " cannot move twice: " + counts + ", so it is " + mover.other() + "'s turn");
        }
    }

    /** Where the first line ends the game, only the player who moved last can have one. */
    static void checkLines(boolean moverHasLine, boolean otherHasLine, Mark mover) {
        if (moverHasLine && otherHasLine) {
            throw new IllegalArgumentException("both sides have a line, but the first line ends the game");
        }
        if (moverHasLine) {
            throw new IllegalArgumentException(
                    mover + " has a line, which ended the game, so " + mover.other() + " cannot have moved last");
        }
    }
}
