package org.plyscope.ui.play;

import java.util.List;
import java.util.Optional;
import org.plyscope.game.BoardGame;
import org.plyscope.game.ConnectFour;
import org.plyscope.game.Mark;
import org.plyscope.game.Nim;
import org.plyscope.game.TicTacToe;
import org.plyscope.ui.model.Document;

/** A position that games start from, with its name in the list of games. */
record Opening(String title, BoardGame position) {
    static final Opening TIC_TAC_TOE = new Opening("Tic-tac-toe", TicTacToe.of("........."));

    static final List<Opening> STANDARD = List.of(
            TIC_TAC_TOE,
            new Opening("Tic-tac-toe, most lines", TicTacToe.of(".........", Mark.X, TicTacToe.Rules.COUNT_LINES)),
            new Opening("Connect Four, 7×6", ConnectFour.empty(7, 6)),
            new Opening("Connect Four, 4×4", ConnectFour.empty(4, 4)),
            new Opening("Nim, 3 4 5", Nim.of(List.of(3, 4, 5), Mark.X)));

    /** The position of a document, if it is a board game that is not over. */
    static Optional<Opening> of(Document watched) {
        return watched.lesson().position() instanceof BoardGame board && !board.isOver()
                ? Optional.of(new Opening("From Watch: " + watched.name(), board))
                : Optional.empty();
    }

    /**
     * The position with this side to move. X is MAX, so that each side keeps its colour from game to game.
     *
     * @throws IllegalArgumentException if the marks on the board make it the other side's turn
     */
    BoardGame startedBy(Mark first) {
        BoardGame start = position;
        if (position instanceof TicTacToe board) {
            start = TicTacToe.of(board.toString(), first, board.rules());
        } else if (position instanceof ConnectFour board) {
            start = ConnectFour.of(board.toString().lines().toList(), first);
        } else if (position instanceof Nim nim) {
            start = Nim.of(nim.heaps(), first);
        }
        return start.withMax(Mark.X);
    }
}
