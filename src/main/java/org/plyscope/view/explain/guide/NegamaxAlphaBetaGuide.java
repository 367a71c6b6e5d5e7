package org.plyscope.view.explain.guide;

import org.plyscope.game.Interval;
import org.plyscope.game.Position;
import org.plyscope.search.SearchPlan;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.View;
import org.plyscope.view.explain.guide.Pseudocode.Job;
import org.plyscope.view.explain.step.SearchWords;

/** Teaches alpha-beta in negamax's form. */
class NegamaxAlphaBetaGuide extends Guide {
    @Override
    void write(Pseudocode code) {
        code.line(Job.CALL, "negamax(node, α, β)");
        code.leafTest("±score");
        code.line("  v ← −∞");
        code.line("  for each move:");
        code.line(Job.VALUE, "    v ← max(v, −negamax(child, −β, −α))");
        code.testAndUpdate();
        code.returnValue();
    }

    @Override
    public String rule(SearchPlan plan, Position root) {
        return "A child gets the window (−β, −α).";
    }

    @Override
    String entered(View view, SearchWords words) {
        int visit = view.step().visit();
        int parent = view.tree().parent(visit);
        return parent == SearchTree.NONE
                ? words.firstWindow(visit)
                        + (view.tree().plan().window().equals(Interval.ALL)
                                ? " α will be what the mover is sure of, and β what the opponent can hold the mover to."
                                : "")
                : handedDown(view, words, parent, visit);
    }

    String handedDown(View view, SearchWords words, int parent, int visit) {
        return "The window flips to " + words.mover(visit) + "'s side: " + words.window(parent, view.window(parent))
                + " is negated and swapped, and becomes " + words.window(visit, view.window(visit)) + ".";
    }
}
