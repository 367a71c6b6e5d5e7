package org.plyscope.search;

import org.plyscope.game.Interval;
import org.plyscope.game.Position;

/** A game that ends after a number of plies, where an estimate stands in for the score. */
final class Horizon extends Wrapper {
    private final int pliesLeft;

    private Horizon(Position inner, int pliesLeft) {
        super(inner);
        this.pliesLeft = pliesLeft;
    }

    static Position at(int depth, Position root) {
        return depth == SearchPlan.NO_DEPTH ? root : new Horizon(root, depth);
    }

    boolean hidesMoves() {
        return pliesLeft == 0 && !inner.isOver();
    }

    @Override
    public boolean isOver() {
        return pliesLeft == 0 || inner.isOver();
    }

    @Override
    public int[] moves() {
        return pliesLeft == 0 ? new int[0] : inner.moves();
    }

    @Override
    public Position play(int move) {
        return new Horizon(inner.play(move), pliesLeft - 1);
    }

    @Override
    public double score() {
        return inner.isOver() ? inner.score() : inner.estimate();
    }

    @Override
    public Interval scoreRange() {
        return inner.scoreRange().span(inner.estimateRange());
    }
}
