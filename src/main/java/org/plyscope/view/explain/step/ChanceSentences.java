package org.plyscope.view.explain.step;

import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import org.plyscope.game.Fraction;
import org.plyscope.game.Interval;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.search.Bound;
import org.plyscope.text.Words;
import org.plyscope.tree.Claim;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.View;

/** The sentences for the steps of a node whose value is a weighted mean. */
public record ChanceSentences(SearchTree tree, SearchWords terms, GameSizes games) {
    private static final int TERMS_SPELLED_OUT = 6;

    /** What a chance node that has just been entered will do. */
    public String task(int visit) {
        int moves = tree.position(visit).orElseThrow().moves().length;
        if (!terms.isRandomPlayer(visit)) {
            return moves == 1
                    ? "There is only one outcome, so its value will be this node's."
                    : "Each of the " + Words.spelled(moves, "outcome", "outcomes")
                            + " will count as much as it is likely.";
        }
        return terms.mover(visit)
                + (moves == 1
                        ? " has only one move, so its value will be this node's."
                        : " picks one of " + Words.spelled(moves, "move", "moves")
                                + " at random, so the value will be their mean.");
    }

    public Narration update(View view) {
        int visit = view.step().visit();
        int child = view.step().child();
        Claim result = Words.telling(tree.result(child));
        String limit = Words.limit(result.bound());
        OptionalDouble before = view.before().held(visit);
        String sum = (before.isPresent() ? number(before.getAsDouble()) + " + " : "") + share(child) + " = "
                + number(view.held(visit).orElseThrow());
        return new Narration(
                Words.capital(terms.move(child)) + (result.bound() == Bound.NONE ? " returns " : " is worth ") + limit
                        + number(result.number()) + terms.reach(visit) + ", and has probability "
                        + terms.probability(child) + ".",
                (before.isPresent() ? "The sum becomes " : "The sum starts as ") + sum + "."
                        + outlook(view, visit, child));
    }

    /** Where a node that may stop early can still end up. */
    private String outlook(View view, int visit, int child) {
        boolean isLast = tree.nextSibling(child) == SearchTree.NONE;
        if (!tree.plan().algorithm().prunes() || (isLast && !tree.metCutoffTest(visit))) {
            return "";
        }
        if (isLast) {
            return tree.hasCutoff(visit)
                    ? " The mean is now " + (terms.failsLow(visit) ? "at most " : "at least ") + terms.test(view)
                            + ", so this is a cutoff."
                    : " " + terms.test(view) + ", but no outcome is left to prune.";
        }
        Interval reach = view.reach(visit);
        return reach.equals(Interval.ALL)
                ? " The outcomes to come could be worth anything, so none can be skipped."
                : " The mean can still be anything from " + number(reach.low()) + " to " + number(reach.high()) + ".";
    }

    public Narration cutoff(View view) {
        int visit = view.step().visit();
        boolean isLow = terms.failsLow(visit);
        double result = tree.result(visit).number();
        double sum = view.held(visit).orElseThrow();
        Position node = tree.position(visit).orElseThrow();
        Fraction rest = Arrays.stream(tree.skippedMoves(visit))
                .mapToObj(move -> Fraction.of(node.chanceProbability(move)))
                .reduce(Fraction.ZERO, Fraction::plus);
        String end =
                factor(isLow ? tree.plan().range().high() : tree.plan().range().low());
        String weight =
                terms.probability(view.step().child()).contains("/") ? rest.toString() : Words.plain(rest.toDouble());
        String why = Double.isInfinite(sum)
                ? "One infinite outcome decides the mean"
                : rest.equals(Fraction.ZERO)
                        ? "The other outcomes never happen"
                        : "Even if the rest scores " + end + ", the " + (isLow ? "highest" : "lowest")
                                + " there is, the mean is " + number(sum) + " + " + weight + " × " + end + " = "
                                + number(result);
        return new Narration(
                "Cutoff: the mean " + terms.where(visit, 0) + " is at " + (isLow ? "most " : "least ") + number(result)
                        + ", so it cannot get " + (isLow ? "above " : "below ")
                        + terms.bound(visit, view.window(visit), isLow ? Player.MAX : Player.MIN) + ".",
                why + ". So " + terms.skipped(visit) + " pruned."
                        + new SkipSentences(tree, terms, games).saving(visit));
    }

    /** What a chance node returns, with the sum that gives it. */
    public String returned(int visit) {
        String number = number(tree.result(visit).number());
        if (tree.hasCutoff(visit)) {
            return "The search stops " + terms.where(visit, 0) + ", and returns " + number + ".";
        }
        int[] children = tree.children(visit);
        String sum = children.length > TERMS_SPELLED_OUT
                ? ""
                : Arrays.stream(children).mapToObj(this::share).collect(Collectors.joining(" + ", "", " = "));
        return "The " + (terms.isRandomPlayer(visit) ? "" : "weighted ") + "mean " + terms.where(visit, 0) + " is "
                + sum + number + ".";
    }

    /** {@code 1/2 × 8}. */
    private String share(int child) {
        return terms.probability(child) + " × " + factor(tree.result(child).number());
    }

    private String factor(double value) {
        return value < 0 ? "(" + number(value) + ")" : Words.plain(value);
    }

    private String number(double value) {
        return terms.words().number(value);
    }
}
