package org.plyscope.view.explain.guide;

import org.plyscope.game.Position;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.Words;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.Step;
import org.plyscope.tree.View;
import org.plyscope.view.explain.guide.Pseudocode.Job;
import org.plyscope.view.explain.step.GameSizes;
import org.plyscope.view.explain.step.Narration;
import org.plyscope.view.explain.step.ScoreSentences;
import org.plyscope.view.explain.step.SearchWords;

/** Teaches iterative deepening. */
final class DeepeningGuide extends TableGuide {
    @Override
    void write(Pseudocode code) {
        code.line(Job.PASS, "for depth 1, 2, …: search the root");
        write(code, "  for each move, last best first:");
    }

    @Override
    public String rule(SearchPlan plan, Position root) {
        return "The search is repeated one ply deeper each time, leaving out a ply that has no estimates. Give the last pass."
                + " Each pass has a table of its own. " + super.rule(plan, root);
    }

    @Override
    public Narration narrate(View view, SearchWords words, GameSizes games) {
        SearchTree tree = view.tree();
        int visit = view.step().visit();
        if (view.step().kind() == Step.Kind.PASS) {
            return start(tree, words, visit);
        }
        if (view.isDone(visit) && tree.parent(visit) == SearchTree.NONE && visit != tree.root()) {
            return new Narration(
                    "Pass " + (tree.pass(visit) + 1) + " ends: " + new ScoreSentences(tree, words, games).found(visit),
                    "It needed estimates, so a deeper pass follows, and tries the best moves of this one first.");
        }
        return super.narrate(view, words, games);
    }

    private static Narration start(SearchTree tree, SearchWords words, int root) {
        int pass = tree.pass(root);
        int depth = tree.horizon(root);
        String reach =
                depth == SearchPlan.NO_DEPTH ? "to the end of the game" : Words.count(depth, "ply", "plies") + " ahead";
        String headline = "Pass " + (pass + 1) + " starts at the root, and looks " + reach + ".";
        if (pass == 0) {
            return new Narration(
                    headline,
                    depth > 1
                            ? "The position has no estimates nearer than that, so there are no shallower passes."
                            : "A shallow pass is cheap, and tells the next one which moves to try first.");
        }
        return new Narration(
                headline,
                "Pass " + pass + " hands on its best move at each node, to be tried first: here, "
                        + words.move(tree.bestChild(tree.roots()[pass - 1])) + ". Its values are dropped.");
    }
}
