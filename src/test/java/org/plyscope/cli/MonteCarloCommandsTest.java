package org.plyscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MonteCarloCommandsTest {
    private static JsonObject solve(String... args) {
        Run run = Run.of(
                Stream.concat(Stream.of("solve", "--json"), Stream.of(args)).toArray(String[]::new));
        assertThat(run.err()).isEmpty();
        return JsonParser.parseString(run.out()).getAsJsonObject();
    }

    @Test
    void givenResultsAreUsedInTurnAndAFinishedGameUsesNone() {
        // B gets 1, the leaf 2 scores a quarter by itself, and then B's first leaf scores a half.
        assertThat(solve("(A (B 4 8) 2 (C 0 6))", "--algorithm", "mcts", "--playouts", "1,0", "--iterations", "4"))
                .isEqualTo(JsonParser.parseString("""
                        {"algorithm": "mcts", "turn": "max", "best": "B", "value": 6, "nodes": 5, "iterations": 4, "selected": ["B"], "warnings": [],
                         "moves": [{"move": "B", "wins": 1.5, "visits": 2}, {"move": "1", "wins": 0.25, "visits": 1},
                                   {"move": "C", "wins": 0, "visits": 1}]}
                        """));
    }

    @Test
    void theConstantChangesTheSelectionInATreeWithCounts() {
        assertThat(solve("explore-exploit").get("selected")).hasToString("[\"B\",\"E\"]");
        assertThat(solve("explore-exploit", "--explore", "1").get("selected")).hasToString("[\"D\"]");
    }

    @Test
    void aChildWithoutAPlayoutComesFirstAndTheEdgeAlwaysGrows() {
        JsonObject result =
                solve("(=0/9 9/9 0/0)", "--algorithm", "mcts", "--counts", "--explore", "9", "--playouts", "1,1,0.5");
        assertThat(result.get("nodes").getAsInt()).isEqualTo(6);
        assertThat(result.getAsJsonArray("moves").get(1)).hasToString("{\"move\":\"1\",\"wins\":2.5,\"visits\":3}");
    }

    @Test
    void aGameFromItsRulesIsSearchedToo() {
        assertThat(solve("counters", "--algorithm", "mcts", "--iterations", "3000")
                        .get("best"))
                .isEqualTo(solve("counters").get("best"));
    }

    @Test
    void itPlaysAndGivesItsReason() {
        assertThat(Run.of("play", "XX.OO....", "--x", "mcts", "--iterations", "60")
                        .out())
                .containsPattern(
                        "X plays cell 2. Monte Carlo tree search gave it the most playouts, \\d\\d of 60, and estimates its score at \\+1\\.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            solve chance --algorithm mcts | mcts cannot follow a chance node
            solve three-players --algorithm mcts | mcts cannot follow tuples
            solve what-if --algorithm mcts | mcts cannot follow a tree with an unknown leaf
            solve [1,inf] --algorithm mcts | finite lowest and highest score
            solve sample-2 --algorithm mcts --depth 2 | takes no depth
            solve sample-2 --algorithm mcts --depth 5 | takes no depth
            solve textbook --algorithm mcts --depth 1 | takes no depth
            solve sample-2 --seed 2 | seed is an option of mcts
            solve sample-2 --algorithm mcts --playouts 0,0.5,1 --iterations 6 | the fourth playout has no result
            solve sample-2 --algorithm mcts --playouts 0,7 | results from 0 to 1
            solve sample-2 --algorithm mcts --iterations 999999999 | Ask for fewer iterations
            solve (=1/4,2/3,1/2) --algorithm mcts --counts --playouts 1 | the node A has 4 playouts, but its children have 5
            solve (=1/9,4/3) --algorithm mcts --counts --playouts 1 | the node B has 4 wins in only 3 playouts
            solve (=1/9,1/3,7) --algorithm mcts --counts --playouts 1 | the node C has no counts
            solve (=1/9,1/3) --algorithm mcts --counts | needs the playouts' results
            solve explore-exploit --algorithm minimax | only Monte Carlo tree search (mcts) can follow it
            worksheet four-phases -o target/refused.pdf | a worksheet does not cover mcts
            whatif textbook --algorithm mcts | whatif does not cover mcts
            check examples/check/alphabeta.trace --algorithm mcts | check does not cover mcts
            """)
    void whatItCannotDoIsRefusedInOneLine(String command, String why) {
        Run run = Run.of(command.split(" ", -1));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(why).hasLineCount(1);
    }

    @Test
    void aHeapThatFillsOnTheWayIsRefusedInOneLineToo() throws Exception {
        Process process = Run.process(List.of("-Xmx32m"), "solve", "connect4-playouts", "--iterations", "100000")
                .redirectErrorStream(true)
                .start();
        String said = new String(process.getInputStream().readAllBytes(), java.nio.charset.StandardCharsets.UTF_8);
        assertThat(process.waitFor()).isEqualTo(2);
        assertThat(said).contains("heap", "Ask for fewer iterations").hasLineCount(1);
    }

    @ParameterizedTest
    @CsvSource({"svg, 29/41", "tex, 29/41", "dot, 29/41", "graphml, >41<"})
    void everyFigureHasTheCounts(String format, String counts, @TempDir Path folder) throws IOException {
        Path file = folder.resolve("search." + format);
        assertThat(Run.of("export", "explore-exploit", "-o", file.toString()).err())
                .isEmpty();
        assertThat(Files.readString(file)).contains(counts);
    }

    @Test
    void countsThatAreAllFromOneSideGetAWarning() {
        assertThat(Run.of("solve", "(R=6/8 B=4/5 C=2/3)", "--algorithm", "mcts", "--counts", "--playouts", "1")
                        .err())
                .contains(
                        "The node R has 6 wins, but its children's counts leave it 2.", "the player who moved into it");
    }

    @ParameterizedTest
    @ValueSource(strings = {"(=2/8 4/5 2/3)", "(R=2/8 B=4/5 C=2/3)"})
    void countsThatAreNotAnnouncedAreNotTakenForFractionsInSilence(String tree) {
        assertThat(Run.of("solve", tree, "--algorithm", "mcts").err()).contains("wins and playouts", "--counts");
    }
}
