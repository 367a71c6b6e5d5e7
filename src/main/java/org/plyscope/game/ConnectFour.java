package org.plyscope.game;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Connect Four, on any board up to 8×7. A move is a column from 0, and is named from 1. Row 0 is the bottom. */
public final class ConnectFour implements BoardGame {
    /** The widest board. */
    public static final int MAX_COLUMNS = 8;
    /** The tallest board. */
    public static final int MAX_ROWS = 7;

    // A set of cells is a long, with eight bits a column. The eighth stays clear, so that no line wraps around.
    private static final int[] DIRECTIONS = {1, 7, 8, 9};

    private record Setup(int columns, int rows, long cells, Mark max, boolean quickWins) {}

    private final Setup setup;
    private final long crosses;
    private final long noughts;
    private final Mark mover;

    // These two follow from the discs. A search asks for them at every node, and in a browser a long is slow.
    /** Four bits a column. */
    private final int heights;

    private final boolean isWon;

    private ConnectFour(Setup setup, long crosses, long noughts, Mark mover, int heights) {
        this.setup = setup;
        this.crosses = crosses;
        this.noughts = noughts;
        this.mover = mover;
        this.heights = heights;
        this.isWon = hasALine(cellsOf(mover.other()));
    }

    /** Returns an empty board, with X to move. */
    public static ConnectFour empty(int columns, int rows) {
        checkSize(columns, rows);
        return of(Collections.nCopies(rows, ".".repeat(columns)), Mark.X);
    }

    /**
     * Returns a board on which whoever moves is MAX.
     *
     * @param grid the rows, top first, written with {@code X}, {@code O} and {@code .}
     * @param mover who moves, or null for the side with fewer discs
     * @throws IllegalArgumentException if a disc floats, or the counts or the lines are impossible
     */
    public static ConnectFour of(List<String> grid, @Nullable Mark mover) {
        int columns = grid.isEmpty() ? 0 : grid.get(0).length();
        checkSize(columns, grid.size());
        if (!grid.stream().allMatch(row -> row.length() == columns && row.matches("[XO.]*"))) {
            throw new IllegalArgumentException("every row needs " + columns + " of X, O and .");
        }
        long crosses = cellsWith(grid, 'X');
        long noughts = cellsWith(grid, 'O');
        long empty = cellsWith(grid, '.');
        long floating = (crosses | noughts) & empty << 1;
        if (floating != 0) {
            int column = Long.numberOfTrailingZeros(floating) / 8;
            throw new IllegalArgumentException("a disc in column " + (column + 1) + " floats above an empty cell");
        }
        Mark next = mover != null
                ? mover
                : Turns.assumed(Long.bitCount(crosses), Long.bitCount(noughts), hasALine(crosses));
        Turns.checkCounts(Long.bitCount(crosses), Long.bitCount(noughts), next);
        Setup setup = new Setup(columns, grid.size(), crosses | noughts | empty, next, false);
        int heights = 0;
        for (int column = 0; column < columns; column++) {
            heights |= Long.bitCount((crosses | noughts) >>> (8 * column) & 0xFF) << (4 * column);
        }
        ConnectFour board = new ConnectFour(setup, crosses, noughts, next, heights);
        Turns.checkLines(hasALine(board.cellsOf(next)), board.isWon, next);
        if (board.isWon && !board.wonByATopDisc()) {
            throw new IllegalArgumentException("play went on after " + next.other() + " had four in a line");
        }
        return board;
    }

    /** Returns the board's width. */
    public int columns() {
        return setup.columns;
    }

    /** Returns the board's height. */
    public int rows() {
        return setup.rows;
    }

    /** Returns the disc in a cell, or null if the cell is empty. */
    public @Nullable Mark at(int column, int row) {
        return (crosses & bit(column, row)) != 0 ? Mark.X : (noughts & bit(column, row)) != 0 ? Mark.O : null;
    }

    /** Returns how many discs a column holds. */
    public int height(int column) {
        return heights >>> (4 * column) & 0xF;
    }

    /** Returns whether a cell is part of the winner's four. */
    public boolean isInWinningLine(int column, int row) {
        long cells = 0;
        for (int step : DIRECTIONS) {
            long starts = lineStarts(cellsOf(mover.other()), step);
            cells |= starts | starts << step | starts << (2 * step) | starts << (3 * step);
        }
        return (cells & bit(column, row)) != 0;
    }

    @Override
    public Mark mover() {
        return mover;
    }

    @Override
    public Mark max() {
        return setup.max;
    }

    @Override
    public ConnectFour withMax(Mark max) {
        return new ConnectFour(
                new Setup(columns(), rows(), setup.cells, max, quickWins()), crosses, noughts, mover, heights);
    }

    @Override
    public boolean quickWins() {
        return setup.quickWins;
    }

    @Override
    public ConnectFour withQuickWins(boolean quick) {
        return new ConnectFour(
                new Setup(columns(), rows(), setup.cells, max(), quick), crosses, noughts, mover, heights);
    }

    @Override
    public boolean isOver() {
        int full = rows() * (0x1111_1111 >>> (4 * (MAX_COLUMNS - columns())));
        return isWon || heights == full;
    }

    @Override
    public int[] moves() {
        int[] moves = new int[isWon ? 0 : columns()];
        int count = 0;
        for (int column = 0; column < moves.length; column++) {
            if (height(column) < rows()) {
                moves[count++] = column;
            }
        }
        return count == moves.length ? moves : Arrays.copyOf(moves, count);
    }

    @Override
    public ConnectFour play(int column) {
        if (column < 0 || column >= columns() || height(column) == rows()) {
            throw new IllegalArgumentException("column " + (column + 1) + " is not free");
        }
        long disc = bit(column, height(column));
        int higher = heights + (1 << (4 * column));
        return mover == Mark.X
                ? new ConnectFour(setup, crosses | disc, noughts, Mark.O, higher)
                : new ConnectFour(setup, crosses, noughts | disc, Mark.X, higher);
    }

    @Override
    public Optional<Mark> winner() {
        return isWon ? Optional.of(mover.other()) : Optional.empty();
    }

    @Override
    public double score() {
        return isWon ? -turn().sign() * (quickWins() ? 1 + emptyCells() : 1) : 0;
    }

    @Override
    public Interval scoreRange() {
        int best = quickWins() ? emptyCells() : 1;
        return isOver() ? new Interval(score(), score()) : new Interval(-best, best);
    }

    @Override
    public double estimate() {
        int lead = lines(setup.cells & ~cellsOf(max().other())) - lines(setup.cells & ~cellsOf(max()));
        // The largest board has 107 lines, and an estimate must stay short of a win.
        return Math.max(-99, Math.min(99, lead)) / 100.0;
    }

    @Override
    public String estimateRule() {
        return "0.01 for each line of four still open to " + max() + ", minus 0.01 for each open to " + max().other();
    }

    @Override
    public String moveName(int column) {
        return Integer.toString(column + 1);
    }

    @Override
    public String movePhrase(int column) {
        return "column " + moveName(column);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ConnectFour that
                && crosses == that.crosses
                && noughts == that.noughts
                && mover == that.mover
                && setup.equals(that.setup);
    }

    @Override
    public int hashCode() {
        // Large odd factors spread the few bits that differ over the whole hash.
        return Long.hashCode(crosses * 0x9E3779B97F4A7C15L + Long.rotateLeft(noughts * 0xC2B2AE3D27D4EB4FL, 31));
    }

    /** Returns the rows, top first, one a line. */
    @Override
    public String toString() {
        StringBuilder grid = new StringBuilder();
        for (int row = rows() - 1; row >= 0; row--) {
            for (int column = 0; column < columns(); column++) {
                grid.append(Objects.toString(at(column, row), "."));
            }
            grid.append(row > 0 ? "\n" : "");
        }
        return grid.toString();
    }

    private static boolean hasALine(long cells) {
        for (int step : DIRECTIONS) {
            if (lineStarts(cells, step) != 0) {
                return true;
            }
        }
        return false;
    }

    private boolean wonByATopDisc() {
        long winner = cellsOf(mover.other());
        return IntStream.range(0, columns())
                .anyMatch(column -> height(column) > 0 && lines(winner & ~bit(column, height(column) - 1)) == 0);
    }

    private int emptyCells() {
        return Long.bitCount(setup.cells & ~(crosses | noughts));
    }

    private long cellsOf(Mark mark) {
        return mark == Mark.X ? crosses : noughts;
    }

    private static int lines(long cells) {
        int count = 0;
        for (int step : DIRECTIONS) {
            count += Long.bitCount(lineStarts(cells, step));
        }
        return count;
    }

    private static long lineStarts(long cells, int step) {
        long pairs = cells & cells >>> step;
        return pairs & pairs >>> (2 * step);
    }

    private static long bit(int column, int row) {
        return 1L << (8 * column + row);
    }

    private static long cellsWith(List<String> grid, char mark) {
        long cells = 0;
        for (int row = 0; row < grid.size(); row++) {
            String line = grid.get(grid.size() - 1 - row);
            for (int column = 0; column < line.length(); column++) {
                cells |= line.charAt(column) == mark ? bit(column, row) : 0;
            }
        }
        return cells;
    }

    private static void checkSize(int columns, int rows) {
        if (columns < 1 || columns > MAX_COLUMNS || rows < 1 || rows > MAX_ROWS) {
            throw new IllegalArgumentException("a Connect Four board has 1 to " + MAX_COLUMNS + " columns and 1 to "
                    + MAX_ROWS + " rows, not " + columns + "x" + rows);
        }
    }
}
