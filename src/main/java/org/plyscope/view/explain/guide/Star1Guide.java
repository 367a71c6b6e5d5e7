package org.plyscope.view.explain.guide;

import java.util.ArrayList;
import java.util.List;
import org.plyscope.game.Interval;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.search.SearchPlan;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.View;
import org.plyscope.tree.Window;
import org.plyscope.view.explain.guide.Pseudocode.Job;
import org.plyscope.view.explain.step.SearchWords;

/** Teaches Ballard's alpha-beta for chance nodes. */
final class Star1Guide extends AlphaBetaGuide {
    @Override
    void write(Pseudocode code) {
        if (!code.isChance()) {
            super.write(code);
            return;
        }
        code.line(Job.CALL, "chanceValue(node, α, β)");
        code.line("  sum ← 0; rest ← 1");
        code.line("  for each move, of probability p:");
        code.line("    rest ← rest − p");
        code.line("    a ← (α − sum − rest × U) / p");
        code.line("    b ← (β − sum − rest × L) / p");
        code.line("    v ← value(child, max(a, L), min(b, U))");
        code.line(Job.VALUE, "    sum ← sum + p × v");
        code.line(Job.TEST, "    if v ≤ a: return sum + rest × U");
        code.line(Job.HIGH_TEST, "    if v ≥ b: return sum + rest × L");
        code.line(Job.RETURN, "  return sum");
    }

    @Override
    public String rule(SearchPlan plan, Position root) {
        return "A circle is a chance node. It stops once its weighted mean cannot get into its window, whatever the rest"
                + " scores, and gives each child the window of the values that leave this open.";
    }

    @Override
    String besideChance(View view, SearchWords words) {
        int visit = view.step().visit();
        if (view.tree().parent(visit) == SearchTree.NONE) {
            return " " + words.firstWindow(visit);
        }
        return view.window(visit).equals(Window.FULL)
                ? ""
                : " Only a mean inside " + words.window(visit, view.window(visit)) + " matters.";
    }

    @Override
    String entered(View view, SearchWords words) {
        int visit = view.step().visit();
        int parent = view.tree().parent(visit);
        if (parent == SearchTree.NONE || !view.tree().isChance(parent)) {
            return super.entered(view, words);
        }
        Interval range = view.tree().plan().range();
        Window window = view.window(visit);
        String mean = "the mean " + words.where(parent, 1);
        boolean mayFallShort = window.alpha() > range.low();
        boolean mayOvershoot = window.beta() < range.high();
        if (!mayFallShort && !mayOvershoot) {
            // The very lowest or highest score may still do it.
            return "This outcome gets the widest window, " + words.window(visit, window)
                    + ": no value between those ends would push " + mean + " out of its own.";
        }
        List<String> ends = new ArrayList<>();
        if (mayFallShort) {
            ends.add("at " + words.words().alpha(window) + " or less, " + mean + " cannot beat its "
                    + words.bound(parent, view.window(parent), Player.MAX));
        }
        if (mayOvershoot) {
            ends.add("at " + words.words().beta(window) + " or more, " + (mayFallShort ? "it" : mean)
                    + " is sure to reach its " + words.bound(parent, view.window(parent), Player.MIN));
        }
        return "Its window is " + words.window(visit, window) + ": " + String.join("; ", ends) + ".";
    }
}
