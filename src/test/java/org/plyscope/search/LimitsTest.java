package org.plyscope.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.plyscope.game.ConnectFour;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.game.RandomTree;
import org.plyscope.game.TreePosition;
import org.plyscope.game.Trees;
import org.plyscope.tree.Claim;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.Timeline;

class LimitsTest {
    private static final SearchPlan MINIMAX = SearchPlan.of(Algorithm.MINIMAX);

    /** A game that never ends. */
    private record Endless(Player turn) implements Position {
        @Override
        public int[] moves() {
            return new int[] {0};
        }

        @Override
        public Position play(int move) {
            return new Endless(turn.other());
        }

        @Override
        public double score() {
            return 0;
        }

        @Override
        public String moveName(int move) {
            return "on";
        }
    }

    @Test
    void theNodeLimitIsExact() {
        assertThat(SearchTree.record(Trees.TEXTBOOK, MINIMAX, new Budget(13)).nodes())
                .isEqualTo(13);
        assertThatThrownBy(() -> SearchTree.record(Trees.TEXTBOOK, MINIMAX, new Budget(12).atMost(20)))
                .isInstanceOf(LimitException.class)
                .hasMessageContaining("limit of 12 nodes");
    }

    @Test
    void connectFourWithoutADepthIsRefusedWithAWayOut() {
        assertThatThrownBy(() -> SearchPlan.of(Algorithm.ALPHABETA)
                        .run(ConnectFour.empty(7, 6), new SearchListener() {}, new Budget()))
                .hasMessageContainingAll("10,000,000 nodes", "--depth");
    }

    @Test
    void findingAnOrderIsBoundedButNotCounted() {
        SearchPlan best = SearchPlan.of(Algorithm.ALPHABETA).withOrder(Order.BEST);
        assertThat(SearchTree.record(Trees.TEXTBOOK, best).nodes()).isEqualTo(9);
        assertThatThrownBy(() -> SearchTree.record(ConnectFour.empty(7, 6), best, new Budget(1000)))
                .hasMessageContaining("Finding the order");
    }

    @ParameterizedTest
    @EnumSource
    void aRunningSearchCanBeWatchedAndCancelled(Algorithm algorithm) {
        Budget budget = new Budget();
        SearchListener impatient = new SearchListener() {
            @Override
            public void score(double value) {
                if (budget.progress() > 10_000) {
                    budget.cancel();
                }
            }
        };
        assertThatThrownBy(() -> SearchPlan.of(algorithm).run(ConnectFour.empty(7, 6), impatient, budget))
                .isInstanceOf(CancellationException.class);
        assertThat(budget.progress()).isLessThan(30_000);
    }

    @ParameterizedTest
    @EnumSource
    void aThousandPliesAreSearchedAndNoMore(Algorithm algorithm) {
        TreePosition deep = new TreePosition(new RandomTree(1, 1000, 7, 7, false).grow(0), Player.MAX);
        for (Order order : List.of(Order.GIVEN, Order.BEST)) {
            SearchPlan plan = SearchPlan.of(algorithm).withOrder(order);
            SearchTree tree = SearchTree.record(deep, plan);
            assertThat(tree.result(tree.root())).isEqualTo(new Claim(7, Bound.EXACT));
            assertThat(tree.depth(tree.nodes() - 1)).isEqualTo(1000);
            assertThat(Timeline.of(tree, tree).length()).isEqualTo(tree.steps());
            assertThatThrownBy(() -> SearchTree.record(new Endless(Player.MAX), plan))
                    .hasMessageContaining("1,000 plies");
        }
    }

    @Test
    void optionsThatDoNotFitAreRefused() {
        assertThatThrownBy(() -> SearchTree.record(Trees.TEXTBOOK, MINIMAX.withDepth(1)))
                .hasMessageContaining("needs an estimate");
        assertThatThrownBy(() -> MINIMAX.withDepth(0)).hasMessageContaining("at least 1");
        assertThatThrownBy(() ->
                        SearchPlan.of(Algorithm.PVS).withConventions(Conventions.TEXTBOOK.with(Conventions.Cut.GT)))
                .hasMessageContaining("pvs cannot follow");
    }
}
