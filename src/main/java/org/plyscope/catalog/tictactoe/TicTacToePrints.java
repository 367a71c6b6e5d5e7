package org.plyscope.catalog.tictactoe;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.plyscope.catalog.kind.BoardKind.CellOrder;
import org.plyscope.catalog.kind.BoardKind.Numbering;
import org.plyscope.game.BoardGame;
import org.plyscope.game.TicTacToe;

/** How programs print tic-tac-toe's moves and boards. */
final class TicTacToePrints {
    static final List<Numbering> NUMBERINGS = List.of(
            new Numbering("a cell from 1", (board, cell) -> String.valueOf(cell + 1)),
            new Numbering("a row and a column from 0", (board, cell) -> cell / 3 + " " + cell % 3),
            new Numbering("a row and a column from 1", (board, cell) -> (cell / 3 + 1) + " " + (cell % 3 + 1)),
            new Numbering("a column and a row from 0", (board, cell) -> cell % 3 + " " + cell / 3),
            new Numbering("a column and a row from 1", (board, cell) -> (cell % 3 + 1) + " " + (cell / 3 + 1)),
            new Numbering("a key of a number pad", (board, cell) -> String.valueOf(7 - cell / 3 * 3 + cell % 3)));

    private TicTacToePrints() {}

    static List<CellOrder> cellOrders(List<String> printed) {
        if (!String.join("", printed).matches("\\.?[XO.]{9}")) {
            return List.of();
        }
        // A program that counts cells from 1 leaves the first place of its list unused.
        return List.of(new CellOrder(
                "tic-tac-toe boards",
                cells -> String.join("", cells.subList(cells.size() == 10 ? 1 : 0, cells.size()))));
    }

    static Map<String, Predicate<BoardGame>> waysToWin() {
        List<String> names = List.of(
                "the top row",
                "the middle row",
                "the bottom row",
                "the left column",
                "the middle column",
                "the right column",
                "the falling diagonal",
                "the rising diagonal");
        Map<String, Predicate<BoardGame>> ways = new LinkedHashMap<>();
        for (List<Integer> line : TicTacToe.LINES) {
            ways.put(
                    names.get(ways.size()),
                    board -> ((TicTacToe) board).completedLines().contains(line));
        }
        return ways;
    }
}
