package org.plyscope.catalog.lesson;

import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.Games;
import org.plyscope.game.Interval;
import org.plyscope.game.Position;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.MonteCarloPlan;
import org.plyscope.search.SearchPlan;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.Timeline;
import org.plyscope.view.replay.Replay;

/** The search that a lesson is about. The two kinds have different options, and leave different records. */
public sealed interface MainSearch {
    /** Its name for people. */
    String title();

    /** The depth-first search that it runs, if it is one. */
    Optional<SearchPlan> depthFirst();

    /** That search; or else alpha-beta with the same order and range, for what only a depth-first search can do. */
    SearchPlan asDepthFirst();

    /** Returns this search with those options of a plan that its kind has. */
    MainSearch withOptionsOf(SearchPlan other);

    /** Returns this search if it can follow a position, and else one that can. */
    MainSearch fitted(Position position);

    /** Returns this search for another position, less what held only for its own. */
    MainSearch carriedTo(Position position);

    /** Runs the search, and another beside it if there is one. The recorder runs those that are depth-first. */
    Replay record(Position root, @Nullable SearchPlan beside, Function<SearchPlan, SearchTree> recorder, Budget budget);

    /** Minimax, alpha-beta, or one of their kin. */
    record DepthFirst(SearchPlan plan) implements MainSearch {
        @Override
        public String title() {
            return plan.algorithm().title();
        }

        @Override
        public Optional<SearchPlan> depthFirst() {
            return Optional.of(plan);
        }

        @Override
        public SearchPlan asDepthFirst() {
            return plan;
        }

        @Override
        public MainSearch withOptionsOf(SearchPlan other) {
            return new DepthFirst(other);
        }

        @Override
        public MainSearch fitted(Position position) {
            return new DepthFirst(Searches.fitted(position, plan));
        }

        @Override
        public MainSearch carriedTo(Position position) {
            SearchPlan general = plan.withRange(Interval.ALL).withWindow(Interval.ALL);
            return new DepthFirst(
                    Searches.offeredFor(position).contains(plan.algorithm())
                            ? general
                            : general.withAlgorithm(Searches.usualFor(position)));
        }

        @Override
        public Replay record(
                Position root, @Nullable SearchPlan beside, Function<SearchPlan, SearchTree> recorder, Budget budget) {
            SearchTree own = recorder.apply(plan);
            return Replay.of(
                    beside == null ? Timeline.of(own) : Timeline.of(recorder.apply(beside), own), Games.lookOf(root));
        }
    }

    /** Monte Carlo tree search. */
    record MonteCarlo(MonteCarloPlan plan) implements MainSearch {
        @Override
        public String title() {
            return MonteCarloPlan.TITLE;
        }

        @Override
        public Optional<SearchPlan> depthFirst() {
            return Optional.empty();
        }

        @Override
        public SearchPlan asDepthFirst() {
            return SearchPlan.of(Algorithm.ALPHABETA).withOrder(plan.order()).withRange(plan.range());
        }

        @Override
        public MainSearch withOptionsOf(SearchPlan other) {
            return new MonteCarlo(new MonteCarloPlan(
                    plan.iterations(), plan.explore(), plan.seed(), plan.playouts(), other.order(), other.range()));
        }

        @Override
        public MainSearch fitted(Position position) {
            return MonteCarloRuns.fits(position, plan) ? this : new DepthFirst(asDepthFirst()).fitted(position);
        }

        @Override
        public MainSearch carriedTo(Position position) {
            MainSearch instead = new DepthFirst(asDepthFirst()).carriedTo(position);
            return plan.playouts().isEmpty() && MonteCarloRuns.fits(position, plan)
                    ? withOptionsOf(instead.asDepthFirst())
                    : instead;
        }

        @Override
        public Replay record(
                Position root, @Nullable SearchPlan beside, Function<SearchPlan, SearchTree> recorder, Budget budget) {
            SearchTree other = beside == null ? null : recorder.apply(beside);
            return Replay.of(MonteCarloRuns.record(root, plan, budget), other, Games.lookOf(root), budget);
        }
    }
}
