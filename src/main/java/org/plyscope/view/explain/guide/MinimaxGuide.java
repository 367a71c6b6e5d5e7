package org.plyscope.view.explain.guide;

import org.plyscope.text.Words;
import org.plyscope.tree.View;
import org.plyscope.view.explain.guide.Pseudocode.Job;
import org.plyscope.view.explain.step.SearchWords;

/** Teaches minimax. */
class MinimaxGuide extends Guide {
    @Override
    void write(Pseudocode code) {
        code.line(Job.CALL, code.side("maxValue(node)", "minValue(node)"));
        code.leafTest("score");
        code.line(code.side("  v ← −∞", "  v ← +∞"));
        code.line("  for each move:");
        code.line(Job.VALUE, code.side("    v ← max(v, ", "    v ← min(v, ") + code.callee() + "(child))");
        writeTest(code);
        code.returnValue();
    }

    void writeTest(Pseudocode code) {}

    @Override
    String entered(View view, SearchWords words) {
        return task(view, words) + ".";
    }

    static String task(View view, SearchWords words) {
        int visit = view.step().visit();
        int moves = view.tree().position(visit).orElseThrow().moves().length;
        return moves == 1
                ? words.mover(visit) + " has only one move, and will take its value"
                : words.mover(visit) + " has " + Words.count(moves) + " moves, and will keep the "
                        + (words.maximises(visit) ? "highest" : "lowest") + " value";
    }
}
