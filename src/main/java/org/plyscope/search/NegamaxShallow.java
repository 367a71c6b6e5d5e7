package org.plyscope.search;

import static java.lang.Double.NEGATIVE_INFINITY;
import static java.lang.Double.POSITIVE_INFINITY;

import org.plyscope.game.Position;

/** Negamax that hands down one bound: a child gets (−∞, −α). Only a parent can cause a cutoff, so none is deep. */
record NegamaxShallow(Reporter report, Conventions rules) implements Search {
    @Override
    public double value(Position root) {
        return root.turn().sign() * negamax(root, POSITIVE_INFINITY);
    }

    private double negamax(Position node, double beta) {
        double alpha = NEGATIVE_INFINITY;
        report.enter(alpha, beta);
        if (node.isOver()) {
            return report.leaf(node, node.turn().sign() * node.score());
        }
        double v = NEGATIVE_INFINITY;
        for (int move : node.moves()) {
            v = Math.max(v, -negamax(report.play(node, move), -alpha));
            boolean cut = rules.cuts(v, beta);
            if (rules.updatesWindow(cut)) {
                alpha = v;
            }
            report.update(v, alpha, beta);
            if (cut) {
                report.cutoff(node, move);
                break;
            }
        }
        return report.score(rules.returned(v, NEGATIVE_INFINITY, beta));
    }
}
