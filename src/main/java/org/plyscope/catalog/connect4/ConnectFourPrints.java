package org.plyscope.catalog.connect4;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plyscope.catalog.kind.BoardKind.CellOrder;
import org.plyscope.catalog.kind.BoardKind.Numbering;
import org.plyscope.game.BoardGame;
import org.plyscope.game.ConnectFour;

/** How programs print Connect Four's moves and boards. */
final class ConnectFourPrints {
    static final List<Numbering> NUMBERINGS = List.of(
            new Numbering("a column from 0", (board, column) -> String.valueOf(column)),
            new Numbering(
                    "a row from the bottom and a column, from 0",
                    (board, column) -> height(board, column) + " " + column),
            new Numbering(
                    "a row from the top and a column, from 0", (board, column) -> fall(board, column) + " " + column),
            new Numbering(
                    "a column and a row from the bottom, from 0",
                    (board, column) -> column + " " + height(board, column)),
            new Numbering(
                    "a column and a row from the top, from 0", (board, column) -> column + " " + fall(board, column)));

    private ConnectFourPrints() {}

    static List<CellOrder> cellOrders(List<String> cells, int lists) {
        if (!String.join("", cells).matches("[XO.]{16,}") || cells.size() % lists != 0) {
            return List.of();
        }
        // One flat list shows no size, so it is taken for the usual board.
        int rows = lists == 1 ? 6 : lists;
        int columns = lists == 1 ? 7 : lists;
        int width = cells.size() / rows;
        int height = cells.size() / columns;
        return Stream.of(
                        order("the top row first", width, rows, (x, y) -> y * width + x),
                        order("the bottom row first", width, rows, (x, y) -> (rows - 1 - y) * width + x),
                        order("each column from the bottom", columns, height, (x, y) -> x * height + height - 1 - y),
                        order("each column from the top", columns, height, (x, y) -> x * height + y))
                .filter(order -> lists > 1 || cells.size() == rows * columns)
                .toList();
    }

    /** The place gives a cell's index in the print, from its column and its row from the top. */
    private static CellOrder order(String how, int columns, int rows, IntBinaryOperator place) {
        return new CellOrder("Connect Four boards, " + how, cells -> {
            StringBuilder text = new StringBuilder();
            for (int y = 0; y < rows; y++) {
                text.append(y == 0 ? "" : "\n");
                for (int x = 0; x < columns; x++) {
                    text.append(cells.get(place.applyAsInt(x, y)));
                }
            }
            return text.toString();
        });
    }

    private static int height(BoardGame board, int column) {
        return ((ConnectFour) board).height(column);
    }

    private static int fall(BoardGame board, int column) {
        return ((ConnectFour) board).rows() - 1 - height(board, column);
    }

    static Map<String, Predicate<BoardGame>> waysToWin() {
        Map<String, Predicate<BoardGame>> ways = new LinkedHashMap<>();
        ways.put("a row", board -> hasFour((ConnectFour) board, 1, 0));
        ways.put("a column", board -> hasFour((ConnectFour) board, 0, 1));
        ways.put("a falling diagonal", board -> hasFour((ConnectFour) board, 1, -1));
        ways.put("a rising diagonal", board -> hasFour((ConnectFour) board, 1, 1));
        return ways;
    }

    private static boolean hasFour(ConnectFour board, int right, int up) {
        return IntStream.range(0, board.columns() * board.rows())
                .anyMatch(start -> IntStream.range(0, 4).allMatch(i -> {
                    int column = start % board.columns() + i * right;
                    int row = start / board.columns() + i * up;
                    return column < board.columns()
                            && row >= 0
                            && row < board.rows()
                            && board.isInWinningLine(column, row);
                }));
    }
}
