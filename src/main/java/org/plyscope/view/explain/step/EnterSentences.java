package org.plyscope.view.explain.step;

import java.util.function.Supplier;
import org.plyscope.game.Player;
import org.plyscope.search.Trait;
import org.plyscope.text.Words;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.View;

/** The sentences for the start, and for entering a node. */
public record EnterSentences(SearchTree tree, SearchWords terms) {

    public Narration start() {
        String max = terms.words().player(Player.MAX);
        String min = terms.words().player(Player.MIN);
        boolean haveNames = !max.equals(Player.MAX.name());
        return new Narration(
                tree.plan().algorithm().title() + " is about to search this position, with " + terms.mover(0)
                        + " to move.",
                max + (haveNames ? " is MAX and" : "") + " wants a high score; " + min
                        + (tree.plan().algorithm().has(Trait.RANDOM_OPPONENT)
                                ? " is taken to play at random."
                                : (haveNames ? " is MIN and" : "") + " wants a low one."));
    }

    /** What an inner node starts with is for its search to say. */
    public Narration enter(View view, Supplier<String> startsWith) {
        int visit = view.step().visit();
        int parent = tree.parent(visit);
        if (parent == SearchTree.NONE) {
            return new Narration(
                    "The search starts at the root, where " + whoseTurn(visit) + ".",
                    tree.isLeaf(visit) ? "There is no move to try." : startsWith.get());
        }
        String tries = tree.isChance(parent)
                ? "With probability " + terms.probability(visit) + ", " + terms.mover(parent) + " picks "
                        + terms.move(visit)
                : Words.capital(terms.mover(parent)) + " tries " + terms.move(visit);
        if (!tree.isLeaf(visit)) {
            return new Narration(
                    tries + ". Now " + whoseTurn(visit)
                            + (terms.mover(visit).equals(terms.mover(parent)) ? " again." : "."),
                    startsWith.get());
        }
        String then = tree.isEstimate(visit)
                ? ", and reaches the horizon."
                : terms.isRepetition(visit)
                        ? ", which repeats a position."
                        : terms.label(visit).isEmpty() ? ", which ends the game." : ", which is a leaf.";
        return new Narration(
                tries + then,
                "There is nothing below to search, so the next step "
                        + (tree.isEstimate(visit) ? "estimates" : "scores") + " it.");
    }

    private String whoseTurn(int visit) {
        return tree.isChance(visit) && !terms.isRandomPlayer(visit)
                ? "chance decides"
                : "it is " + terms.mover(visit) + "'s turn";
    }
}
