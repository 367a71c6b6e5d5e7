package org.plyscope.search;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.Fraction;
import org.plyscope.game.Interval;
import org.plyscope.game.Position;

/** An algorithm's line to the listener. It keeps the books, so that the algorithms read like their pseudocode. */
final class Reporter {
    private final Algorithm algorithm;
    private final SearchListener listener;
    private final Budget budget;
    private final @Nullable Interval range;
    private int lastMove = SearchListener.NO_MOVE;
    private int ply = -1;
    private int entered;
    private int estimates;

    Reporter(SearchPlan plan, SearchListener listener, Budget budget) {
        this.algorithm = plan.algorithm();
        this.range = plan.range().equals(Interval.ALL) ? null : plan.range();
        this.listener = listener;
        this.budget = budget;
    }

    /** Makes a player's move, and remembers it for the enter that follows. */
    Position play(Position node, int move) {
        if (node.isChanceNode()) {
            throw new IllegalArgumentException(Obstacles.chance(algorithm));
        }
        return make(node, move);
    }

    /** The same for a move that chance picks. */
    Position play(Position node, Outcome outcome) {
        listener.nextByChance(outcome.probability());
        return make(node, outcome.move());
    }

    private Position make(Position node, int move) {
        lastMove = move;
        Position child = node.play(move);
        if (child.turn() == node.turn()) {
            movesTwice(node, move);
        }
        return child;
    }

    private void movesTwice(Position node, int move) {
        if (algorithm.has(Trait.MOVERS_SIDE)) {
            throw new IllegalArgumentException(
                    node.play(move).isChanceNode()
                            ? Obstacles.chance(algorithm)
                            : Obstacles.movingTwice(
                                    algorithm, node.turn() + " moves again after move " + node.moveName(move)));
        }
        listener.nextTurn(node.turn());
    }

    void enter() {
        enter(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    void enter(double alpha, double beta) {
        budget.check(++entered, "The search");
        Budget.checkDepth(++ply);
        listener.enter(lastMove, alpha, beta);
    }

    void update(double value) {
        update(value, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    void update(double value, double alpha, double beta) {
        listener.update(value, alpha, beta);
    }

    void update(Fraction value, Fraction alpha, Fraction beta) {
        update(value.toDouble(), alpha.toDouble(), beta.toDouble());
    }

    /** The node stops after this move. */
    void cutoff(Position node, int move) {
        int[] moves = node.moves();
        int tried = 1;
        while (moves[tried - 1] != move) {
            tried++;
        }
        if (tried < moves.length) {
            listener.cutoff(Arrays.copyOfRange(moves, tried, moves.length));
        } else {
            listener.nothingToSkip();
        }
    }

    /** The node takes in its last value, stops after this move, and returns that value. */
    double cutoff(Position node, int move, double value, double alpha, double beta) {
        update(value, alpha, beta);
        cutoff(node, move);
        return score(value);
    }

    double leaf(Position node, double value) {
        if (range != null && !range.contains(node.score())) {
            throw new IllegalArgumentException(Obstacles.outside(range, node.score()));
        }
        boolean isEstimate = Wrapper.isEstimated(node);
        estimates += isEstimate ? 1 : 0;
        ply--;
        listener.leaf(value, isEstimate);
        return value;
    }

    double score(double value) {
        ply--;
        listener.score(value);
        return value;
    }

    Fraction score(Fraction value) {
        score(value.toDouble());
        return value;
    }

    void tableHit(int storedByVisit, Bound bound) {
        listener.tableHit(storedByVisit, bound);
    }

    void pass(int depth) {
        lastMove = SearchListener.NO_MOVE;
        estimates = 0;
        listener.pass(depth);
    }

    int ply() {
        return ply;
    }

    /** The number of the visit that was entered last. */
    int lastVisit() {
        return entered - 1;
    }

    boolean passUsedEstimates() {
        return estimates > 0;
    }

    Budget budget() {
        return budget;
    }
}
