package org.plyscope.ui.practice;

import org.plyscope.coach.AnswerSheet.Field;
import org.plyscope.coach.Answers;
import org.plyscope.draw.Look;
import org.plyscope.draw.Looks;
import org.plyscope.draw.Node;
import org.plyscope.explain.Words;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Bound;
import org.plyscope.tree.Claim;
import org.plyscope.tree.SearchTree;

/** The leaves' scores and what the student wrote. It never sees the right search, so it cannot give it away. */
record ExamLooks(SearchTree whole, Algorithm algorithm, Writing writing) implements Looks {
    @Override
    public boolean hasWindows() {
        return algorithm.usesWindow();
    }

    @Override
    public Look of(Node node) {
        int visit = node.visit(0);
        String score = whole.isLeaf(visit) ? score(visit) : "";
        if (writing.isCutOff(node)) {
            return Look.plain(Look.State.PRUNED, Look.Edge.PRUNED, score);
        }
        if (whole.isLeaf(visit)) {
            return Look.plain(Look.State.DONE, Look.Edge.PLAIN, score);
        }
        String value = shown(node, Field.VALUE);
        String alpha = shown(node, Field.ALPHA);
        String beta = shown(node, Field.BETA);
        Look.State state = value.isEmpty() ? Look.State.WAITING : Look.State.DONE;
        Look.Bounds window = hasWindows() ? new Look.Bounds(alpha, beta, "") : null;
        // A card has no room for the chip.
        String caption = (alpha + beta).isEmpty() ? "" : "(" + orDot(alpha) + ", " + orDot(beta) + ")";
        return new Look(state, Look.Edge.PLAIN, value, caption, window, "");
    }

    private String score(int visit) {
        int sign = algorithm.fromMoversSide() ? whole.turn(visit).sign() : 1;
        return (whole.isEstimate(visit) ? Look.ESTIMATE : "")
                + words().number(sign * whole.result(visit).number() + 0.0);
    }

    /** As it was understood, such as −∞ for -inf; or as it was typed, until it can be read. */
    private String shown(Node node, Field field) {
        String text = writing.text(node, field).strip();
        if (text.isEmpty() || writing.flaw(node, field).isPresent()) {
            return text;
        }
        Claim claim = Answers.value(text);
        return claim.bound() == Bound.NONE ? words().number(claim.number()) : words().claim(claim);
    }

    private Words words() {
        return new Words(whole.rootPosition());
    }

    private static String orDot(String end) {
        return end.isEmpty() ? "·" : end;
    }
}
