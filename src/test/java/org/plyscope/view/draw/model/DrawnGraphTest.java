package org.plyscope.view.draw.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.game.RandomTree;
import org.plyscope.game.TreePosition;
import org.plyscope.input.Options;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.SearchPlan;
import org.plyscope.tree.SearchTree;
import org.plyscope.view.replay.DepthFirst;
import org.plyscope.view.replay.Lane;
import org.plyscope.view.replay.Replay;

class DrawnGraphTest {
    @ParameterizedTest
    @CsvSource({"2, 5, true", "33, 1, false", "1, 7, true", "1, 8, false"})
    void aTreeOpensWholeUpToThirtyTwoLeavesAndEightLevels(int branching, int height, boolean fits) {
        Position root = new TreePosition(new RandomTree(branching, height, 0, 9, false).grow(1), Player.MAX);
        assertThat(replay(Lesson.of(root, SearchPlan.of(Algorithm.ALPHABETA)))
                        .lane(0, 0)
                        .drawn()
                        .fitsWhole())
                .isEqualTo(fits);
    }

    @ParameterizedTest
    @CsvSource({"textbook, 3, false", "horizon, 3, true", "connect4-depth, 5, true", "null-window, 3, false"})
    void onlyTheLastRowHoldsOnlyLeaves(String example, int levels, boolean isHorizon) {
        DrawnTree drawn =
                replay(Examples.load(example).comparedWith(null)).lane(0, 0).drawn();
        assertThat(drawn.levels()).isEqualTo(levels);
        assertThat(IntStream.range(0, levels).filter(drawn::holdsOnlyLeaves)).containsExactly(levels - 1);
        assertThat(IntStream.range(0, levels).filter(drawn::isHorizon).count()).isEqualTo(isHorizon ? 1 : 0);
        assertThat(drawn.isHorizon(levels - 1)).isEqualTo(isHorizon);
    }

    @Test
    void aSubtreeIsSharedOutAsItsNodesAre() {
        Replay replay = replay(Examples.load("textbook"));
        // At step 18, B is searched, C has seen one of its three leaves and skipped two, and D is still to come.
        Lane lane = replay.lane(0, 18);
        assertThat(lane.drawn().children(lane.drawn().root()).stream().map(lane.looks()::below))
                .extracting(below -> Math.round(3 * below.searched()), below -> Math.round(3 * below.pruned()))
                .containsExactly(tuple(3L, 0L), tuple(1L, 2L), tuple(0L, 0L));
    }

    @Test
    void aGameTooLargeToCountShowsNoPruningBeforeItsFirstCutoff() {
        Replay replay =
                replay(LessonReader.read("game: connect4\ndepth: 10\nalgorithm: alphabeta\n4444", Options.NONE));
        SearchTree search = DepthFirst.main(replay);
        Subtree before = root(replay, search.cutoffStep(0) - 1);
        Subtree halfway = root(replay, search.enterStep(search.children(search.root())[3]));
        Subtree end = root(replay, search.steps());

        assertThat(DepthFirst.lane(replay.lane(0, 0)).drawn().isCounted()).isFalse();
        assertThat(before).isEqualTo(new Subtree(10, 0, 0, false));
        // Three of the seven moves lie behind the search, and most of what is below them was pruned.
        assertThat(halfway.searched() + halfway.pruned()).isCloseTo(3.0 / 7, within(1e-9));
        assertThat(end.searched() + end.pruned()).isCloseTo(1, within(1e-9));
        assertThat(end.searched()).isCloseTo(search.nodes() / (Math.pow(7, 11) / 6), withinPercentage(1));
    }

    private static Subtree root(Replay replay, int step) {
        Lane lane = replay.lane(0, step);
        return lane.looks().below(lane.drawn().root());
    }

    private static Replay replay(Lesson lesson) {
        return LessonReplay.record(lesson, null, new Budget()).replay();
    }
}
