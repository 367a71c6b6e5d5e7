package org.plyscope.search;

import static java.lang.Double.NEGATIVE_INFINITY;
import static java.lang.Double.POSITIVE_INFINITY;

import org.plyscope.game.Player;
import org.plyscope.game.Position;

/**
 * Minimax with a window. On the path to a node, MAX is already sure of α and MIN of β, so a value outside (α, β) cannot
 * reach the root.
 */
record AlphaBeta(Reporter report, Conventions rules) implements Search {
    @Override
    public double value(Position root) {
        return root.turn() == Player.MAX
                ? maxValue(root, NEGATIVE_INFINITY, POSITIVE_INFINITY)
                : minValue(root, NEGATIVE_INFINITY, POSITIVE_INFINITY);
    }

    private double maxValue(Position node, double givenAlpha, double beta) {
        report.enter(givenAlpha, beta);
        if (node.isOver()) {
            return report.leaf(node, node.score());
        }
        double alpha = givenAlpha;
        double v = NEGATIVE_INFINITY;
        for (int move : node.moves()) {
            v = Math.max(v, minValue(report.play(node, move), alpha, beta));
            boolean cut = rules.cuts(v, beta);
            if (rules.updatesWindow(cut)) {
                alpha = Math.max(alpha, v);
            }
            report.update(v, alpha, beta);
            if (cut) {
                report.cutoff(node, move);
                break;
            }
        }
        return report.score(rules.returned(v, givenAlpha, beta));
    }

    private double minValue(Position node, double alpha, double givenBeta) {
        report.enter(alpha, givenBeta);
        if (node.isOver()) {
            return report.leaf(node, node.score());
        }
        double beta = givenBeta;
        double v = POSITIVE_INFINITY;
        for (int move : node.moves()) {
            v = Math.min(v, maxValue(report.play(node, move), alpha, beta));
            boolean cut = rules.cuts(alpha, v);
            if (rules.updatesWindow(cut)) {
                beta = Math.min(beta, v);
            }
            report.update(v, alpha, beta);
            if (cut) {
                report.cutoff(node, move);
                break;
            }
        }
        return report.score(rules.returned(v, alpha, givenBeta));
    }
}
