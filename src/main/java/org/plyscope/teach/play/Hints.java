package org.plyscope.teach.play;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.plyscope.game.BoardGame;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.LimitException;
import org.plyscope.search.SearchListener;
import org.plyscope.search.SearchPlan;

/** The exact value of every legal move of a position, in the game's order. */
public record Hints(List<Hint> moves) {
    /** What to say where there are none. */
    public static final String TOO_LARGE = "No hints yet: the game is too large to solve from here.";

    private static final int NODES = 300_000;
    private static final SearchPlan SOLVER = SearchPlan.of(Algorithm.ALPHABETA_TABLE);

    private static final class NodeCounter implements SearchListener {
        int nodes;

        @Override
        public void enter(int move, double alpha, double beta) {
            nodes++;
        }
    }

    public Hints {
        moves = List.copyOf(moves);
    }

    /** Solves a position, if that takes only a moment. */
    public static Optional<Hints> of(BoardGame position, Budget budget) {
        BoardGame root = position.withMax(position.mover()).withQuickWins(!position.countsPoints());
        NodeCounter spent = new NodeCounter();
        List<Hint> hints = new ArrayList<>();
        try {
            for (int move : root.moves()) {
                // A search of its own for each move: within one search, all but the best would get only a bound.
                hints.add(
                        hint(root, move, (int) SOLVER.run(root.play(move), spent, budget.atMost(NODES - spent.nodes))));
            }
        } catch (LimitException tooLarge) {
            return Optional.empty();
        }
        return Optional.of(new Hints(hints));
    }

    /** Returns the hint for a legal move. */
    public Hint forMove(int move) {
        return moves.stream().filter(hint -> hint.move() == move).findFirst().orElseThrow();
    }

    /** Returns the first of the best moves in an unfinished game. A nearer win and a later loss are better. */
    public Hint best() {
        return Collections.max(
                moves, Comparator.comparingInt(Hint::value).thenComparingInt(hint -> -hint.value() * hint.movesAway()));
    }

    private static Hint hint(BoardGame root, int move, int score) {
        if (root.countsPoints() || score == 0) {
            return new Hint(move, score, 0);
        }
        // With quick wins, a win at once has the highest score, and each further move costs 1.
        return new Hint(move, Integer.signum(score), (int) root.scoreRange().high() - Math.abs(score) + 1);
    }
}
