package org.plyscope.tree;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.game.Interval;
import org.plyscope.game.Trees;
import org.plyscope.input.Options;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Bound;
import org.plyscope.search.SearchPlan;

/** What a program of the library reads from a record, on trees that are small enough to follow by hand. */
class RecordTest {
    @Test
    void aVisitKnowsItsNameAndTheStepAtWhichItIsTakenIn() {
        SearchTree search = SearchTree.record(Trees.TEXTBOOK, SearchPlan.of(Algorithm.ALPHABETA));

        assertThat(search.moveName(search.root())).isEqualTo("root");
        // The root, B and the first leaf are entered, and the leaf returns at step 4.
        assertThat(search.updateStep(2)).isEqualTo(5);
        assertThat(search.updateStep(search.root())).isEqualTo(search.steps());
        assertThat(search.at(5).before().step()).isEqualTo(search.step(4));
    }

    @Test
    void aChanceNodeNarrowsWithEachOutcome() {
        SearchTree search = star1("max(5, chance(1/2: 1, 1/4: 2, 1/4: 6))");
        int chance = 2;
        int outcome = 3;

        assertThat(IntStream.of(0, chance, outcome).mapToObj(search::probability))
                .containsExactly(1.0, 1.0, 0.5);
        assertThat(search.at(search.enterStep(chance)).reach(chance)).isEqualTo(new Interval(0, 8));
        assertThat(search.at(search.updateStep(outcome)).reach(chance)).isEqualTo(new Interval(0.5, 4.5));
        assertThat(search.at(search.cutoffStep(0)).claim(chance)).contains(new Claim(4.5, Bound.UPPER));
    }

    @ParameterizedTest
    @ValueSource(strings = {"max(5, chance(1/2: 2, 1/2: 6))", "min(3, chance(1/2: 6, 1/2: 2))"})
    void aCutoffUnderChanceComesFromThePlayerAbove(String tree) {
        SearchTree search = star1(tree);

        assertThat(search.at(search.cutoffStep(0)).cutoffSource())
                .map(View.Source::ancestor)
                .contains(search.root());
    }

    private static SearchTree star1(String tree) {
        return SearchTree.record(
                LessonReader.read(tree, Options.NONE).position(),
                SearchPlan.of(Algorithm.STAR1).withRange(new Interval(0, 8)));
    }
}
