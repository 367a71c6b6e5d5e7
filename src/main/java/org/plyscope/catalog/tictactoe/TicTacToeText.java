package org.plyscope.catalog.tictactoe;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.plyscope.input.Source;
import org.plyscope.input.board.Grid;
import org.plyscope.text.InputException;

/** Reads the nine cells of a tic-tac-toe board. */
final class TicTacToeText {
    /** Numbers that stand for empty cells: from 0, from 1, or as on a keypad. */
    private static final List<String> NUMBERINGS = List.of("012345678", "123456789", "789456123");

    private TicTacToeText() {}

    /** Returns whether a text was meant as a board, rather than as a tree. */
    static boolean isMeant(Source source) {
        if (source.text().indexOf('?', source.start()) >= 0
                && source.afterLabel().withoutComments().matches("\\s*+[\\[({](?:[\\s,\\[\\](){}]|\\?\\w*+)*+")) {
            // A question mark is an empty cell only beside marks. These are unknown leaves.
            return false;
        }
        if (!source.is("start") && !Grid.isDrawing(source.afterLabel())) {
            // A board with one slip in it makes a poor tree, and the tree's complaint would not help.
            return source.text().length() - source.start() < 200
                    && source.withoutComments().matches("(?is)(?=.*[xo])(?=.*[._|-]\\s*[._|-])[^\\[({:=>]*");
        }
        try {
            read(source);
            return true;
        } catch (InputException notABoard) {
            // A tree may have nodes named X and O, or a slip such as 1o.
            return !source.withoutComments().matches("(?s)(?=.*[\\[({:=])(?=.*\\d)(?!.*[.'\"]\\s*,?\\s*[.'\"]).*");
        }
    }

    /** Returns nine of X, O and dots. */
    static String read(Source source) {
        return source.is("start") ? "........." : cells(source.afterLabel());
    }

    private static String cells(Source source) {
        List<String> rows = withoutCoordinates(Grid.rows(source, 3));
        String cells = String.join("", rows);
        OptionalInt uneven = IntStream.range(0, 3)
                .filter(row -> rows.size() == 3 && rows.get(row).length() != 3)
                .findFirst();
        if (cells.length() != 9) {
            throw source.error(
                    uneven.isPresent() ? Grid.startOfRow(source, uneven.getAsInt(), 3) : source.start(),
                    cells.length() + (cells.length() == 1 ? " cell was" : " cells were")
                            + " found, and a tic-tac-toe board needs 9");
        }
        if (uneven.isPresent()) {
            int row = uneven.getAsInt();
            throw source.error(
                    Grid.startOfRow(source, row, 3),
                    "row " + (row + 1) + " of this board has " + rows.get(row).length() + " cells, and needs 3");
        }
        return Grid.isPlainRow(cells) ? cells : withoutDigits(cells, source);
    }

    private static List<String> withoutCoordinates(List<String> rows) {
        List<String> board = rows.size() == 4 && rows.get(0).matches("\\.?(012|123)") ? rows.subList(1, 4) : rows;
        boolean isNumbered = board.size() == 3
                && board.get(0).length() == 4
                && String.join("", board).matches("0...1...2...|1...2...3...|3...2...1...");
        return isNumbered ? board.stream().map(row -> row.substring(1)).toList() : board;
    }

    private static String withoutDigits(String cells, Source source) {
        for (String numbering : NUMBERINGS) {
            boolean fits = IntStream.range(0, 9)
                    .allMatch(i -> "XO".indexOf(cells.charAt(i)) >= 0 || cells.charAt(i) == numbering.charAt(i));
            if (fits && (cells.contains("O") || cells.replace("X", "").length() > 1)) {
                return cells.replaceAll("\\d", ".");
            }
        }
        if (cells.matches("[\\d" + Grid.MINUS_ONE + "]*")) {
            return Grid.marksForNumbers(cells);
        }
        if (!cells.matches("[XO.0]*")) {
            throw source.error(source.start(), "a number on a board with X and O must be its empty cell's own number");
        }
        if (cells.contains("O") && cells.contains(".")) {
            throw source.error(
                    source.start(), "0 could be an O or an empty cell; write O for the one and a dot for the other");
        }
        boolean zeroIsEmpty = cells.contains("O") || cells.matches("0*X?0*");
        return cells.replace('0', zeroIsEmpty ? '.' : 'O');
    }
}
