package org.plyscope.game;

import java.util.Optional;

/** A position of a game between X and O. Its {@code toString()} is the board as plain text. */
public interface BoardGame extends Position {
    /** Returns who moves here, or would if the game went on. */
    Mark mover();

    /** Returns the player from whose side the scores are given. */
    Mark max();

    /** Returns the same position, scored from this player's side. */
    BoardGame withMax(Mark max);

    /** Returns who has won; nobody has while the game goes on, or after a draw. */
    Optional<Mark> winner();

    /** Returns whether a nearer win scores more. */
    boolean quickWins();

    /**
     * Returns the same position, with quick wins on or off.
     *
     * @throws IllegalArgumentException if they are asked of a game that {@link #countsPoints()}
     */
    BoardGame withQuickWins(boolean quickWins);

    /** Returns whether the score counts points, rather than saying only who won. */
    default boolean countsPoints() {
        return false;
    }

    @Override
    BoardGame play(int move);

    @Override
    default Player turn() {
        return mover() == max() ? Player.MAX : Player.MIN;
    }

    @Override
    default String playerName(Player player) {
        return (player == Player.MAX ? max() : max().other()).name();
    }

    @Override
    default boolean hasEstimates(int plies) {
        return true;
    }
}
