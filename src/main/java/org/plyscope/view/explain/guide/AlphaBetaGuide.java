package org.plyscope.view.explain.guide;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.plyscope.game.Interval;
import org.plyscope.game.Player;
import org.plyscope.text.Words;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.View;
import org.plyscope.tree.Window;
import org.plyscope.view.explain.guide.Pseudocode.Job;
import org.plyscope.view.explain.step.SearchWords;

/** Teaches alpha-beta. */
class AlphaBetaGuide extends Guide {
    @Override
    void write(Pseudocode code) {
        code.line(Job.CALL, code.side("maxValue(node, α, β)", "minValue(node, α, β)"));
        code.leafTest("score");
        writeLoop(code, "  for each move:");
        code.returnValue();
    }

    static void writeLoop(Pseudocode code, String head) {
        code.line(code.side("  v ← −∞", "  v ← +∞"));
        code.line(head);
        code.line(Job.VALUE, code.side("    v ← max(v, ", "    v ← min(v, ") + code.callee() + "(child, α, β))");
        code.testAndUpdate();
    }

    @Override
    String entered(View view, SearchWords search) {
        Words words = search.words();
        int visit = view.step().visit();
        if (view.tree().parent(visit) == SearchTree.NONE) {
            return search.firstWindow(visit) + (view.tree().plan().window().equals(Interval.ALL) ? meaning(words) : "");
        }
        return handedDown(view, search);
    }

    private static String meaning(Words words) {
        return " α will be what " + words.player(Player.MAX) + " is sure of, and β what " + words.player(Player.MIN)
                + " can hold the score to.";
    }

    private static String handedDown(View view, SearchWords search) {
        Words words = search.words();
        int visit = view.step().visit();
        Window window = view.window(visit);
        if (!isSure(view, Player.MAX) || !isSure(view, Player.MIN)) {
            return "The window is handed down: only a value between α = " + words.alpha(window) + " and β = "
                    + words.beta(window) + " matters here.";
        }
        List<String> sureties = new ArrayList<>();
        if (window.alpha() > Double.NEGATIVE_INFINITY) {
            sureties.add(words.player(Player.MAX) + " is already sure of α = " + words.alpha(window));
        }
        if (window.beta() < Double.POSITIVE_INFINITY) {
            sureties.add(words.player(Player.MIN) + " can already hold the score to β = " + words.beta(window));
        }
        return "The window is handed down: "
                + (sureties.isEmpty()
                        ? "neither side is sure of anything yet."
                        : String.join(", and ", sureties) + search.reach(visit) + ".");
    }

    /** Whether a player can really get her end of the window. One that was given to the root, or worked out, she may not. */
    private static boolean isSure(View view, Player player) {
        int visit = view.step().visit();
        SearchTree tree = view.tree();
        return view.window(visit).boundOf(player) == tree.plan().range().bestFor(player.other())
                || (view.sourceOf(visit, player).isPresent()
                        && Arrays.stream(tree.path(visit)).noneMatch(tree::isChance));
    }
}
