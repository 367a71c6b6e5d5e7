package org.plyscope.catalog.kind;

import java.util.List;
import java.util.Optional;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Mark;
import org.plyscope.game.Position;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.view.look.BoardPicture;
import org.plyscope.view.look.GameLook;

/** A game between X and O, which has a picture and can be played. */
public interface BoardKind extends GameKind {
    /** A rule of thumb, with the moves that it would like, in order. They need not be legal. */
    record Rule(String advice, List<Integer> moves) {}

    /** The move that led to the board is marked, unless it is negative. */
    BoardPicture picture(BoardGame board, int lastMove);

    MoveEntry moveEntry(BoardGame board);

    /** How the game is won, in a sentence or two. */
    String goal();

    /** The starts that Play offers. */
    List<Opening> openings();

    /** The start that the Edit menu offers, if it offers one. */
    Optional<Opening> blank();

    /** The same board with this side to move; or an IllegalArgumentException, if its marks rule that out. */
    BoardGame withMover(BoardGame board, Mark mover);

    /** The rules by which to play without looking ahead, the weightiest first; there may be none. */
    default List<Rule> rulesOfThumb(BoardGame board) {
        return List.of();
    }

    /** How programs number the moves, besides by their names; the commoner ways first. */
    default List<Numbering> numberings() {
        return List.of();
    }

    /**
     * The orders in which a program may have printed these cells in so many lists, if they can be a board of this game.
     * A cell is X, O or a dot; or a number, if the board has no marks.
     */
    default List<CellOrder> cellOrders(List<String> cells, int lists) {
        return List.of();
    }

    @Override
    default GameLook look() {
        return (position, lastMove) -> Optional.of(picture((BoardGame) position, lastMove));
    }

    @Override
    default Options optionsOf(Position position) {
        BoardGame board = (BoardGame) position;
        return GameKind.super
                .optionsOf(board)
                .set(Key.MAX, board.max() == board.mover() ? null : board.max())
                .set(Key.QUICK_WINS, board.quickWins() ? true : null);
    }
}
