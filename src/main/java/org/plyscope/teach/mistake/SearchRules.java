package org.plyscope.teach.mistake;

import org.jspecify.annotations.Nullable;
import org.plyscope.game.Interval;
import org.plyscope.game.Player;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Conventions;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.NodeNames;

/**
 * The search that someone's work is held against.
 *
 * @param best the scores at which minimax-stop stops, from MAX's side
 * @param clampsOneEnd whether the plan's way of failing holds only at a cutoff, and the other way elsewhere
 * @param goesOnAtATie the one player who cuts only at &gt;, where the other cuts at ≥
 */
public record SearchRules(
        SearchPlan plan,
        Interval best,
        boolean clampsOneEnd,
        @Nullable Player goesOnAtATie,
        NodeNames names) {
    /** The rules of a plan, just as it is. */
    public SearchRules(SearchPlan plan, Interval best, NodeNames names) {
        this(plan, best, false, null, names);
    }

    /** Returns the cutoff test for a player's best value and the opponent's bound, both from her own side. */
    public boolean cuts(Player mover, double value, double bound) {
        return mover == goesOnAtATie ? value > bound : conventions().cuts(value, bound);
    }

    public Algorithm algorithm() {
        return plan.algorithm();
    }

    public Conventions conventions() {
        return plan.conventions();
    }
}
