package org.plyscope.teach.play;

import org.plyscope.text.Words;

/**
 * What a move leads to with best play on both sides, for the player who makes it.
 *
 * @param value +1, 0 or −1; or, where lines are counted, the lead in lines
 * @param movesAway the moves of both players, this one included, until the win or the loss, when the winner hurries and
 *     the loser delays; 0 for a draw, and where lines are counted
 */
public record Hint(int move, int value, int movesAway) {
    /** Such as {@code +1}, {@code 0} or {@code −2}. */
    public String number() {
        return (value > 0 ? "+" : value < 0 ? "−" : "") + Math.abs(value);
    }

    /** Short enough for a cell: "win in 3", "draw", "loss by 2". */
    public String label() {
        return value == 0 ? word() : word() + (movesAway > 0 ? " in " + movesAway : " by " + Math.abs(value));
    }

    /** For a sentence: "a win", "a draw", "a loss by 2 lines". */
    public String outcome() {
        boolean countsLines = value != 0 && movesAway == 0;
        return "a " + word() + (countsLines ? " by " + Words.count(Math.abs(value), "line", "lines") : "");
    }

    private String word() {
        return value > 0 ? "win" : value < 0 ? "loss" : "draw";
    }
}
