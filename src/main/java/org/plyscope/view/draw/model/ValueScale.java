package org.plyscope.view.draw.model;

import java.util.List;
import org.plyscope.game.Interval;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.search.Bound;
import org.plyscope.text.Words;
import org.plyscope.tree.Claim;
import org.plyscope.tree.SearchTree;
import org.plyscope.view.explain.step.SearchWords;
import org.plyscope.view.look.GameLook;
import org.plyscope.view.pen.Ink;

/**
 * What the values of one search look like, all together.
 *
 * @param even the value at which nobody is ahead: 0, or the middle of a typed tree's scores if those have no sign and are all on one side
 * @param widest the longest of the numbers, as far as a sample of them shows
 */
public record ValueScale(double even, Ink ofMax, Ink ofMin, String widest) {
    private static final int SAMPLE = 300;

    static ValueScale of(List<SearchTree> searches, GameLook look) {
        Position root = searches.get(0).rootPosition();
        Interval scores = root.scoreRange();
        // A game's scores are written with a sign, and a lead is a lead however the rest of the tree ends. But 0 or 1
        // is no lead.
        boolean isSigned = new Words(root).writesPlus() && !scores.equals(new Interval(0, 1));
        boolean isOneSided =
                !isSigned && (scores.low() >= 0 || scores.high() <= 0) && Double.isFinite(scores.high() - scores.low());
        String widest = "0";
        for (SearchTree search : searches) {
            SearchWords terms = new SearchWords(search);
            for (int visit = 0; visit < search.nodes(); visit += 1 + search.nodes() / SAMPLE) {
                String number = terms.hasTuples()
                        ? terms.value(visit)
                        : terms.number(visit, search.result(visit).number());
                widest = number.length() > widest.length() ? number : widest;
            }
        }
        return new ValueScale(
                isOneSided ? (scores.low() + scores.high()) / 2 : 0,
                look.inkOf(root, Player.MAX),
                look.inkOf(root, Player.MIN),
                widest);
    }

    /** The colour of whoever a claim from MAX's side proves to be ahead. "At most a win" proves that of nobody. */
    public Ink inkOf(Claim claim) {
        Bound bound = claim.bound();
        if (claim.number() > even && (bound == Bound.EXACT || bound == Bound.LOWER)) {
            return ofMax;
        }
        return claim.number() < even && (bound == Bound.EXACT || bound == Bound.UPPER) ? ofMin : Ink.MUTED;
    }
}
