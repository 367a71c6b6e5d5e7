package org.plyscope.view.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.SearchPlan;

/** The transport, the questions and the comparison, as they serve Monte Carlo tree search. */
class MonteCarloReplayTest {
    private static final Lesson LESSON = Examples.load("four-phases");

    private final Replay alone = LessonReplay.record(LESSON, null, new Budget()).replay();

    @Test
    void theNextStopIsTheStartOfTheNextIteration() {
        int moment = 0;
        for (int iteration = 1; iteration <= 100; iteration++) {
            int before = moment;
            moment = new Jumps(alone, moment).nextStop().orElseThrow();
            assertThat(alone.at(moment).get(0).counts()).contains("Iteration " + iteration + " of 100");
            assertThat(alone.at(moment - 1).get(0).counts()).contains("Iteration " + (iteration - 1) + " of 100");
            assertThat(new Jumps(alone, moment).previousStop().orElse(0)).isEqualTo(before);
        }
        assertThat(new Jumps(alone, moment).nextStop()).hasValue(alone.steps());
    }

    @Test
    void theClassIsAskedBeforeEachSelectionAmongSeveral() {
        for (int moment = 0; moment < alone.steps(); moment++) {
            String next = alone.narrate(moment + 1).headline();
            assertThat(alone.question(moment).isPresent()).as(next).isEqualTo(next.contains("highest UCB1"));
        }
        assertThat(alone.question(20).orElseThrow().headline()).isEqualTo("Which move does O select at the root?");
        assertThat(alone.atQuestion(20).get(0).current().depth()).isZero();
    }

    @Test
    void besideAlphaBetaTheOneThatHasDoneLessWorkMoves() {
        Replay both = LessonReplay.record(LESSON.comparedWith(SearchPlan.of(Algorithm.ALPHABETA)), null, new Budget())
                .replay();
        for (int moment = 1; moment <= both.timeline().length(); moment++) {
            List<Lane> lanes = both.at(moment);
            assertThat(lanes).filteredOn(Lane::hasMoved).hasSize(1);
            int mover = lanes.get(0).hasMoved() ? 0 : 1;
            Lane other = lanes.get(1 - mover);
            assertThat(both.timeline().moment(mover, lanes.get(mover).step())).isEqualTo(moment);
            if (!other.hasFinished()) {
                assertThat(both.track(1 - mover).work(other.step() + 1))
                        .isGreaterThanOrEqualTo(lanes.get(mover).work());
            }
        }
        assertThat(both.narrate(both.timeline().length()).headline())
                .isEqualTo("Alpha-beta picks cell 6 after 94 nodes; Monte Carlo picks the same after 510.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"ALPHABETA | Alpha-beta proves +1. ", "EXPECTIMAX | Expectimax, against random play, expects +1. "
            })
    void onlyBestPlayProvesAValue(Algorithm search, String claim) {
        Replay both = LessonReplay.record(LESSON.comparedWith(SearchPlan.of(search)), null, new Budget())
                .replay();
        assertThat(both.narrate(both.timeline().length()).detail())
                .startsWith(claim)
                .contains("Monte Carlo only estimates +0.58.");
    }
}
