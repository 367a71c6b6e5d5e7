package org.plyscope.teach.mistake;

import org.plyscope.game.Interval;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Conventions;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.NodeNames;

/**
 * The search that someone's work is held against.
 *
 * @param best the scores at which minimax-stop stops, from MAX's side
 * @param clampsOneEnd whether the plan's way of failing holds only at a cutoff, and the other way elsewhere
 */
public record SearchRules(SearchPlan plan, Interval best, boolean clampsOneEnd, NodeNames names) {
    public Algorithm algorithm() {
        return plan.algorithm();
    }

    public Conventions conventions() {
        return plan.conventions();
    }
}
