package org.plyscope.check.judge;

import java.util.stream.IntStream;
import org.plyscope.check.infer.TracedGame;
import org.plyscope.game.Interval;
import org.plyscope.game.Position;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Order;
import org.plyscope.teach.mistake.SearchRules;

/**
 * One way in which a search could be right.
 *
 * @param winIsBound whether the search may have started with the window (loss, win), without printing it
 * @param hasTable whether a node may take its value from an earlier visit of its position
 * @param keepsOrder whether the moves must be tried in the order of the rules' plan
 */
public record Hypothesis(
        TracedGame tracedGame,
        SearchRules rules,
        ScoreScale scale,
        boolean winIsBound,
        boolean hasTable,
        boolean keepsOrder,
        KnownFaults known) {
    public Position root() {
        return tracedGame.root();
    }

    public Algorithm algorithm() {
        return rules.algorithm();
    }

    /** Takes moves in the game's order, and returns them in the one that is due. */
    public int[] inDueOrder(int[] moves) {
        return isReversed()
                ? IntStream.range(0, moves.length)
                        .map(i -> moves[moves.length - 1 - i])
                        .toArray()
                : moves;
    }

    boolean isReversed() {
        return rules.plan().order().equals(Order.REVERSE);
    }

    /** Returns whether a range or a window says what the root starts with. */
    boolean hasOwnWindow() {
        return !rules.plan().rootWindow().equals(Interval.ALL);
    }
}
