package org.plyscope.teach.play;

import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.MainSearch;
import org.plyscope.catalog.lesson.MonteCarloRuns;
import org.plyscope.game.BoardGame;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.MonteCarloPlan;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.Words;
import org.plyscope.tree.MonteCarloTree;
import org.plyscope.view.explain.step.MonteCarloWords;

/** Plays the move that has had the most playouts. */
public record MonteCarloPlayer(MonteCarloPlan plan) implements Computer {
    @Override
    public String title() {
        return MonteCarloPlan.TITLE;
    }

    @Override
    public Move choose(BoardGame position, Budget budget) {
        // Quick wins would squeeze most results toward one half, where the bonus drowns them.
        BoardGame root = position.withMax(position.mover()).withQuickWins(false);
        MonteCarloTree tree = MonteCarloRuns.record(root, plan, budget);
        MonteCarloTree.Step end = tree.step(tree.steps());
        int best = tree.best(end);
        String reason = title() + " gave it the most playouts, "
                + Words.count(tree.counts(best, end).visits()) + " of " + Words.count(plan.iterations())
                + ", and estimates its score at " + new MonteCarloWords(tree).estimate(best, end) + ".";
        SearchPlan shared =
                SearchPlan.of(Algorithm.ALPHABETA).withOrder(plan.order()).withRange(plan.range());
        return new Move(
                position,
                tree.move(best),
                reason,
                Lesson.of(root, shared).withMain(new MainSearch.MonteCarlo(plan).withOptionsOf(shared)));
    }
}
