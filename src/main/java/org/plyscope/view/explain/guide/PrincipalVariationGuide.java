package org.plyscope.view.explain.guide;

import org.plyscope.game.Position;
import org.plyscope.search.SearchPlan;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.Step;
import org.plyscope.tree.View;
import org.plyscope.view.explain.guide.Pseudocode.Job;
import org.plyscope.view.explain.step.GameSizes;
import org.plyscope.view.explain.step.Narration;
import org.plyscope.view.explain.step.SearchWords;

/** Teaches principal variation search. */
final class PrincipalVariationGuide extends NegamaxAlphaBetaGuide {
    @Override
    void write(Pseudocode code) {
        code.line(Job.CALL, "pvs(node, α, β)");
        code.leafTest("±score");
        code.line("  v ← −∞");
        code.line("  for each move:");
        code.line(Job.PROBE, "    s ← −pvs(child, −α⁺, −α), unless first");
        code.line(Job.AGAIN, "    if first, or α < s < β:");
        code.line("      s ← −pvs(child, −β, −α)");
        code.line(Job.VALUE, "    v ← max(v, s)");
        code.testAndUpdate();
        code.returnValue();
    }

    @Override
    public String rule(SearchPlan plan, Position root) {
        return "The first child gets the window (−β, −α). A later one gets the null window just above α, and is searched"
                + " again with (−β, −α) if its value lies between α and β.";
    }

    @Override
    public Narration narrate(View view, SearchWords words, GameSizes games) {
        SearchTree tree = view.tree();
        Step step = view.step();
        int visit = step.visit();
        int parent = tree.parent(visit);
        if (step.kind() == Step.Kind.UPDATE
                && words.secondSearchOf(step.child()).isPresent()) {
            return new Narration(
                    "The null window fails high: " + words.move(step.child()) + " beats "
                            + words.bound(visit, view.window(visit), tree.turn(visit)) + ".",
                    "A null window is not meant to tell by how much, so the move is searched again.");
        }
        Narration usual = super.narrate(view, words, games);
        if (step.kind() != Step.Kind.ENTER || parent == SearchTree.NONE) {
            return usual;
        }
        if (tree.isSecondSearch(visit)) {
            return new Narration(
                    words.mover(parent) + " searches " + words.move(visit) + " a second time, with the whole window.",
                    handedDown(view, words, parent, visit));
        }
        return view.window(visit).isNull() && !view.window(parent).isNull()
                ? new Narration(
                        usual.headline(),
                        "A null window asks only whether this move beats "
                                + words.bound(parent, view.window(parent), tree.turn(parent)) + ". From "
                                + words.mover(visit) + "'s side it is " + words.window(visit, view.window(visit)) + ".")
                : usual;
    }
}
