package org.plyscope.search;

import static java.lang.Double.NEGATIVE_INFINITY;

import org.plyscope.game.Position;

/** Minimax as one function: every value is from the mover's side, so both players maximise. */
record Negamax(Reporter report) implements Search {
    @Override
    public double value(Position root) {
        return root.turn().sign() * negamax(root);
    }

    private double negamax(Position node) {
        report.enter();
        if (node.isOver()) {
            return report.leaf(node, node.turn().sign() * node.score());
        }
        double v = NEGATIVE_INFINITY;
        for (int move : node.moves()) {
            v = Math.max(v, -negamax(report.play(node, move)));
            report.update(v);
        }
        return report.score(v);
    }
}
