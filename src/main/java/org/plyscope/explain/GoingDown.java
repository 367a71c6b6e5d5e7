package org.plyscope.explain;

import java.util.ArrayList;
import java.util.List;
import org.plyscope.game.Player;
import org.plyscope.game.TreePosition;
import org.plyscope.search.Algorithm;
import org.plyscope.search.SearchPlan;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.View;
import org.plyscope.tree.Window;

/** The sentences for entering a node, and for starting a pass. */
record GoingDown(SearchTree tree, Terms terms) {
    Narration pass(int root) {
        int pass = tree.pass(root);
        int depth = tree.horizon(root);
        String reach =
                depth == SearchPlan.NO_DEPTH ? "to the end of the game" : Words.count(depth, "ply", "plies") + " ahead";
        String headline = "Pass " + (pass + 1) + " starts at the root, and looks " + reach + ".";
        if (pass == 0) {
            return new Narration(
                    headline,
                    depth > 1
                            ? "The position has no estimates nearer than that, so there are no shallower passes."
                            : "A shallow pass is cheap, and tells the next one which moves to try first.");
        }
        int best = tree.bestChild(tree.roots()[pass - 1]);
        return new Narration(
                headline,
                "Pass " + pass + " hands on its best move at each node, to be tried first: here, " + terms.move(best)
                        + ". Its values are dropped.");
    }

    Narration enter(View view) {
        int visit = view.step().visit();
        int parent = tree.parent(visit);
        if (parent == SearchTree.NONE) {
            return new Narration(
                    "The search enters the root, where " + terms.moverWithRole(visit) + " is to move.", atRoot(visit));
        }
        if (tree.isSecondSearch(visit)) {
            return new Narration(
                    terms.mover(parent) + " searches " + terms.move(visit) + " a second time, with the whole window.",
                    flip(view.window(parent), visit));
        }
        String then = tree.isEstimate(visit)
                ? ", and reaches the horizon."
                : !tree.isLeaf(visit)
                        ? ". Now " + terms.moverWithRole(visit) + " is to move."
                        : tree.rootPosition() instanceof TreePosition ? ", which is a leaf." : ", which ends the game.";
        return new Narration(terms.mover(parent) + " tries " + terms.move(visit) + then, below(view, parent, visit));
    }

    private String atRoot(int root) {
        if (tree.isLeaf(root)) {
            return "There is no move to try.";
        }
        Algorithm algorithm = tree.plan().algorithm();
        if (!algorithm.usesWindow()) {
            return task(root);
        }
        return "The window starts wide open, at (−∞, +∞). α will be what "
                + (algorithm.fromMoversSide()
                        ? "the mover is sure of, and β what the opponent can hold the mover to."
                        : terms.words().player(Player.MAX) + " is sure of, and β what "
                                + terms.words().player(Player.MIN) + " can hold the score to.");
    }

    private String below(View view, int parent, int visit) {
        Algorithm algorithm = tree.plan().algorithm();
        Window above = view.window(parent);
        Window given = tree.windowGiven(visit);
        if (algorithm == Algorithm.PVS && given.isNull() && !above.isNull()) {
            return "A null window asks only whether this move beats " + terms.bound(parent, above, tree.turn(parent))
                    + ". From " + terms.mover(visit) + "'s side it is " + terms.window(visit, given) + ".";
        }
        if (tree.isLeaf(visit)) {
            return "There is nothing below to search, so the next step "
                    + (tree.isEstimate(visit) ? "estimates" : "scores") + " it.";
        }
        if (!algorithm.usesWindow()) {
            return task(visit);
        }
        if (algorithm == Algorithm.NEGAMAX_SHALLOW) {
            return "Only one bound is handed down: " + terms.mover(parent) + "'s "
                    + terms.bound(parent, above, tree.turn(parent)) + " flips to "
                    + terms.bound(visit, given, tree.turn(parent)) + ", and α starts afresh at −∞.";
        }
        return algorithm.fromMoversSide() ? flip(above, visit) : handedDown(given);
    }

    private String flip(Window above, int visit) {
        return "The window flips to " + terms.mover(visit) + "'s side: " + terms.window(tree.parent(visit), above)
                + " is handed down as (−β, −α) = " + terms.window(visit, tree.windowGiven(visit)) + ".";
    }

    private String handedDown(Window window) {
        Words words = terms.words();
        List<String> sureties = new ArrayList<>();
        if (window.alpha() > Double.NEGATIVE_INFINITY) {
            sureties.add(words.player(Player.MAX) + " is sure of " + words.alpha(window));
        }
        if (window.beta() < Double.POSITIVE_INFINITY) {
            sureties.add(words.player(Player.MIN) + " can hold the score to " + words.beta(window));
        }
        return "It gets the window " + words.window(window) + ": "
                + (sureties.isEmpty()
                        ? "neither side is sure of anything yet."
                        : "by moves already searched, " + String.join(" and ", sureties) + ".");
    }

    private String task(int visit) {
        int moves = tree.position(visit).orElseThrow().moves().length;
        String mover = terms.mover(visit);
        String side = tree.plan().algorithm().fromMoversSide() ? ", seen from " + mover + "'s own side." : ".";
        return moves == 1
                ? mover + " has only one move, and will take its value" + side
                : mover + " has " + Words.count(moves) + " moves, and will keep the "
                        + (terms.maximises(visit) ? "highest" : "lowest") + " value" + side;
    }
}
