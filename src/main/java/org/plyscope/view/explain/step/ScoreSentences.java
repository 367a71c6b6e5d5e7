package org.plyscope.view.explain.step;

import org.plyscope.game.BoardGame;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.search.Bound;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;
import org.plyscope.text.Words;
import org.plyscope.tree.Claim;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.View;

/** The sentences for a node that returns its value. */
public record ScoreSentences(SearchTree tree, SearchWords terms, GameSizes games) {
    public Narration score(View view) {
        int visit = view.step().visit();
        if (tree.isLeaf(visit)) {
            return leaf(visit);
        }
        return tree.parent(visit) == SearchTree.NONE ? root(visit) : inner(view, visit);
    }

    private Narration leaf(int visit) {
        Position position = tree.position(visit).orElseThrow();
        double score = tree.result(visit).number();
        String number = terms.words().number(score);
        String side = tree.plan().algorithm().has(Trait.MOVERS_SIDE)
                ? "Negamax returns it from the side of " + terms.mover(visit) + ", whose turn it would be: "
                        + terms.number(visit, score) + "."
                : null;
        if (tree.isEstimate(visit)) {
            return new Narration(
                    "At the horizon the search can only estimate this position: " + number + ".",
                    "The estimate is " + position.estimateRule() + "." + (side == null ? "" : " " + side));
        }
        if (terms.isRepetition(visit)) {
            return new Narration(
                    "This position has come up before on the path, so it counts as " + number + ".",
                    side == null ? "The players could go round for ever, and neither would gain by it." : side);
        }
        if (terms.label(visit).isEmpty()) {
            String result = terms.words()
                    .outcome(score, false)
                    .map(outcome -> ": " + outcome + ", which")
                    .orElse(", and");
            return new Narration(
                    "The game is over" + result + " scores " + number + ".",
                    side == null ? terms.words().scoring() : side);
        }
        return new Narration(
                "Leaf " + terms.label(visit) + " scores " + number + ".",
                side == null ? "A leaf's score is given, so it is exact." : side);
    }

    private Narration inner(View view, int visit) {
        Claim result = terms.shown(visit, tree.result(visit));
        String number = terms.words().number(result.number());
        String how = tree.storedBy(visit) != SearchTree.NONE
                ? " takes the table's word, and returns "
                : tree.hasCutoff(visit)
                        ? " stops " + terms.where(visit, 0) + ", and returns "
                        : " has tried every move " + terms.where(visit, 0) + ", and returns ";
        double held = tree.isChance(visit)
                ? tree.result(visit).number()
                : view.held(visit).orElse(tree.result(visit).number());
        String clamped = held == tree.result(visit).number()
                ? ""
                : "Fail-hard: v = " + terms.number(visit, held)
                        + " lies outside the window, so the window's edge is returned. ";
        String onlyABound = "That is only a bound: "
                + (terms.reach(visit).isEmpty() ? "the true value is " : "the value at this depth is ");
        String truth = switch (result.bound()) {
            case EXACT ->
                tree.isChance(visit)
                        ? "That is its expected value" + terms.reach(visit) + ": the score on average, over many games."
                        : "That is its exact value" + terms.reach(visit) + meaning(visit);
            case LOWER ->
                isUtmost(visit)
                        ? "The search only proves " + number + " or more, but no score is higher."
                        : onlyABound + number + " or more.";
            case UPPER ->
                isUtmost(visit)
                        ? "The search only proves " + number + " or less, but no score is lower."
                        : onlyABound + number + " or less.";
            case NONE -> "The nodes below do not prove that number.";
        };
        return new Narration(
                tree.isChance(visit)
                        ? new ChanceSentences(tree, terms, games).returned(visit)
                        : terms.mover(visit) + how + number + ".",
                clamped + truth);
    }

    /** Whether a bound lies at the end of a game's scores, and so leaves no other value open. */
    private boolean isUtmost(int visit) {
        Claim result = tree.result(visit);
        return tree.rootPosition() instanceof BoardGame game
                && result.number()
                        == game.scoreRange().bestFor(result.bound() == Bound.LOWER ? Player.MAX : Player.MIN);
    }

    private String meaning(int visit) {
        return terms.outcome(visit)
                .map(outcome -> ": with best play, " + outcome + ".")
                .orElse(".");
    }

    /** The value of a pass, and its best move. */
    public String found(int root) {
        double value = tree.result(root).number();
        String side = terms.shown(root, value) == value
                ? ""
                : " (" + terms.number(root, value) + " from " + terms.mover(root) + "'s side)";
        String reach = tree.horizon(root) == SearchPlan.NO_DEPTH
                ? ""
                : "looking " + Words.count(tree.horizon(root), "ply", "plies") + " ahead, ";
        Bound bound = tree.result(root).bound();
        String what = terms.restsOnEstimate(root)
                ? "estimate"
                : tree.plan().algorithm().has(Trait.CHANCE) ? "expected value" : "value";
        String found = reach + "the " + what + " is "
                + Words.limit(bound)
                + terms.words().number(value)
                + terms.outcome(root).map(outcome -> ", " + outcome).orElse("") + side + ".";
        int best = terms.bestMove(root);
        if (best == SearchTree.NONE) {
            return found + (tree.isChance(root) ? "" : " No move is known to be best.");
        }
        String move = terms.move(best);
        return found + " " + terms.mover(root)
                + (bound == Bound.EXACT
                        ? "'s best move is " + move.replaceFirst("^move ", "")
                        : " gets that by " + move)
                + ".";
    }

    private Narration root(int root) {

        String of = tree.plan().algorithm().revisits()
                ? ""
                : games.around(tree, root)
                        .size()
                        .map(size -> size.nodes() == tree.nodes() ? "" : " of " + Words.count(size.nodes()))
                        .orElse("");
        return new Narration(
                "Done: " + found(root),
                why(root, terms.endOfBestPlay(root)) + " "
                        + tree.plan().algorithm().title() + " entered " + Words.count(tree.nodes()) + of + " nodes.");
    }

    private String why(int root, int last) {
        if (tree.result(root).bound() != Bound.EXACT) {
            return "The value does not lie inside the root's window, " + terms.window(root, tree.windowGiven(root))
                    + "; a wider one would tell more.";
        }
        if (tree.isChance(root)) {
            return new ChanceSentences(tree, terms, games).returned(root);
        }
        if (tree.isChance(last)) {
            return "Best play goes " + terms.line(last) + ", and then "
                    + (terms.isRandomPlayer(last) ? terms.mover(last) + " picks at random." : "chance decides.");
        }
        return (tree.horizon(root) == SearchPlan.NO_DEPTH
                        ? "Best play for both sides"
                        : "Best play as far as it looked")
                + ", the principal variation, goes " + terms.line(last)
                + (tree.storedBy(last) == SearchTree.NONE ? "." : ", where the table answered.");
    }
}
