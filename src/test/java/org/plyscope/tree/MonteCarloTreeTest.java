package org.plyscope.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.catalog.lesson.MonteCarloLessons;
import org.plyscope.game.ConnectFour;
import org.plyscope.game.Counts;
import org.plyscope.game.Interval;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.game.RandomTree;
import org.plyscope.game.TreePosition;
import org.plyscope.input.Options;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.MonteCarloPlan;
import org.plyscope.search.Order;
import org.plyscope.search.SearchListener;
import org.plyscope.search.SearchPlan;
import org.plyscope.tree.MonteCarloTree.Phase;
import org.plyscope.tree.MonteCarloTree.Step;

/** Follows a record step by step with counts of its own, as a student would on paper. */
class MonteCarloTreeTest {
    private static final Position SAMPLE_2 = Examples.load("sample-2").position();

    /** Boards, a tree whose scores must be scaled, and a game in which a player may move twice. */
    static Stream<Arguments> searches() {
        Random random = new Random(28);
        return LongStream.range(0, 24)
                .mapToObj(seed -> Arguments.of(
                        switch ((int) seed % 6) {
                            case 0 -> SAMPLE_2;
                            case 1 -> Examples.load("sample-3").position();
                            case 2 -> ConnectFour.empty(5, 4);
                            case 3 -> Examples.load("nim").position();
                            case 4 -> new TreePosition(new RandomTree(3, 4, -20, 50, false).grow(seed), Player.MIN);
                            default ->
                                LessonReader.read("max(max(3, min(1, 8)), min(min(4, 6), 2, max(9, 0)))", Options.NONE)
                                        .position();
                        },
                        new MonteCarloPlan(
                                120,
                                2 * random.nextDouble(),
                                seed,
                                List.of(),
                                seed % 4 == 3 ? Order.REVERSE : Order.GIVEN,
                                Interval.ALL)));
    }

    @ParameterizedTest
    @MethodSource("searches")
    void everyStepFollowsTheRules(Position root, MonteCarloPlan plan) {
        MonteCarloTree tree = MonteCarloTree.record(root, plan, new Budget());
        Paper paper = new Paper(root, plan);
        for (int number = 1; number < tree.steps(); number++) {
            Step step = tree.step(number);
            paper.take(step, tree);
            assertThat(tree.graph(step).vertexSet()).hasSize(paper.nodes.size());
            assertThat(tree.work(step)).isEqualTo(paper.work);
            for (int node = 0; node < paper.nodes.size(); node++) {
                Entry entry = paper.nodes.get(node);
                if (!tree.counts(node, step).equals(new Counts(entry.wins, entry.visits))) {
                    throw new AssertionError("node " + node + " has " + tree.counts(node, step) + " at " + step);
                }
            }
        }
        Entry top = paper.nodes.get(0);
        assertThat(top.visits).isEqualTo(plan.iterations());
        int most = top.children.stream().mapToInt(child -> child.visits).max().orElseThrow();
        assertThat(paper.nodes.get(tree.best(tree.step(tree.steps()))))
                .isSameAs(top.children.stream()
                        .filter(child -> child.visits == most)
                        .findFirst()
                        .orElseThrow());
    }

    private static final class Entry {
        final Entry parent;
        final Position position;
        final List<Entry> children = new ArrayList<>();
        double wins;
        int visits;

        Entry(Entry parent, Position position) {
            this.parent = parent;
            this.position = position;
        }
    }

    private static final class Paper {
        final List<Entry> nodes = new ArrayList<>();
        final MonteCarloPlan plan;
        final Interval scores;
        Entry finger;
        double result;
        int work;

        Paper(Position root, MonteCarloPlan plan) {
            this.plan = plan;
            scores = root.scoreRange();
            nodes.add(new Entry(null, root));
        }

        void take(Step step, MonteCarloTree tree) {
            if (finger == null) {
                finger = nodes.get(0);
                work++;
            }
            switch (step.phase()) {
                case SELECT -> select();
                case EXPAND -> expand(tree.move(step.node()));
                case PLAY_OUT -> playOut(tree.playout(step.iteration()));
                default -> assertThat(step.phase()).isEqualTo(Phase.BACK_UP);
            }
            assertThat(nodes.get(step.node())).as("%s", step).isSameAs(finger);
            if (step.phase() == Phase.BACK_UP) {
                Player side = finger.parent == null ? finger.position.turn().other() : finger.parent.position.turn();
                finger.wins += side == Player.MAX ? result : 1 - result;
                finger.visits++;
                finger = finger.parent;
            }
        }

        void select() {
            assertThat(finger.children).hasSameSizeAs(finger.position.moves());
            Entry best = finger.children.get(0);
            for (Entry child : finger.children) {
                best = ucb1(child) > ucb1(best) + MonteCarloPlan.ROUNDING ? child : best;
            }
            finger = best;
            work++;
        }

        double ucb1(Entry child) {
            return child.wins / child.visits + plan.explore() * Math.sqrt(StrictMath.log(finger.visits) / child.visits);
        }

        void expand(int move) {
            int[] moves = finger.position.moves();
            int tried = finger.children.size();
            assertThat(move).isEqualTo(moves[plan.order().equals(Order.GIVEN) ? tried : moves.length - 1 - tried]);
            Entry child = new Entry(finger, finger.position.play(move));
            finger.children.add(child);
            nodes.add(child);
            finger = child;
            work++;
        }

        void playOut(int[] moves) {
            assertThat(finger.visits == 0 || finger.position.isOver()).isTrue();
            Position position = finger.position;
            for (int move : moves) {
                assertThat(position.moves()).contains(move);
                position = position.play(move);
            }
            assertThat(position.isOver()).isTrue();
            result = (position.score() - scores.low()) / (scores.high() - scores.low());
            work += moves.length;
        }
    }

    @Test
    void oneSeedGivesOneSearchAndAnotherSeedAnother() {
        assertThat(playouts(7)).isEqualTo(playouts(7)).isNotEqualTo(playouts(8));
    }

    private static List<String> playouts(long seed) {
        MonteCarloTree tree = MonteCarloTree.record(SAMPLE_2, MonteCarloPlan.USUAL.withSeed(seed), new Budget());
        return IntStream.rangeClosed(1, 100)
                .mapToObj(iteration -> Arrays.toString(tree.playout(iteration)))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"sample-2", "sample-3"})
    void fiveThousandIterationsFindABestMove(String sample) {
        Position root = Examples.load(sample).position();
        assertThat(LongStream.range(0, 20)
                        .mapToInt(seed -> choice(
                                root, MonteCarloPlan.USUAL.withIterations(5_000).withSeed(seed)))
                        .filter(move -> value(root.play(move)) == value(root)))
                .hasSizeGreaterThanOrEqualTo(19);
    }

    @Test
    void theNotesOfTheExamplesHold() {
        Lesson trap = Examples.load("trap");
        assertThat(choice(trap.position(), MonteCarloLessons.planOf(trap).withIterations(100)))
                .isEqualTo(4);
        assertThat(choice(trap.position(), MonteCarloLessons.planOf(trap))).isEqualTo(8);
        assertThat(trap.position().moves()).contains(4);
        for (int move : trap.position().moves()) {
            assertThat(value(trap.position().play(move))).isEqualTo(move == 8 ? 0 : -1, within(0.0));
        }
        Lesson phases = Examples.load("four-phases");
        assertThat(choice(phases.position(), MonteCarloLessons.planOf(phases))).isEqualTo(6);
        Lesson columns = Examples.load("connect4-playouts");
        assertThat(columns.position().moveName(choice(columns.position(), MonteCarloLessons.planOf(columns))))
                .isEqualTo("4");
    }

    @Test
    void aPlayoutKeepsMovesOfAnyNumber() {
        record Wide(int plies) implements Position {
            @Override
            public Player turn() {
                return Player.MAX;
            }

            @Override
            public int[] moves() {
                return plies == 0 ? new int[0] : new int[] {plies * 40_000};
            }

            @Override
            public Position play(int move) {
                return new Wide(plies - 1);
            }

            @Override
            public double score() {
                return 1;
            }

            @Override
            public String moveName(int move) {
                return "m" + move;
            }
        }
        MonteCarloPlan plan = new MonteCarloPlan(1, 1, 0, List.of(), Order.GIVEN, new Interval(0, 1));
        assertThat(MonteCarloTree.record(new Wide(4), plan, new Budget()).playout(1))
                .containsExactly(120_000, 80_000, 40_000);
    }

    private static int choice(Position root, MonteCarloPlan plan) {
        MonteCarloTree tree = MonteCarloTree.record(root, plan, new Budget());
        return tree.move(tree.best(tree.step(tree.steps())));
    }

    private static double value(Position position) {
        return SearchPlan.of(Algorithm.MINIMAX).run(position, new SearchListener() {}, new Budget());
    }
}
