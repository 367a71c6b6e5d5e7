package org.plyscope.view.explain.guide;

import org.plyscope.game.Position;
import org.plyscope.search.SearchPlan;
import org.plyscope.view.explain.guide.Pseudocode.Job;

/** Teaches expectiminimax. */
class ExpectiminimaxGuide extends MinimaxGuide {
    @Override
    void write(Pseudocode code) {
        if (code.isChance()) {
            writeChance(code);
        } else {
            super.write(code);
        }
    }

    static void writeChance(Pseudocode code) {
        code.line(Job.CALL, "chanceValue(node)");
        code.leafTest("score");
        code.line("  v ← 0");
        code.line("  for each move, of probability p:");
        code.line(Job.VALUE, "    v ← v + p × value(child)");
        code.returnValue();
    }

    @Override
    public String rule(SearchPlan plan, Position root) {
        return "A circle is a chance node: its value is the sum of its children's values, each times its probability.";
    }
}
