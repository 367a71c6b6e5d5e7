package org.plyscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TraceCommandTest {
    private static final String TREE = "[[3,12,8],[2,4,6],[14,5,2]]";

    @Test
    void narratesOneStepALine() {
        List<String> lines = Run.of("trace", TREE).out().lines().toList();
        assertThat(lines).hasSize(33);
        assertThat(lines.get(17))
                .startsWith("18    Cutoff: MIN can hold the score to 2 or less at C")
                .endsWith("That saves 2 nodes.");
        assertThat(lines.get(32)).startsWith("33  Done: the value is 3.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"minimax", "minimax-stop", "negamax", "alphabeta", "negamax-ab", "negamax-shallow"})
    void itsEventsCheckAsCorrect(String algorithm) {
        String events = Run.of("trace", "sample-2", "--algorithm", algorithm, "--events")
                .out();
        assertThat(Run.withInput(events, "check", "sample-2", "-", "--algorithm", algorithm)
                        .out())
                .startsWith("No mistake found");
    }

    @Test
    void refusesEventsThatTheFormatCannotHold() {
        Run run = Run.of("trace", TREE, "--algorithm", "pvs", "--events");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
    }
}
