package org.plyscope.view.explain.guide;

import org.plyscope.game.Position;
import org.plyscope.search.Algorithm;
import org.plyscope.search.SearchPlan;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.View;
import org.plyscope.view.explain.step.ChanceSentences;
import org.plyscope.view.explain.step.EnterSentences;
import org.plyscope.view.explain.step.GameSizes;
import org.plyscope.view.explain.step.Narration;
import org.plyscope.view.explain.step.ScoreSentences;
import org.plyscope.view.explain.step.SearchWords;
import org.plyscope.view.explain.step.SkipSentences;
import org.plyscope.view.explain.step.UpdateSentences;

/** How one search is taught: its pseudocode, its rule in words, and the sentences that are its own. */
public abstract class Guide {
    public static Guide of(Algorithm algorithm) {
        return switch (algorithm) {
            case MINIMAX -> new MinimaxGuide();
            case MINIMAX_STOP -> new MinimaxStopGuide();
            case NEGAMAX -> new NegamaxGuide();
            case ALPHABETA -> new AlphaBetaGuide();
            case NEGAMAX_AB -> new NegamaxAlphaBetaGuide();
            case NEGAMAX_SHALLOW -> new NegamaxShallowGuide();
            case ALPHABETA_TABLE -> new TableGuide();
            case PVS -> new PrincipalVariationGuide();
            case DEEPENING -> new DeepeningGuide();
            case EXPECTIMINIMAX -> new ExpectiminimaxGuide();
            case EXPECTIMAX -> new ExpectimaxGuide();
            case STAR1 -> new Star1Guide();
            case MAXN -> new MaxNGuide();
        };
    }

    /** Writes the function that is running. */
    abstract void write(Pseudocode code);

    /** What sets this search apart, for someone who does it by hand; nothing, if the general rules say it all. */
    public String rule(SearchPlan plan, Position root) {
        return "";
    }

    /** What an inner node that has just been entered starts with. */
    abstract String entered(View view, SearchWords words);

    /** What there is to add when a chance node is entered, with a space in front. */
    String besideChance(View view, SearchWords words) {
        return "";
    }

    /** The sentences for a step. A search overrides this for the steps that only it takes. */
    public Narration narrate(View view, SearchWords words, GameSizes games) {
        SearchTree tree = view.tree();
        return switch (view.step().kind()) {
            case START -> new EnterSentences(tree, words).start();
            case ENTER ->
                new EnterSentences(tree, words)
                        .enter(
                                view,
                                () -> tree.isChance(view.step().visit())
                                        ? new ChanceSentences(tree, words, games)
                                                        .task(view.step().visit())
                                                + besideChance(view, words)
                                        : entered(view, words));
            case UPDATE ->
                tree.isChance(view.step().visit())
                        ? new ChanceSentences(tree, words, games).update(view)
                        : new UpdateSentences(tree, words).update(view);
            case CUTOFF ->
                tree.isChance(view.step().visit())
                        ? new ChanceSentences(tree, words, games).cutoff(view)
                        : new SkipSentences(tree, words, games).cutoff(view);
            case SCORE -> new ScoreSentences(tree, words, games).score(view);
            case PASS, HIT -> throw new IllegalStateException("This search has no such step: " + view.step());
        };
    }
}
