package org.plyscope.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tic-tac-toe. A move is a cell, 0 to 8: row × 3 + column. */
public final class TicTacToe implements BoardGame {
    /** When the game ends, and how it is scored. */
    public enum Rules {
        /** The first line wins: +1, −1, or 0 for a draw. */
        FIRST_LINE,
        /** Play goes on until the board is full; the score is MAX's lines minus MIN's. */
        COUNT_LINES
    }

    /** The cells of the eight lines: rows, then columns, then diagonals. */
    public static final List<List<Integer>> LINES = List.of(
            List.of(0, 1, 2),
            List.of(3, 4, 5),
            List.of(6, 7, 8),
            List.of(0, 3, 6),
            List.of(1, 4, 7),
            List.of(2, 5, 8),
            List.of(0, 4, 8),
            List.of(2, 4, 6));

    // A set of cells is an int, with one bit a cell.
    private static final int ALL_CELLS = 0b111_111_111;
    private static final int[] LINES_WITHIN = countLines();

    private final int crosses;
    private final int noughts;
    private final Mark mover;
    private final Mark max;
    private final Rules rules;
    private final boolean quickWins;

    private TicTacToe(int crosses, int noughts, Mark mover, Mark max, Rules rules, boolean quickWins) {
        this.crosses = crosses;
        this.noughts = noughts;
        this.mover = mover;
        this.max = max;
        this.rules = rules;
        this.quickWins = quickWins;
    }

    /** Returns the board of an ordinary game, with the side that has fewer marks to move (X on a tie). */
    public static TicTacToe of(String cells) {
        return of(cells, null, Rules.FIRST_LINE);
    }

    /**
     * Returns a board on which whoever moves is MAX.
     *
     * @param cells nine of {@code X}, {@code O} and {@code .}, row by row
     * @param mover who moves, or null for the side with fewer marks
     * @throws IllegalArgumentException if no game can reach this board
     */
    public static TicTacToe of(String cells, @Nullable Mark mover, Rules rules) {
        if (!cells.matches("[XO.]{9}")) {
            throw new IllegalArgumentException("a board is nine of X, O and ., not " + cells);
        }
        int crosses = cellsWith(cells, 'X');
        int noughts = cellsWith(cells, 'O');
        boolean xHasWon = rules == Rules.FIRST_LINE && LINES_WITHIN[crosses] > 0;
        Mark next =
                mover != null ? mover : Turns.assumed(Integer.bitCount(crosses), Integer.bitCount(noughts), xHasWon);
        Turns.checkCounts(Integer.bitCount(crosses), Integer.bitCount(noughts), next);
        TicTacToe board = new TicTacToe(crosses, noughts, next, next, rules, false);
        if (rules == Rules.FIRST_LINE) {
            Turns.checkLines(board.lines(next) > 0, board.lines(next.other()) > 0, next);
        }
        return board;
    }

    /** Returns the rules that this game is played by. */
    public Rules rules() {
        return rules;
    }

    /** Returns the mark in a cell, or null if the cell is empty. */
    public @Nullable Mark at(int cell) {
        return (crosses >> cell & 1) != 0 ? Mark.X : (noughts >> cell & 1) != 0 ? Mark.O : null;
    }

    /** Returns the completed lines of both players, each as its three cells. */
    public List<List<Integer>> completedLines() {
        List<List<Integer>> completed = new ArrayList<>();
        for (List<Integer> line : LINES) {
            Mark first = at(line.get(0));
            if (first != null && first == at(line.get(1)) && first == at(line.get(2))) {
                completed.add(line);
            }
        }
        return completed;
    }

    @Override
    public Mark mover() {
        return mover;
    }

    @Override
    public Mark max() {
        return max;
    }

    @Override
    public TicTacToe withMax(Mark newMax) {
        return new TicTacToe(crosses, noughts, mover, newMax, rules, quickWins);
    }

    @Override
    public boolean quickWins() {
        return quickWins;
    }

    @Override
    public TicTacToe withQuickWins(boolean quick) {
        if (quick && countsPoints()) {
            throw new IllegalArgumentException(
                    "quick wins do not apply to tictactoe-lines: every game fills the board");
        }
        return new TicTacToe(crosses, noughts, mover, max, rules, quick);
    }

    @Override
    public boolean countsPoints() {
        return rules == Rules.COUNT_LINES;
    }

    @Override
    public boolean isOver() {
        return empty() == 0 || (rules == Rules.FIRST_LINE && LINES_WITHIN[crosses] + LINES_WITHIN[noughts] > 0);
    }

    @Override
    public int[] moves() {
        int free = isOver() ? 0 : empty();
        int[] moves = new int[Integer.bitCount(free)];
        for (int i = 0; i < moves.length; i++) {
            moves[i] = Integer.numberOfTrailingZeros(free);
            free &= free - 1;
        }
        return moves;
    }

    @Override
    public TicTacToe play(int cell) {
        if (cell < 0 || cell > 8 || (empty() >> cell & 1) == 0) {
            throw new IllegalArgumentException("cell " + cell + " is not free");
        }
        return mover == Mark.X
                ? new TicTacToe(crosses | 1 << cell, noughts, Mark.O, max, rules, quickWins)
                : new TicTacToe(crosses, noughts | 1 << cell, Mark.X, max, rules, quickWins);
    }

    @Override
    public double score() {
        int lead = lines(max) - lines(max.other());
        if (countsPoints()) {
            return lead;
        }
        return Integer.signum(lead) * (quickWins ? 1 + Integer.bitCount(empty()) : 1);
    }

    @Override
    public Optional<Mark> winner() {
        return !isOver() || score() == 0 ? Optional.empty() : Optional.of(score() > 0 ? max : max.other());
    }

    @Override
    public Interval scoreRange() {
        if (isOver()) {
            return new Interval(score(), score());
        }
        int best = countsPoints() ? LINES.size() : quickWins ? Integer.bitCount(empty()) : 1;
        return new Interval(-best, best);
    }

    @Override
    public double estimate() {
        int completed = lines(max) - lines(max.other());
        return (10 * completed + openLines(max) - openLines(max.other())) / 10.0;
    }

    @Override
    public String estimateRule() {
        return (countsPoints() ? "the lead in completed lines, plus " : "") + "0.1 for each line still open to " + max
                + ", minus 0.1 for each open to " + max.other();
    }

    @Override
    public String moveName(int cell) {
        return Integer.toString(cell);
    }

    @Override
    public String movePhrase(int cell) {
        return "cell " + cell;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TicTacToe that
                && crosses == that.crosses
                && noughts == that.noughts
                && mover == that.mover
                && max == that.max
                && rules == that.rules
                && quickWins == that.quickWins;
    }

    @Override
    public int hashCode() {
        return crosses * 521 + noughts;
    }

    /** Returns the nine cells, as {@link #of(String)} takes them. */
    @Override
    public String toString() {
        StringBuilder cells = new StringBuilder();
        for (int cell = 0; cell < 9; cell++) {
            cells.append(Objects.toString(at(cell), "."));
        }
        return cells.toString();
    }

    private int empty() {
        return ALL_CELLS & ~(crosses | noughts);
    }

    private int cellsOf(Mark mark) {
        return mark == Mark.X ? crosses : noughts;
    }

    private int lines(Mark mark) {
        return LINES_WITHIN[cellsOf(mark)];
    }

    private int openLines(Mark mark) {
        return LINES_WITHIN[cellsOf(mark) | empty()] - lines(mark);
    }

    private static int cellsWith(String cells, char mark) {
        int set = 0;
        for (int cell = 0; cell < 9; cell++) {
            set |= cells.charAt(cell) == mark ? 1 << cell : 0;
        }
        return set;
    }

    private static int[] countLines() {
        int[] counts = new int[ALL_CELLS + 1];
        for (List<Integer> line : LINES) {
            int cells = 1 << line.get(0) | 1 << line.get(1) | 1 << line.get(2);
            for (int set = 0; set <= ALL_CELLS; set++) {
                counts[set] += (set & cells) == cells ? 1 : 0;
            }
        }
        return counts;
    }
}
