package org.plyscope.view.explain.guide;

import java.util.ArrayList;
import java.util.List;
import org.plyscope.game.Interval;
import org.plyscope.game.Position;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Conventions;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;
import org.plyscope.text.Side;
import org.plyscope.text.Words;
import org.plyscope.tree.Window;

/** A search with its conventions, spelt out for a sheet or a homework page. */
public final class RulesInWords {
    private RulesInWords() {}

    /** All that a student must know to arrive at the key's numbers. */
    public static String of(SearchPlan plan, Position root) {
        Algorithm algorithm = plan.algorithm();
        List<String> rules = new ArrayList<>();
        if (!algorithm.has(Trait.TUPLES)) {
            rules.add(
                    algorithm.has(Trait.MOVERS_SIDE)
                            ? "Every number, a leaf's too, is from the side of the player who moves there."
                            : "Every number is from MAX's side.");
        }
        if (!plan.range().equals(Interval.ALL)) {
            rules.add("The search knows that MAX's scores lie from " + Words.range(plan.range()) + ".");
        }
        if (algorithm.has(Trait.WINDOW)) {
            rules.add(window(plan, root));
        }
        String own = Guide.of(algorithm).rule(plan, root);
        if (!own.isEmpty()) {
            rules.add(own);
        }
        if (plan.hasDepth()) {
            rules.add("The search looks " + Words.count(plan.depth(), "ply", "plies") + " ahead; ≈ marks an estimate.");
        }
        rules.add("Of equally good moves, the first is the best.");
        return String.join(" ", rules);
    }

    private static String window(SearchPlan plan, Position root) {
        Words words = new Words(root);
        Window first = Side.heldBy(plan.algorithm(), root.turn())
                .of(new Window(plan.rootWindow().low(), plan.rootWindow().high()));
        Conventions rules = plan.conventions();
        boolean tiesCut = rules.cut() == Conventions.Cut.GE;
        String high = (tiesCut ? "≥" : ">") + "\u00a0β";
        String low = (tiesCut ? "≤" : "<") + "\u00a0α";
        boolean oneSide = plan.algorithm().has(Trait.MOVERS_SIDE);
        return "The root starts with α = " + words.alpha(first) + " and β = " + words.beta(first) + ". "
                + (oneSide
                        ? "A node stops at a value " + high
                        : "MAX stops at a value " + high + ", and MIN at a value " + low)
                + ". "
                + (oneSide ? "α is updated " : "α and β are updated ")
                + (rules.update() == Conventions.Update.AFTER
                        ? "after that test, and only if it fails. "
                        : "before that test. ")
                + (rules.fail() == Conventions.Fail.SOFT
                        ? "A node returns the best value it saw (fail-soft)."
                        : "An inner node returns its best value, clamped to the window it was given (fail-hard).");
    }
}
