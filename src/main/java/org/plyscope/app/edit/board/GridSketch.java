package org.plyscope.app.edit.board;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.game.BoardGame;
import org.plyscope.game.ConnectFour;
import org.plyscope.game.Mark;
import org.plyscope.game.Position;
import org.plyscope.game.TicTacToe;

/**
 * A board of tic-tac-toe or Connect Four in the making. When its marks change, the turn follows them.
 *
 * @param grid the rows, top first, written with X, O and a dot
 * @param rules those of tic-tac-toe; none for Connect Four
 * @param starter who moves when both have as many marks
 */
public record GridSketch(List<String> grid, TicTacToe.@Nullable Rules rules, Mark mover, Mark starter)
        implements Sketch {
    public static final char EMPTY = '.';

    static GridSketch of(BoardGame board) {
        List<String> grid =
                LessonWriter.position(board).replace(" ", "").lines().toList();
        Mark starter = lead(grid) == 0 ? board.mover() : board.mover().other();
        return new GridSketch(grid, board instanceof TicTacToe game ? game.rules() : null, board.mover(), starter);
    }

    /** Whether the marks are discs, which fall. */
    public boolean hasGravity() {
        return rules == null;
    }

    public int columns() {
        return grid.get(0).length();
    }

    public int rows() {
        return grid.size();
    }

    public char at(int column, int row) {
        return grid.get(row).charAt(column);
    }

    @Override
    public BoardGame board() {
        return rules == null ? ConnectFour.of(grid, mover) : TicTacToe.of(String.join("", grid), mover, rules);
    }

    @Override
    public GridSketch withMover(Mark other) {
        return new GridSketch(grid, rules, other, lead(grid) == 0 ? other : starter);
    }

    @Override
    public boolean suits(Position position) {
        return hasGravity() ? position instanceof ConnectFour : position instanceof TicTacToe;
    }

    public GridSketch withRules(TicTacToe.Rules other) {
        return new GridSketch(grid, other, mover, starter);
    }

    /** A cell goes from empty to X to O; a column takes the mover's disc, and a disc is taken out. */
    public GridSketch clicked(int column, int row) {
        char now = at(column, row);
        if (hasGravity()) {
            return with(column, row, now == EMPTY ? mover.name().charAt(0) : EMPTY);
        }
        return with(column, row, now == EMPTY ? 'X' : now == 'X' ? 'O' : EMPTY);
    }

    /** Empties a cell; or gives a disc to the other side, or drops one of the side that is not to move. */
    public GridSketch rightClicked(int column, int row) {
        char now = at(column, row);
        boolean becomesO = now == EMPTY ? mover == Mark.X : now == 'X';
        return with(column, row, !hasGravity() ? EMPTY : becomesO ? 'O' : 'X');
    }

    public GridSketch with(int column, int row, char mark) {
        return redrawn(columns(), rows(), (x, y) -> x == column && y == row ? mark : at(x, y));
    }

    public GridSketch cleared() {
        return redrawn(columns(), rows(), (x, y) -> EMPTY);
    }

    /** Keeps the bottom left corner. */
    public GridSketch resized(int columns, int rows) {
        int added = rows - rows();
        return redrawn(columns, rows, (x, y) -> x < columns() && y >= added ? at(x, y - added) : EMPTY);
    }

    private GridSketch redrawn(int columns, int rows, BiFunction<Integer, Integer, Character> marks) {
        char[][] cells = new char[rows][columns];
        Arrays.stream(cells).forEach(row -> Arrays.fill(row, EMPTY));
        for (int column = 0; column < columns; column++) {
            int floor = rows - 1;
            for (int row = rows - 1; row >= 0; row--) {
                char mark = marks.apply(column, row);
                if (mark != EMPTY) {
                    cells[hasGravity() ? floor-- : row][column] = mark;
                }
            }
        }
        List<String> drawn = Arrays.stream(cells).map(String::new).toList();
        Mark next = lead(drawn) == 0 ? starter : lead(drawn) > 0 ? Mark.O : Mark.X;
        GridSketch likely = new GridSketch(drawn, rules, next, starter);
        // With equal counts, whoever has a line moved last.
        GridSketch other = new GridSketch(drawn, rules, next.other(), starter);
        return !likely.isPossible() && other.isPossible() ? other : likely;
    }

    public boolean isPossible() {
        try {
            board();
            return true;
        } catch (IllegalArgumentException impossible) {
            return false;
        }
    }

    /** How many more marks X has than O. */
    private static int lead(List<String> grid) {
        return String.join("", grid)
                .chars()
                .map(mark -> mark == 'X' ? 1 : mark == 'O' ? -1 : 0)
                .sum();
    }
}
