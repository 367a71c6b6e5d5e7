package org.plyscope.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.plyscope.game.Fraction;
import org.plyscope.game.Interval;
import org.plyscope.game.MixedTrees;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.tree.Claim;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.View;
import org.plyscope.view.explain.Narrator;
import org.plyscope.view.explain.guide.Pseudocode;
import org.plyscope.view.explain.step.GameSizes;
import org.plyscope.view.explain.step.Narration;

/** The searches with chance nodes, ranges and windows, against exact fractions. */
class ChanceTest {
    private static double value(SearchTree tree, int visit) {
        return MixedTrees.value(
                        tree.position(visit).orElseThrow(),
                        tree.horizon(visit) - tree.depth(visit),
                        tree.plan().algorithm().has(Trait.RANDOM_OPPONENT))
                .rounded();
    }

    /** Every search that can follow the tree, with and without a range, in one order and at one depth. */
    private static List<SearchPlan> plans(Position root, Random random) {
        Order order =
                List.of(Order.GIVEN, Order.REVERSE, Order.BEST, Order.random(7)).get(random.nextInt(4));
        int depth = random.nextInt(3) == 0 ? 1 + random.nextInt(3) : SearchPlan.NO_DEPTH;
        return Stream.concat(
                        Plans.all().stream(),
                        Algorithm.with(Trait.CHANCE).stream().map(SearchPlan::of))
                .filter(plan -> plan.algorithm().canFollow(root))
                .map(plan -> plan.withOrder(order).withDepth(depth))
                .flatMap(plan -> Stream.of(plan, plan.withRange(MixedTrees.RANGE)))
                .toList();
    }

    @Property(seed = "31", tries = 600)
    void eachFindsTheExactValueAndTheFirstBestMove(@ForAll long seed) {
        Random random = new Random(seed);
        Position root = MixedTrees.any(random, seed % 4 != 0);
        for (SearchPlan plan : plans(root, random)) {
            SearchTree tree = SearchTree.record(root, plan);
            int top = tree.root();
            double value = value(tree, top);
            assertThat(tree.result(top)).as("%s", plan).isEqualTo(new Claim(value, Bound.EXACT));
            int firstBest = Arrays.stream(tree.children(top))
                    .filter(child -> !tree.isChance(top) && value(tree, child) == value)
                    .map(tree::move)
                    .findFirst()
                    .orElse(-1);
            assertThat(tree.isChance(top) ? tree.bestChild(top) : tree.move(tree.bestChild(top)))
                    .as("%s", plan)
                    .isEqualTo(firstBest);
        }
    }

    @Property(seed = "32", tries = 400)
    void everyBoundAtEveryStepIsTrue(@ForAll long seed) {
        Random random = new Random(seed);
        Position root = MixedTrees.any(random, seed % 4 != 0);
        Interval window = new Interval(random.nextInt(4) / 10.0, 0.4 + random.nextInt(2));
        for (SearchPlan open : plans(root, random)) {
            SearchPlan plan =
                    open.algorithm().has(Trait.WINDOW) && random.nextBoolean() ? open.withWindow(window) : open;
            SearchTree tree = SearchTree.record(root, plan);
            double[] values = IntStream.range(0, tree.nodes())
                    .mapToDouble(visit -> value(tree, visit))
                    .toArray();
            for (int step = 0; step <= tree.steps(); step++) {
                View view = tree.at(step);
                for (int visit : tree.path(view.step().visit())) {
                    Claim claim = view.claim(visit).orElse(new Claim(0, Bound.NONE));
                    boolean isTrue = switch (claim.bound()) {
                        case EXACT -> values[visit] == claim.number();
                        case LOWER -> values[visit] >= claim.number();
                        case UPPER -> values[visit] <= claim.number();
                        case NONE -> !view.isDone(visit);
                    };
                    if (!isTrue || (tree.isChance(visit) && !view.reach(visit).contains(values[visit]))) {
                        throw new AssertionError(plan + ", " + view.step() + ": " + claim + " for " + values[visit]);
                    }
                }
            }
            if (values[tree.root()] > window.low() && values[tree.root()] < window.high()) {
                assertThat(tree.result(tree.root()).bound()).as("%s", plan).isEqualTo(Bound.EXACT);
            }
        }
    }

    @Property(seed = "33", tries = 60)
    void everyStepHasItsSentencesAndALitLine(@ForAll long seed) {
        Random random = new Random(seed);
        Position root = MixedTrees.any(random, seed % 4 != 0);
        List<SearchPlan> plans = plans(root, random);
        for (SearchPlan open : plans.subList(Math.max(0, plans.size() - 10), plans.size())) {
            SearchTree tree = SearchTree.record(
                    root,
                    open.algorithm().has(Trait.WINDOW) && random.nextBoolean()
                            ? open.withWindow(new Interval(0.1, 0.3))
                            : open);
            Narrator narrator = new Narrator(tree, new GameSizes(root));
            for (int step = 1; step <= tree.steps(); step++) {
                Narration said = narrator.narrate(tree.at(step));
                assertThat(said.headline() + " " + said.detail())
                        .matches("[A-Z].*[.]")
                        .doesNotContainPattern("\\d{12}|null[,.]");
                assertThat(Pseudocode.at(tree.at(step))).anyMatch(Pseudocode.Line::isLit);
            }
        }
    }

    @Property(seed = "34", tries = 300)
    void aFractionRoundsBackToItsDouble(@ForAll double number, @ForAll long seed) {
        Random random = new Random(seed);
        assertThat(Fraction.of(number).toDouble()).isEqualTo(number + 0.0);
        int above = random.nextInt(100_000);
        int below = 1 + random.nextInt(100_000);
        assertThat(Fraction.of((double) above / below))
                .isEqualTo(Fraction.of(above).over(Fraction.of(below)));
    }

    /** Throw a die, then keep it or take 4. */
    private record Die(int face, boolean isDone) implements Position {
        @Override
        public Player turn() {
            return Player.MAX;
        }

        @Override
        public boolean isChanceNode() {
            return face == 0;
        }

        @Override
        public int[] moves() {
            return isDone ? new int[0] : face == 0 ? new int[] {1, 2, 3, 4, 5, 6} : new int[] {0, 1};
        }

        @Override
        public Position play(int move) {
            return face == 0 ? new Die(move, false) : new Die(move == 0 ? face : 4, true);
        }

        @Override
        public double score() {
            return face;
        }

        @Override
        public String moveName(int move) {
            return Integer.toString(move);
        }
    }

    @Property(tries = 1)
    void aGameOfOnesOwnMayHaveChance() {
        for (Algorithm algorithm : Algorithm.values()) {
            SearchPlan plan = SearchPlan.of(algorithm);
            if (algorithm.has(Trait.CHANCE)) {
                assertThat(SearchTree.record(new Die(0, false), plan).result(0)).isEqualTo(new Claim(4.5, Bound.EXACT));
            } else {
                assertThatThrownBy(() -> SearchTree.record(new Die(0, false), plan))
                        .hasMessageContaining("star1 can");
            }
        }
    }
}
