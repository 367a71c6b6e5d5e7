package org.plyscope.play;

import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.BoardGame;
import org.plyscope.game.ConnectFour;
import org.plyscope.game.Mark;
import org.plyscope.game.TicTacToe;

/** A board for the terminal, with its completed lines in brackets. */
public final class BoardText {
    private BoardText() {}

    public static List<String> lines(BoardGame game) {
        if (game instanceof TicTacToe board) {
            return grid(
                    3,
                    3,
                    (column, row) -> cell(
                            board.at(row * 3 + column),
                            board.completedLines().stream().anyMatch(line -> line.contains(row * 3 + column))));
        }
        if (game instanceof ConnectFour board) {
            int top = board.rows() - 1;
            return grid(
                    board.columns(),
                    board.rows() + 1,
                    (column, row) -> row > top
                            ? " " + board.moveName(column) + " "
                            : cell(board.at(column, top - row), board.isInWinningLine(column, top - row)));
        }
        return List.of("Heaps: " + game);
    }

    private static List<String> grid(int columns, int rows, BiFunction<Integer, Integer, String> cell) {
        return IntStream.range(0, rows)
                .mapToObj(row -> IntStream.range(0, columns)
                        .mapToObj(column -> cell.apply(column, row))
                        .collect(Collectors.joining())
                        .stripTrailing())
                .toList();
    }

    private static String cell(@Nullable Mark mark, boolean inLine) {
        return inLine ? "[" + mark + "]" : " " + Objects.toString(mark, ".") + " ";
    }
}
