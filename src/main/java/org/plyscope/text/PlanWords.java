package org.plyscope.text;

import java.util.ArrayList;
import java.util.List;
import org.plyscope.game.Interval;
import org.plyscope.search.Conventions;
import org.plyscope.search.Order;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;

/** A search and its options in words: in a caption, in a terminal, and beside another search. */
public final class PlanWords {
    private PlanWords() {}

    /** {@code Alpha-beta · cut at ≥, fail-soft, update after the test · depth 4}. */
    public static String caption(SearchPlan plan) {
        List<String> parts = new ArrayList<>(List.of(plan.algorithm().title()));
        if (plan.algorithm().has(Trait.WINDOW)) {
            parts.add(conventions(plan.conventions()));
        }
        String order = plan.order().equals(Order.REVERSE) ? "right to left" : plan.order() + " order";
        parts.addAll(options(plan, SearchPlan.of(plan.algorithm()), order, "scores from "));
        return String.join(" · ", parts);
    }

    /** {@code alphabeta (cut at ≥, fail-soft, update after the test), order best}: with the names that the flags have. */
    public static String asTyped(SearchPlan plan) {
        String conventions = plan.algorithm().has(Trait.WINDOW) ? " (" + conventions(plan.conventions()) + ")" : "";
        List<String> parts = new ArrayList<>(List.of(plan.algorithm().id() + conventions));
        SearchPlan usual = SearchPlan.of(plan.algorithm()).withDepth(plan.depth());
        parts.addAll(options(plan, usual, "order " + plan.order(), "range "));
        return String.join(", ", parts);
    }

    /** {@code Alpha-beta (cut at >)}: a search's title, with those of its options that set it apart from another. */
    public static String beside(SearchPlan plan, SearchPlan other) {
        Conventions own = plan.conventions();
        Conventions usual = plan.algorithm() == other.algorithm()
                ? other.conventions()
                : plan.algorithm().defaultConventions();
        List<String> parts = new ArrayList<>();
        if (own.cut() != usual.cut()) {
            parts.add(cut(own));
        }
        if (own.fail() != usual.fail()) {
            parts.add(fail(own));
        }
        if (own.update() != usual.update()) {
            parts.add(update(own));
        }
        parts.addAll(options(plan, other, plan.order() + " order", "range "));
        return plan.algorithm().title() + (parts.isEmpty() ? "" : " (" + String.join(", ", parts) + ")");
    }

    /** A tree is drawn in the order of its search, except that one in reverse goes from right to left. */
    public static String direction(SearchPlan plan) {
        String way = plan.order().equals(Order.REVERSE) ? "from right to left." : "from left to right.";
        return plan.algorithm().has(Trait.PASSES)
                ? "At each node, try the best move of the earlier passes first, and the others " + way
                : "Search " + way;
    }

    /** The conventions of a search with a window, such as "cut at ≥, fail-soft, update after the test". */
    public static String conventions(Conventions rules) {
        return cut(rules) + ", " + fail(rules) + ", " + update(rules) + " the test";
    }

    public static String cut(Conventions rules) {
        return rules.cut() == Conventions.Cut.GE ? "cut at ≥" : "cut at >";
    }

    public static String fail(Conventions rules) {
        return rules.fail() == Conventions.Fail.SOFT ? "fail-soft" : "fail-hard";
    }

    private static String update(Conventions rules) {
        return rules.update() == Conventions.Update.AFTER ? "update after" : "update before";
    }

    /** The depth, the order, the range and the window, each only where it differs from another plan's. */
    private static List<String> options(SearchPlan plan, SearchPlan other, String order, String beforeRange) {
        List<String> options = new ArrayList<>();
        if (plan.depth() != other.depth()) {
            options.add(plan.hasDepth() ? "depth " + plan.depth() : "no horizon");
        }
        if (!plan.order().equals(other.order())) {
            options.add(order);
        }
        if (!plan.range().equals(other.range())) {
            options.add(plan.range().equals(Interval.ALL) ? "no range" : beforeRange + Words.range(plan.range()));
        }
        if (!plan.window().equals(other.window()) && !plan.window().equals(Interval.ALL)) {
            options.add("window " + Words.range(plan.window()));
        }
        return options;
    }
}
