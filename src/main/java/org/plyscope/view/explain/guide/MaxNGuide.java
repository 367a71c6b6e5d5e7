package org.plyscope.view.explain.guide;

import java.util.OptionalDouble;
import org.plyscope.game.Position;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.Words;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.View;
import org.plyscope.view.explain.guide.Pseudocode.Job;
import org.plyscope.view.explain.step.GameSizes;
import org.plyscope.view.explain.step.Narration;
import org.plyscope.view.explain.step.SearchWords;
import org.plyscope.view.explain.step.UtilityTuples;

/** Teaches max-n. */
final class MaxNGuide extends Guide {
    @Override
    void write(Pseudocode code) {
        code.line(Job.CALL, "maxn(node)");
        code.leafTest("its tuple");
        code.line("  i ← the player to move");
        code.line("  for each move:");
        code.line("    t ← maxn(child)");
        code.line(Job.VALUE, "    if first, or t[i] > v[i]: v ← t");
        code.returnValue();
    }

    @Override
    public String rule(SearchPlan plan, Position root) {
        return "A leaf has a utility for each player. Each player takes the first tuple that is best in her own entry.";
    }

    @Override
    String entered(View view, SearchWords words) {
        int visit = view.step().visit();
        return Words.capital(words.mover(visit)) + " looks only at entry " + (entry(view, visit) + 1)
                + " of each tuple, and will keep the tuple in which it is highest.";
    }

    @Override
    public Narration narrate(View view, SearchWords words, GameSizes games) {
        return switch (view.step().kind()) {
            case START ->
                new Narration(
                        "Max-n is about to search this tree, with player 1 to move.",
                        "Each leaf has a utility for every player, and each player cares only for her own.");
            case UPDATE -> update(view, words);
            case SCORE -> score(view, words);
            default -> super.narrate(view, words, games);
        };
    }

    private static Narration update(View view, SearchWords words) {
        int visit = view.step().visit();
        int child = view.step().child();
        String own = words.words().number(UtilityTuples.held(view, child).get(entry(view, visit)));
        String gets = Words.capital(words.mover(visit)) + " gets " + words.value(child) + " from " + words.move(child)
                + ", in which her own utility is " + own + ".";
        OptionalDouble before = view.before().held(visit);
        if (before.isEmpty()) {
            return new Narration(gets, "It is her first tuple, so it is her best so far.");
        }
        String old = words.words().number(before.getAsDouble());
        return new Narration(
                gets,
                view.bestChild(visit) == child
                        ? own + " beats " + old + ", so she takes this tuple, whatever it gives the others."
                        : own + " does not beat " + old + ", so she keeps " + words.value(view.bestChild(visit)) + ".");
    }

    private static Narration score(View view, SearchWords words) {
        SearchTree tree = view.tree();
        int visit = view.step().visit();
        if (tree.isLeaf(visit)) {
            return new Narration(
                    "Leaf " + words.label(visit) + " scores " + words.value(visit) + ".",
                    "That is a utility for each player, player 1's first.");
        }
        if (visit != tree.root()) {
            return new Narration(
                    Words.capital(words.mover(visit)) + " has tried every move " + words.where(visit, 0)
                            + ", and returns " + words.value(visit) + ".",
                    "The whole tuple goes up, since the player above looks at another entry.");
        }

        return new Narration(
                "Done: the value is " + words.value(visit) + ". Player 1's best move is "
                        + words.move(tree.bestChild(visit)) + ".",
                "If each player does what is best for her, play goes " + words.line(words.endOfBestPlay(visit))
                        + ". Max-n entered " + Words.count(tree.nodes()) + " nodes.");
    }

    private static int entry(View view, int visit) {
        return UtilityTuples.entry(view.tree().rootPosition(), view.tree().depth(visit));
    }
}
