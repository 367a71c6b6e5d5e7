package org.plyscope.export;

import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.plyscope.explain.Words;
import org.plyscope.game.Position;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Conventions;
import org.plyscope.search.Order;
import org.plyscope.search.SearchPlan;
import org.plyscope.tree.View;

/** The words around a tree: which search it shows, and by which rules. */
final class Captions {
    private Captions() {}

    /** {@code Alpha-beta · cut at ≥, fail-soft, update after the test}. */
    static String search(SearchPlan plan) {
        StringJoiner caption = new StringJoiner(" · ").add(plan.algorithm().title());
        if (plan.algorithm().usesWindow()) {
            caption.add(Words.conventions(plan.conventions()));
        }
        if (plan.hasDepth()) {
            caption.add("depth " + plan.depth());
        }
        if (!plan.order().equals(Order.GIVEN)) {
            caption.add(plan.order() + " order");
        }
        return caption.toString();
    }

    /** {@code Step 12 of 33 · 5 nodes, 3 leaves, 0 cutoffs}. */
    static String progress(View view) {
        return "Step " + Words.count(view.step().number()) + " of "
                + Words.count(view.tree().steps()) + " · " + counts(view);
    }

    static String counts(View view) {
        return Words.count(view.nodes(), "node", "nodes") + ", " + Words.count(view.leaves(), "leaf", "leaves") + ", "
                + Words.count(view.cutoffs(), "cutoff", "cutoffs");
    }

    /** Spells out the names and values that were too long for their nodes, if there are any. */
    static String inFull(Stream<String> labels, Canvas canvas) {
        List<String> cut = canvas.missing(labels);
        return cut.isEmpty() ? "" : "In full: " + String.join(" · ", cut);
    }

    /** What an exercise asks for. */
    static String task(Panel panel) {
        SearchPlan plan = panel.plan();
        boolean prunes = plan.algorithm() != Algorithm.MINIMAX && plan.algorithm() != Algorithm.NEGAMAX;
        return "Search from left to right. Write down the value that each node returns"
                + (plan.algorithm().usesWindow() ? ", and its α and β at that moment." : ".")
                + (prunes ? " Cross out the branches that are pruned." : "")
                + (panel.isCutShort() ? " The game goes on below the last row." : "");
    }

    /** All that a student must know to arrive at the key's numbers. */
    static String rules(SearchPlan plan, Position root) {
        Algorithm algorithm = plan.algorithm();
        StringJoiner rules = new StringJoiner(" ");
        rules.add(
                algorithm.fromMoversSide()
                        ? "Every number, a leaf's too, is from the side of the player who moves there."
                        : "Every number is from MAX's side.");
        if (algorithm.usesWindow()) {
            rules.add(window(plan));
        }
        Words words = new Words(root);
        String own = switch (algorithm) {
            case MINIMAX, NEGAMAX, ALPHABETA -> "";
            case MINIMAX_STOP ->
                "MAX stops once it has " + words.number(plan.knownScores(root).high()) + ", and MIN once it has "
                        + words.number(plan.knownScores(root).low()) + ".";
            case NEGAMAX_AB -> "A child gets the window (−β, −α).";
            case NEGAMAX_SHALLOW -> "A child gets the window (−∞, −α).";
            case ALPHABETA_TABLE ->
                "A table answers for a position that was searched before, if its entry settles the matter.";
            case PVS -> "Each child after the first gets a null window, and is searched again if it turns out better.";
            case DEEPENING ->
                "The search is repeated one ply deeper each time, and a pass orders the moves for the next. Give the last pass.";
        };
        if (!own.isEmpty()) {
            rules.add(own);
        }
        if (plan.hasDepth()) {
            rules.add("The search looks " + Words.count(plan.depth(), "ply", "plies") + " ahead; ≈ marks an estimate.");
        }
        return rules.add("Of equally good moves, the first is the best.").toString();
    }

    private static String window(SearchPlan plan) {
        Conventions rules = plan.conventions();
        boolean tiesCut = rules.cut() == Conventions.Cut.GE;
        String high = (tiesCut ? "≥" : ">") + "\u00a0β";
        String low = (tiesCut ? "≤" : "<") + "\u00a0α";
        boolean oneSide = plan.algorithm().fromMoversSide();
        return "The root starts with α = −∞ and β = +∞. "
                + (oneSide
                        ? "A node stops at a value " + high
                        : "MAX stops at a value " + high + ", and MIN at a value " + low)
                + ". "
                + (oneSide ? "α is updated " : "α and β are updated ")
                + (rules.update() == Conventions.Update.AFTER
                        ? "after that test, so not at a cutoff. "
                        : "before that test. ")
                + (rules.fail() == Conventions.Fail.SOFT
                        ? "A node returns the best value it saw (fail-soft)."
                        : "An inner node returns its best value, clamped to the window it was given (fail-hard).");
    }
}
