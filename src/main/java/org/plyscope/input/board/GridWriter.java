package org.plyscope.input.board;

import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.Mark;

/** Writes the cells of a board, for a file or for the terminal. */
public final class GridWriter {
    private GridWriter() {}

    /** Puts spaces between the cells of rows that have a character for each. */
    public static String spaced(String rows) {
        return rows.replaceAll("(.)(?=.)", "$1 ");
    }

    /** The lines of a grid, given each cell by its column and its row from the top. */
    public static List<String> lines(int columns, int rows, BiFunction<Integer, Integer, String> cell) {
        return IntStream.range(0, rows)
                .mapToObj(row -> IntStream.range(0, columns)
                        .mapToObj(column -> cell.apply(column, row))
                        .collect(Collectors.joining())
                        .stripTrailing())
                .toList();
    }

    /** A cell of a completed line stands in brackets. */
    public static String cell(@Nullable Mark mark, boolean inLine) {
        return inLine ? "[" + mark + "]" : " " + Objects.toString(mark, ".") + " ";
    }
}
