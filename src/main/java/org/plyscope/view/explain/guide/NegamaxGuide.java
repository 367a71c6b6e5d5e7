package org.plyscope.view.explain.guide;

import org.plyscope.tree.View;
import org.plyscope.view.explain.guide.Pseudocode.Job;
import org.plyscope.view.explain.step.SearchWords;

/** Teaches negamax. */
final class NegamaxGuide extends Guide {
    @Override
    void write(Pseudocode code) {
        code.line(Job.CALL, "negamax(node)");
        code.leafTest("±score");
        code.line("  v ← −∞");
        code.line("  for each move:");
        code.line(Job.VALUE, "    v ← max(v, −negamax(child))");
        code.returnValue();
    }

    @Override
    String entered(View view, SearchWords words) {
        return MinimaxGuide.task(view, words) + ", seen from "
                + words.mover(view.step().visit()) + "'s own side.";
    }
}
