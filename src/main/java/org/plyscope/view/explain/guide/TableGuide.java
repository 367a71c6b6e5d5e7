package org.plyscope.view.explain.guide;

import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.search.Bound;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.Words;
import org.plyscope.tree.Claim;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.Step;
import org.plyscope.tree.View;
import org.plyscope.tree.Window;
import org.plyscope.view.explain.guide.Pseudocode.Job;
import org.plyscope.view.explain.step.GameSizes;
import org.plyscope.view.explain.step.Narration;
import org.plyscope.view.explain.step.SearchWords;
import org.plyscope.view.explain.step.SkipSentences;

/** Teaches alpha-beta with a transposition table. */
class TableGuide extends AlphaBetaGuide {
    @Override
    void write(Pseudocode code) {
        write(code, "  for each move:");
    }

    static void write(Pseudocode code, String loop) {
        code.line(Job.CALL, code.side("maxValue(node, α, β)", "minValue(node, α, β)"));
        code.leafTest("score");
        code.line(Job.LOOKUP, "  if the table answers: return it");
        writeLoop(code, loop);
        code.line(Job.RETURN, "  store v and its kind; return v");
    }

    @Override
    public String rule(SearchPlan plan, Position root) {
        return "The table answers for a position that was searched before in the same row, if its value was exact or is a"
                + " bound outside the window.";
    }

    @Override
    public Narration narrate(View view, SearchWords words, GameSizes games) {
        if (view.step().kind() != Step.Kind.HIT) {
            return super.narrate(view, words, games);
        }
        SearchTree tree = view.tree();
        int visit = view.step().visit();
        String value = words.number(visit, tree.result(visit).number());
        Window window = tree.windowGiven(visit);
        Bound bound = Words.telling(new Claim(tree.result(visit).number(), tree.entryBound(visit)))
                .bound();
        String entry = switch (bound) {
            case NONE ->
                "The table has " + value + ", and with "
                        + words.bound(visit, window, tree.result(visit).number() < 0 ? Player.MIN : Player.MAX)
                        + " no value here can matter.";
            case LOWER ->
                "The table says " + value + " or more" + words.reach(visit) + ". That reaches "
                        + words.bound(visit, window, Player.MIN) + ", so it is enough.";
            case UPPER ->
                "The table says " + value + " or less" + words.reach(visit) + ". That does not beat "
                        + words.bound(visit, window, Player.MAX) + ", so it is enough.";
            case EXACT ->
                "The table has its exact value" + words.reach(visit) + ", " + value + ", so no move needs searching.";
        };
        return new Narration(
                "Table hit: the search has been " + words.where(visit, 0) + " before, by way of "
                        + words.line(tree.storedBy(visit)) + ".",
                entry + new SkipSentences(tree, words, games).saving(visit));
    }
}
