package org.plyscope.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.game.Interval;
import org.plyscope.game.Position;
import org.plyscope.input.Options;
import org.plyscope.tree.SearchTree;

/** A tie does not change a search's value, so only the nodes that it enters show how it treats one. */
class TiesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
   STAR1 | max(4, min(4, 7))               | 4
   STAR1 | min(4, max(4, 1))               | 4
   STAR1 | max(5, chance(1/2: 2, 1/2: 6))  | 4
   STAR1 | min(3, chance(1/2: 6, 1/2: 2))  | 4
   STAR1 | max(5, chance(1/2: 3, 1/2: 6))  | 5
   PVS   | max(4, 4)                       | 3
   PVS   | max(4, 5)                       | 4
   PVS   | max(min(4, 6), min(8, 8))       | 10
   """)
    void aValueOnTheBoundCutsAndIsNotSearchedAgain(Algorithm algorithm, String tree, int nodes) {
        SearchPlan plan = SearchPlan.of(algorithm).withRange(new Interval(0, 8));
        assertThat(SearchTree.record(read(tree), algorithm == Algorithm.PVS ? SearchPlan.of(algorithm) : plan)
                        .nodes())
                .isEqualTo(nodes);
    }

    @Test
    void aPlayerOfSeveralKeepsTheFirstOfHerEqualTuples() {
        // The second player has 5 either way. Her first choice gives the root's player 1, and her second would give 9.
        Position root = LessonReader.read("algorithm: maxn\n[[(1, 5), (9, 5)], [(0, 0), (0, 0)]]", Options.NONE)
                .position();
        SearchTree search = SearchTree.record(root, SearchPlan.of(Algorithm.MAXN));
        assertThat(search.result(search.root()).number()).isEqualTo(1);
        assertThatThrownBy(() -> SearchPlan.of(Algorithm.ALPHABETA).checkFits(root))
                .hasMessageContaining("cannot follow tuples of utilities; maxn can");
    }

    @Test
    void aPassOfDeepeningStartsWithTheFirstBestMoveOfTheLast() {
        SearchTree search =
                SearchTree.record(read("(A (B=1 1 1) (C=5 5 5) (D=5 5 5))"), SearchPlan.of(Algorithm.DEEPENING));
        assertThat(search.moveName(search.children(search.root())[0])).isEqualTo("C");
    }

    @Test
    void aWindowThatOnlyTouchesTheRangeIsRefused() {
        SearchPlan plan = SearchPlan.of(Algorithm.ALPHABETA).withRange(new Interval(0, 8));
        assertThatThrownBy(() -> plan.withWindow(new Interval(8, 9))).hasMessageContaining("must overlap");
        assertThatThrownBy(() -> SearchTree.record(read("[[9, 1], [2, 3]]"), plan))
                .hasMessageContaining("the score 9 lies outside the range from 0 to 8");
    }

    @Test
    void theBestOrderGoesByTheMeanOfAChanceNode() {
        SearchTree search = SearchTree.record(
                read("max(B: chance(1/4: 8, 3/4: 0), C: chance(3, 3))"),
                SearchPlan.of(Algorithm.STAR1).withOrder(Order.BEST));
        assertThat(search.moveName(search.children(search.root())[0])).isEqualTo("C");
    }

    private static Position read(String tree) {
        return LessonReader.read(tree, Options.NONE).position();
    }
}
