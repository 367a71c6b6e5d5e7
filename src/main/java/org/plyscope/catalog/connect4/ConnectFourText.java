package org.plyscope.catalog.connect4;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.ConnectFour;
import org.plyscope.game.Mark;
import org.plyscope.input.Key;
import org.plyscope.input.Source;
import org.plyscope.input.board.Grid;
import org.plyscope.text.InputException;

/** Reads a Connect Four position: the columns played, or a grid. */
final class ConnectFourText {
    private ConnectFourText() {}

    /** Returns the board. A size or a mover that is given must agree with the text. */
    static ConnectFour read(Source source, Optional<Key.Size> size, @Nullable Mark mover) {
        ConnectFour empty = size.map(given -> ConnectFour.empty(given.columns(), given.rows()))
                .orElse(ConnectFour.empty(7, 6));
        if (source.is("start")) {
            return ConnectFour.of(empty.toString().lines().toList(), mover);
        }
        String text = source.withoutComments();
        boolean isGridOfNumbers = text.contains("0") && text.matches("[-012\\s,;/\\[\\](){}]{8,}+");
        if (!isGridOfNumbers && text.matches("[\\d\\s,;\\[\\](){}\"']*+")) {
            return played(source, text, empty, mover);
        }
        ConnectFour board = ConnectFour.of(grid(source, empty.columns()), mover);
        if (size.isPresent() && (board.columns() != empty.columns() || board.rows() != empty.rows())) {
            throw source.error(
                    source.start(),
                    "this grid is " + board.columns() + "x" + board.rows() + ", but the size is given as "
                            + size.get());
        }
        return board;
    }

    private static ConnectFour played(Source source, String text, ConnectFour empty, @Nullable Mark mover) {
        ConnectFour board = empty;
        for (int i = 0; i < text.length(); i++) {
            if (Character.isDigit(text.charAt(i))) {
                int column = text.charAt(i) - '1';
                if (column < 0 || column >= board.columns()) {
                    throw source.error(
                            source.start() + i,
                            "there is no column " + (column + 1) + "; they go from 1 to " + board.columns());
                }
                if (board.isOver() || board.height(column) == board.rows()) {
                    throw source.error(
                            source.start() + i,
                            board.isOver()
                                    ? "the game is over before this move"
                                    : "column " + (column + 1) + " is full");
                }
                board = board.play(column);
            }
        }
        if (mover != null && mover != board.mover()) {
            throw new InputException("X plays the first of these columns, so it is " + board.mover()
                    + "'s turn; write a grid if O started");
        }
        return board.withMax(board.mover());
    }

    private static List<String> grid(Source source, int width) {
        List<String> rows = new ArrayList<>(Grid.rows(source, width));
        rows.removeIf(row -> row.length() > 3 && ("12345678".startsWith(row) || "01234567".startsWith(row)));
        String cells = String.join("\n", rows);
        if (cells.matches("[\\d\n" + Grid.MINUS_ONE + "]*")) {
            cells = Grid.marksForNumbers(cells);
        } else if (!cells.contains("O") || !cells.contains(".")) {
            cells = cells.replace('0', cells.contains(".") ? 'O' : '.');
        }
        if (!cells.matches("[XO.\n]+")) {
            throw source.error(
                    source.start(),
                    "a grid holds X, O, and a dot for an empty cell; the columns played are digits alone");
        }
        for (int row = 1; row < rows.size(); row++) {
            if (rows.get(row).length() != rows.get(0).length()) {
                throw source.error(
                        Grid.startOfRow(source, row, rows.size()),
                        "row " + (row + 1) + " of this grid has "
                                + rows.get(row).length() + " cells, but the first has "
                                + rows.get(0).length());
            }
        }
        return cells.lines().toList();
    }
}
