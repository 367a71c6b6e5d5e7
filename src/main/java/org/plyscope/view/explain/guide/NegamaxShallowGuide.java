package org.plyscope.view.explain.guide;

import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.search.SearchPlan;
import org.plyscope.tree.View;
import org.plyscope.view.explain.guide.Pseudocode.Job;
import org.plyscope.view.explain.step.SearchWords;

/** Teaches negamax that hands down only one bound. */
final class NegamaxShallowGuide extends NegamaxAlphaBetaGuide {
    @Override
    void write(Pseudocode code) {
        code.line(Job.CALL, "negamax(node, β)");
        code.leafTest("±score");
        code.line(code.startsNarrowed() ? "  v ← −∞; α ← −∞, except at the root" : "  v ← −∞; α ← −∞");
        code.line("  for each move:");
        code.line(Job.VALUE, "    v ← max(v, −negamax(child, −α))");
        code.testAndUpdate();
        code.returnValue();
    }

    @Override
    public String rule(SearchPlan plan, Position root) {
        return "A child gets the window (−∞, −α).";
    }

    @Override
    String handedDown(View view, SearchWords words, int parent, int visit) {
        Player owner = view.tree().turn(parent);
        return "Only one bound is handed down: " + words.mover(parent) + "'s "
                + words.bound(parent, view.window(parent), owner) + " flips to "
                + words.bound(visit, view.window(visit), owner) + ", and α starts afresh at −∞.";
    }
}
