package org.plyscope.view.explain.step;

import java.util.Optional;
import org.plyscope.game.Player;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.Side;
import org.plyscope.text.Words;
import org.plyscope.tree.Count;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.View;

/** The sentences for leaving moves out. */
public record SkipSentences(SearchTree tree, SearchWords terms, GameSizes games) {
    public Narration cutoff(View view) {
        int visit = view.step().visit();
        String mover = terms.mover(visit);
        String opponent = terms.opponent(visit);
        double held = view.held(visit).orElseThrow();
        String pruned = terms.skipped(visit) + " pruned." + saving(visit);
        View.Source source = view.cutoffSource().orElse(null);
        boolean isBest = held == tree.plan().knownScores(tree.rootPosition()).bestFor(tree.turn(visit));
        if (!tree.plan().algorithm().prunes()) {
            // Only another program's search does this.
            return new Narration(
                    "Cutoff: " + secured(visit, held) + ", so " + opponent + " gains nothing by coming this way.",
                    opponent + " has as good further up, with no chance node between. So " + pruned);
        }
        if (source == null && !isBest) {
            return new Narration(
                    "Cutoff: " + secured(visit, held) + ", which is outside the window.",
                    "The root was given "
                            + terms.bound(
                                    visit, view.window(visit), tree.turn(visit).other())
                            + ", and the search asks for no more. So " + pruned);
        }
        if (source == null || (isBest && tree.isChance(source.ancestor()))) {
            return new Narration(
                    "Cutoff: " + mover + " has " + terms.number(visit, held) + " " + terms.where(visit, 0)
                            + ", and nothing can beat that score.",
                    "So " + pruned);
        }
        int levels = tree.depth(visit) - tree.depth(source.ancestor());
        Player owner = tree.turn(visit).other();
        String bound = terms.bound(visit, view.window(visit), owner);
        String where = terms.where(source.ancestor(), levels);
        String finding = (levels > 1 ? "Deep cutoff: " : "Cutoff: ") + secured(visit, held);
        if (source.child() == SearchTree.NONE) {
            return new Narration(
                    finding + ", which reaches " + bound + ".",
                    tree.isChance(source.ancestor())
                            ? "With that, the mean " + where + " cannot get into its window. So " + pruned
                            : "The null window that was set " + where + " asks for no more, so " + pruned);
        }
        String how = held == view.window(visit).boundOf(owner) ? "no worse" : "better";
        return new Narration(
                finding + ", so " + opponent + " gains nothing by coming this way.",
                Words.capital(where) + ", " + opponent + " had " + terms.move(source.child()) + ", which is " + how
                        + " for " + opponent + " (" + bound + "). So " + pruned);
    }

    /** What the mover has found at a node that is about to be cut off. */
    private String secured(int visit, double held) {
        String mover = terms.mover(visit);
        double forMover = new Side(tree.turn(visit)).of(held);
        if (forMover == Double.NEGATIVE_INFINITY) {
            return "no score can be worse for " + mover + " than " + terms.number(visit, held);
        }
        boolean hasHorizon = tree.horizon(visit) != SearchPlan.NO_DEPTH;
        Optional<String> assured = terms.words().assured(forMover, hasHorizon);
        if (assured.isPresent()) {
            return mover + " " + assured.get() + " from here";
        }
        String number = terms.number(visit, held);
        String beyond = Double.isInfinite(held) ? "" : terms.maximises(visit) ? " or more" : " or less";
        return mover + (terms.maximises(visit) ? " can get " : " can hold the score to ") + number + beyond + " "
                + terms.where(visit, 0) + (hasHorizon ? " (at this depth)" : "");
    }

    /** The sentence on how many nodes a cutoff or a table hit leaves out, with a space in front. */
    public String saving(int visit) {
        Count saved = games.around(tree, visit).savedAt(tree, visit);
        return " That saves " + Words.count(saved) + (saved.nodes() == 1 ? " node." : " nodes.");
    }
}
