package org.plyscope.search;

import static java.lang.Double.NEGATIVE_INFINITY;
import static java.lang.Double.POSITIVE_INFINITY;

import org.plyscope.game.Interval;
import org.plyscope.game.Player;
import org.plyscope.game.Position;

/**
 * Minimax with a window, as in Russell and Norvig's book (Figure 5.7 of its 3rd edition). On the path to a node, MAX is already sure of α and MIN of β,
 * so a value outside (α, β) cannot reach the root.
 */
record AlphaBeta(Reporter report, Interval window) implements Search {
    @Override
    public double value(Position root) {
        return value(root, window.low(), window.high());
    }

    private double value(Position node, double alpha, double beta) {
        report.enter(alpha, beta);
        if (node.isOver()) {
            return report.leaf(node, node.score());
        }
        return node.turn() == Player.MAX ? maxValue(node, alpha, beta) : minValue(node, alpha, beta);
    }

    private double maxValue(Position node, double alpha, double beta) {
        double v = NEGATIVE_INFINITY;
        for (int move : node.moves()) {
            v = Math.max(v, value(report.play(node, move), alpha, beta));
            if (v >= beta) {
                return report.cutoff(node, move, v, alpha, beta);
            }
            alpha = Math.max(alpha, v);
            report.update(v, alpha, beta);
        }
        return report.score(v);
    }

    private double minValue(Position node, double alpha, double beta) {
        double v = POSITIVE_INFINITY;
        for (int move : node.moves()) {
            v = Math.min(v, value(report.play(node, move), alpha, beta));
            if (v <= alpha) {
                return report.cutoff(node, move, v, alpha, beta);
            }
            beta = Math.min(beta, v);
            report.update(v, alpha, beta);
        }
        return report.score(v);
    }
}
