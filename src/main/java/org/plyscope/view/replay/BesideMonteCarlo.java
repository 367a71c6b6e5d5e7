package org.plyscope.view.replay;

import org.plyscope.search.MonteCarloPlan;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;
import org.plyscope.text.PlanWords;
import org.plyscope.text.Words;
import org.plyscope.tree.MonteCarloTree;
import org.plyscope.tree.SearchTree;
import org.plyscope.view.explain.Commentary;
import org.plyscope.view.explain.MonteCarloNarrator;
import org.plyscope.view.explain.Narrator;
import org.plyscope.view.explain.step.MonteCarloWords;
import org.plyscope.view.explain.step.Narration;
import org.plyscope.view.explain.step.SearchWords;

/** The words for a depth-first search beside Monte Carlo tree search, which is the second lane. */
record BesideMonteCarlo(Narrator exact, MonteCarloNarrator sampled, Pacing.ByWork pacing) implements Commentary {
    private static final String BRIEF = "Monte Carlo";

    @Override
    public String name(int lane) {
        return lane == 1
                ? MonteCarloPlan.TITLE
                : PlanWords.beside(
                        exact.tree().plan(), SearchPlan.of(exact.tree().plan().algorithm()));
    }

    @Override
    public String standing(int moment) {
        return name(0) + " has entered " + Words.nodes(work(0, moment)) + ", and " + BRIEF + " "
                + Words.count(work(1, moment)) + " with its playouts.";
    }

    @Override
    public Narration narrate(int moment) {
        if (moment == pacing.length()) {
            return verdict(moment);
        }
        int lane = pacing.moves(1, moment) ? 1 : 0;
        Narration own = lane == 1 ? sampled.narrate(pacing.step(1, moment)) : exact.narrate(pacing.step(0, moment));
        return new Narration((lane == 1 ? BRIEF : name(0)) + " · " + own.headline(), own.detail());
    }

    private Narration verdict(int moment) {
        SearchTree search = exact.tree();
        SearchWords terms = new SearchWords(search);
        MonteCarloTree tree = sampled.tree();
        MonteCarloTree.Step end = tree.step(tree.steps());
        int found = terms.bestMove(search.root());
        int chosen = tree.best(end);
        if (found == SearchTree.NONE || chosen == SearchTree.NONE) {
            return sampled.narrate(tree.steps());
        }
        MonteCarloWords words = new MonteCarloWords(tree);
        String verb = search.plan().algorithm().has(Trait.RANDOM_OPPONENT)
                ? ", against random play, expects "
                : terms.restsOnEstimate(search.root()) ? " estimates " : " proves ";
        return new Narration(
                name(0) + " picks " + terms.move(found) + " after " + Words.nodes(work(0, moment))
                        + "; " + BRIEF + " picks "
                        + (tree.move(chosen) == search.move(found) ? "the same" : words.move(chosen)) + " after "
                        + Words.count(work(1, moment)) + ".",
                name(0) + verb + terms.value(search.root()) + ". " + BRIEF + " only estimates "
                        + words.estimate(chosen, end) + "." + sampled.truthAbout(chosen));
    }

    private long work(int lane, int moment) {
        return pacing.tracks().get(lane).work(pacing.step(lane, moment));
    }
}
