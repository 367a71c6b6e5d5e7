package org.plyscope.explain;

import org.plyscope.game.Player;
import org.plyscope.tree.Count;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.View;
import org.plyscope.tree.Window;

/** The sentences for leaving moves out: at a cutoff, or because the table knows the answer. */
record Skipping(SearchTree tree, Terms terms, GameTrees games) {
    Narration cutoff(View view) {
        int visit = view.step().visit();
        String mover = terms.mover(visit);
        String opponent = terms.opponent(visit);
        String held = terms.number(visit, view.held(visit).orElseThrow());
        String pruned = mover + "'s " + terms.skipped(visit) + " pruned." + saving(visit);
        View.Source source = view.cutoffSource().orElse(null);
        if (source == null) {
            return new Narration(
                    "Cutoff: " + mover + " has " + held + ", and nothing can beat that score.", "So " + pruned);
        }
        int levels = tree.depth(visit) - tree.depth(source.ancestor());
        String bound = terms.bound(visit, view.window(visit), tree.turn(visit).other());
        boolean max = terms.maximises(visit);
        String own = (levels > 1 ? "Deep cutoff: " : "Cutoff: ")
                + mover
                + (max ? " can get " + held + " or more here" : " can hold this node to " + held + " or less");
        if (source.child() == SearchTree.NONE) {
            return new Narration(
                    own + ", which reaches " + bound + " of the null window set at " + terms.place(source.ancestor())
                            + ".",
                    "A null window asks for no more than that, so " + pruned);
        }
        String other = max
                ? " can already hold " + mover + " to " + bound + " by "
                : " is already sure of " + bound + " from ";
        return new Narration(
                own + ", and " + opponent + other + terms.move(source.child()) + " at " + terms.place(source.ancestor())
                        + (levels > 1 ? ", " + levels + " levels up." : "."),
                opponent + " gains nothing by coming here, so " + pruned);
    }

    Narration hit(View view) {
        int visit = view.step().visit();
        int stored = tree.storedBy(visit);
        String value = terms.number(visit, tree.result(visit).number());
        Window window = tree.windowGiven(visit);
        String entry = switch (tree.entryBound(visit)) {
            case LOWER ->
                "a lower bound, ≥ " + value + ". That reaches " + terms.bound(visit, window, Player.MIN)
                        + ", so it is enough.";
            case UPPER ->
                "an upper bound, ≤ " + value + ". That does not beat " + terms.bound(visit, window, Player.MAX)
                        + ", so it is enough.";
            case EXACT, NONE -> "the exact value, " + value + ", so no move needs searching.";
        };
        return new Narration(
                "Table hit: the search has met this position before, by " + terms.path(stored, Terms.LONG_PATH)
                        + ", and stored what it found.",
                "The entry is " + entry + saving(visit));
    }

    private String saving(int visit) {
        Count saved = games.around(tree, visit).savedAt(tree, visit);
        return " That saves " + Words.count(saved) + (saved.nodes() == 1 ? " node." : " nodes.");
    }
}
