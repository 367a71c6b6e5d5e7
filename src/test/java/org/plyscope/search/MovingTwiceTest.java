package org.plyscope.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.game.RandomTree;
import org.plyscope.game.TreeNode;
import org.plyscope.tree.Claim;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.Step;
import org.plyscope.tree.View;

/** Games in which the players do not take turns. */
class MovingTwiceTest {
    /** A typed tree in which the path decides who moves. */
    private record Erratic(TreeNode node, long path) implements Position {
        @Override
        public Player turn() {
            return new Random(path * 0x9E3779B97F4A7C15L).nextBoolean() ? Player.MAX : Player.MIN;
        }

        @Override
        public int[] moves() {
            return IntStream.range(0, node.children().size()).toArray();
        }

        @Override
        public Position play(int move) {
            return new Erratic(node.children().get(move), 7 * path + move + 1);
        }

        @Override
        public double score() {
            return node.value().orElseThrow();
        }

        @Override
        public String moveName(int move) {
            return Integer.toString(move);
        }
    }

    private static double value(Position node) {
        DoubleStream values = Arrays.stream(node.moves()).mapToDouble(move -> value(node.play(move)));
        return (node.turn() == Player.MAX ? values.max() : values.min()).orElseGet(node::score);
    }

    @Property(seed = "21", tries = 60)
    void everySearchFollowsThemOrThrows(@ForAll long seed) {
        Position root = new Erratic(new RandomTree(3, 4, 0, 9, false).grow(seed), seed);
        for (Algorithm algorithm : Algorithm.values()) {
            SearchPlan plan = SearchPlan.of(algorithm).withOrder(seed % 2 == 0 ? Order.GIVEN : Order.WORST);
            if (algorithm.has(Trait.MOVERS_SIDE)) {
                assertThatThrownBy(() -> SearchTree.record(root, plan))
                        .isInstanceOf(IllegalArgumentException.class)
                        .hasMessageContainingAll(algorithm.id(), "take turns", "alphabeta can");
            } else if (!algorithm.has(Trait.RANDOM_OPPONENT)) {
                checkRecord(SearchTree.record(root, plan));
            }
        }
        checkRecord(SearchTree.record(
                root,
                SearchPlan.of(Algorithm.ALPHABETA).withConventions(Conventions.TEXTBOOK.with(Conventions.Fail.HARD))));
    }

    private static void checkRecord(SearchTree search) {
        assertThat(search.result(search.root())).isEqualTo(new Claim(value(search.rootPosition()), Bound.EXACT));
        for (int step = 1; step <= search.steps(); step++) {
            View view = search.at(step);
            int visit = view.step().visit();
            Position position = search.position(visit).orElseThrow();
            assertThat(search.turn(visit)).isEqualTo(position.turn());
            view.claim(visit)
                    .ifPresent(claim -> assertThat(
                                    switch (claim.bound()) {
                                        case EXACT -> value(position) == claim.number();
                                        case LOWER -> value(position) >= claim.number();
                                        case UPPER -> value(position) <= claim.number();
                                        case NONE -> true;
                                    })
                            .as("%s at step %s", claim, view.step())
                            .isTrue());
            if (view.step().kind() == Step.Kind.ENTER && visit != search.root()) {
                assertThat(search.windowGiven(visit)).isEqualTo(view.window(search.parent(visit)));
            }
        }
    }
}
