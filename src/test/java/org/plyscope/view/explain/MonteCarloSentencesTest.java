package org.plyscope.view.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.MonteCarloRuns;
import org.plyscope.game.Counts;
import org.plyscope.game.Interval;
import org.plyscope.game.Player;
import org.plyscope.search.Budget;
import org.plyscope.search.MonteCarloPlan;
import org.plyscope.search.Order;
import org.plyscope.tree.MonteCarloTree;
import org.plyscope.tree.MonteCarloTree.Step;
import org.plyscope.view.explain.step.Narration;

/** Every number in a sentence is the record's. */
class MonteCarloSentencesTest {
    private static final Pattern NUMBER = Pattern.compile("(?<![\\w.])(?<!cell |column )\\d+(\\.\\d+)?");

    private static MonteCarloNarrator narrator(String example, MonteCarloPlan plan) {
        return MonteCarloNarrator.of(
                MonteCarloRuns.record(Examples.load(example).position(), plan, new Budget()), new Budget());
    }

    @ParameterizedTest
    @CsvSource({"sample-2, 1", "sample-3, 2", "sample-3, 3", "connect4-small, 4", "textbook, 5"})
    void theNumbersAreTheRecords(String example, long seed) {
        MonteCarloPlan plan = new MonteCarloPlan(150, 0.4 * seed, seed, List.of(), Order.GIVEN, Interval.ALL);
        MonteCarloNarrator narrator = narrator(example, plan);
        MonteCarloTree tree = narrator.tree();
        for (int number = 1; number <= tree.steps(); number++) {
            Step step = tree.step(number);
            Narration said = narrator.narrate(number);
            Counts own = tree.counts(step.node(), step);
            assertThat(said.headline() + said.detail()).doesNotContainIgnoringCase("value");
            switch (step.phase()) {
                case SELECT -> {
                    int above = tree.counts(tree.parent(step.node()), step).visits();
                    double bonus = plan.explore() * Math.sqrt(Math.log(above) / own.visits());
                    assertNumbers(
                            said.detail(),
                            0.00051,
                            own.wins(),
                            own.visits(),
                            plan.explore(),
                            above,
                            own.visits(),
                            own.mean(),
                            bonus,
                            own.mean() + bonus);
                }
                case PLAY_OUT -> {
                    int moves = tree.playout(step.iteration()).length;
                    assertThat(said.headline()).contains(moves == 0 ? "over already" : ": " + moves + " random move");
                    double forMax = tree.result(step.iteration(), Player.MAX);
                    assertNumbers(said.detail().replaceFirst(".*That counts", ""), 0.00051, forMax, 1 - forMax);
                }
                case BACK_UP ->
                    assertNumbers(
                            said.headline(),
                            0.051,
                            own.wins()
                                    - tree.counts(step.node(), tree.step(number - 1))
                                            .wins(),
                            own.wins(),
                            own.visits());
                case DONE ->
                    assertNumbers(
                            said.headline(),
                            0,
                            tree.counts(tree.best(step), step).visits(),
                            150);
                default -> assertThat(said.headline()).startsWith("Expand: ");
            }
        }
    }

    private static void assertNumbers(String sentence, double rounding, double... due) {
        assertThat(NUMBER.matcher(sentence)
                        .results()
                        .mapToDouble(found -> Double.parseDouble(found.group()))
                        .toArray())
                .as(sentence)
                .containsExactly(due, within(rounding));
    }

    @Test
    void theEndSaysWhetherTheChoiceIsRightWhereThatCanBeKnown() {
        assertThat(lastWords("trap", 100)).endsWith("only an estimate. A full search shows that cell 8 beats cell 4.");
        assertThat(lastWords("trap", 1_000))
                .isEqualTo(
                        "Its mean, 0.56, scales to +0.12 for O: only an estimate. A full search shows that no move beats cell 8.");
        assertThat(lastWords("connect4-playouts", 50)).endsWith("only an estimate.");
    }

    private static String lastWords(String example, int iterations) {
        MonteCarloNarrator narrator = narrator(example, MonteCarloPlan.USUAL.withIterations(iterations));
        return narrator.narrate(narrator.tree().steps()).detail();
    }
}
