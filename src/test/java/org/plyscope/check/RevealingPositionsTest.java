package org.plyscope.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.plyscope.catalog.Games;
import org.plyscope.game.Position;
import org.plyscope.input.Options;
import org.plyscope.io.Inputs;
import org.plyscope.search.Algorithm;
import org.plyscope.search.SearchPlan;

class RevealingPositionsTest {
    static Stream<FaultySearches.Fault> faults() {
        return FaultySearches.ALL.stream();
    }

    @ParameterizedTest
    @MethodSource("faults")
    void everyMistakeShows(FaultySearches.Fault fault) {
        if (!fault.games().equals("boards")) {
            assertThat(verdict(fault, RevealingPositions.TREE).summary()).endsWith(" " + fault.name() + ".");
        }
        if (!fault.games().equals("trees")) {
            assertThat(verdict(fault, RevealingPositions.BOARD).summary()).endsWith(" " + fault.name() + ".");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"tree | " + RevealingPositions.TREE, "board | " + RevealingPositions.BOARD})
    void aRightSearchLeavesNothingUnshown(String file, String text) {
        Position root = Traces.typed(text);
        assertThat(Traces.check(root, Traces.of(root, SearchPlan.of(Algorithm.ALPHABETA)), Options.NONE)
                        .verdict()
                        .notes())
                .singleElement()
                .asString()
                .startsWith("The chosen move was not checked");
        Position bundled = Inputs.open(Path.of("examples/check/every-mistake-" + file + ".txt"), Options.NONE)
                .position();
        assertThat(Games.of(root).isSame(root, bundled)).isTrue();
    }

    private static Verdict verdict(FaultySearches.Fault fault, String text) {
        Position root = Traces.typed(text);
        Options only = Traces.only(Algorithm.named(fault.search()).orElseThrow());
        return Traces.check(root, String.join("\n", new FaultySearches(true).run(fault.fault(), root)), only)
                .verdict();
    }
}
