package org.plyscope.app.edit.board;

import org.plyscope.catalog.Games;
import org.plyscope.game.BoardGame;
import org.plyscope.game.ConnectFour;
import org.plyscope.game.Mark;
import org.plyscope.game.Nim;
import org.plyscope.game.Position;
import org.plyscope.game.TicTacToe;
import org.plyscope.text.InputException;
import org.plyscope.view.look.BoardPicture;

/** A board as the user has set it up, which may be one that no game can reach. */
public interface Sketch {
    /** Throws an InputException for a game that has no editor. */
    static Sketch of(BoardGame board) {
        if (board instanceof Nim nim) {
            return NimSketch.of(nim);
        }
        InputException.refuseIf(
                !(board instanceof TicTacToe || board instanceof ConnectFour),
                "the game " + Games.of(board).id() + " has no editor");
        return GridSketch.of(board);
    }

    static BoardPicture picture(BoardGame board) {
        return Games.of(board).picture(board, -1);
    }

    Mark mover();

    Sketch withMover(Mark mover);

    /** Returns the position, or throws an IllegalArgumentException that says why there is none. */
    BoardGame board();

    /** Whether a position is one for the same editor. */
    boolean suits(Position position);
}
