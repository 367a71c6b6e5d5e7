package org.plyscope.view.explain.guide;

import org.plyscope.game.Interval;
import org.plyscope.game.Position;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.Words;
import org.plyscope.view.explain.guide.Pseudocode.Job;

/** Teaches minimax that stops at the best possible score. */
final class MinimaxStopGuide extends MinimaxGuide {
    @Override
    void writeTest(Pseudocode code) {
        code.line(Job.TEST, "    if v is best possible: break");
    }

    @Override
    public String rule(SearchPlan plan, Position root) {
        Words words = new Words(root);
        Interval scores = plan.knownScores(root);
        return "MAX stops once it has " + words.number(scores.high()) + ", and MIN once it has "
                + words.number(scores.low()) + ".";
    }
}
