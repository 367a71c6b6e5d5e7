package org.plyscope.app.play;

import java.util.List;
import java.util.Optional;
import org.plyscope.app.model.Document;
import org.plyscope.catalog.Games;
import org.plyscope.catalog.kind.BoardKind.Opening;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Mark;
import org.plyscope.text.InputException;

/** The positions that Play offers to start from. */
public final class Openings {
    public static final List<Opening> STANDARD =
            Games.boards().stream().flatMap(game -> game.openings().stream()).toList();
    static final Opening FIRST = STANDARD.get(0);

    private Openings() {}

    /** The position of a document, if it is a board game that is not over. */
    public static Optional<Opening> of(Document watched) {
        return watched.lesson().position() instanceof BoardGame board && !board.isOver()
                ? Optional.of(new Opening("From Watch: " + watched.name(), board))
                : Optional.empty();
    }

    /**
     * An opening with this side to move. X is MAX.
     *
     * @throws InputException if the marks on the board make it the other side's turn
     */
    static BoardGame startedBy(Opening opening, Mark first) {
        BoardGame board = opening.position();
        return InputException.checked(() -> Games.of(board).withMover(board, first))
                .withMax(Mark.X);
    }
}
