package org.plyscope.catalog.kind;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Mark;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.view.look.BoardPicture;
import org.plyscope.view.look.GameLook;
import org.plyscope.view.look.Picture;
import org.plyscope.view.pen.Ink;

/** A game between X and O, which has a picture and can be played. */
public interface BoardKind extends GameKind {
    /** A rule of thumb, with the moves that it would like, in order. They need not be legal. */
    record Rule(String advice, List<Integer> moves) {}

    /**
     * An order in which programs print a board's cells.
     *
     * @param description the game and the order, such as "tic-tac-toe boards"
     * @param text turns the printed cells into the board's own text, as its {@code toString()} gives it
     */
    record CellOrder(String description, Function<List<String>, String> text) {}

    /**
     * A way in which programs number a game's moves.
     *
     * @param description what a move is then, such as "a column from 0"
     * @param numbers gives a move's numbers on a board, with spaces between them
     */
    record Numbering(String description, BiFunction<BoardGame, Integer, String> numbers) {}

    /** A position that games start from, with its name in a list. */
    record Opening(String title, BoardGame position) {}

    /** The move that led to the board is marked, unless it is negative. */
    BoardPicture picture(BoardGame board, int lastMove);

    MoveEntry moveEntry(BoardGame board);

    /** What to call the game where a grid of numbers may be its board. Its variants, and games without a grid, have nothing. */
    default Optional<String> nameOfAGrid() {
        return Optional.empty();
    }

    /** The same where a row of numbers may be its position. */
    default Optional<String> nameOfARow() {
        return Optional.empty();
    }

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

    /** The ways to win that a program has to test for one by one, such as "the top row"; each with its test. */
    default Map<String, Predicate<BoardGame>> waysToWin() {
        return Map.of();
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

    /** A value has the colour of the marks of whoever is ahead. */
    @Override
    default GameLook look(Position root) {
        return new GameLook() {
            @Override
            public Optional<Picture> picture(Position position, @Nullable Position before, int lastMove) {
                return Optional.of(BoardKind.this.picture((BoardGame) position, lastMove));
            }

            @Override
            public Ink inkOf(Position root, Player player) {
                Mark max = ((BoardGame) root).max();
                return Ink.of(player == Player.MAX ? max : max.other());
            }
        };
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
