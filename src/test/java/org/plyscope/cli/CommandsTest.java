package org.plyscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.plyscope.io.TextInput;

class CommandsTest {
    private static final String TEXTBOOK = "[[3,12,8],[2,4,6],[14,5,2]]";

    private static JsonObject solve(String... args) {
        Run run = Run.of(
                Stream.concat(Stream.of("solve", "--json"), Stream.of(args)).toArray(String[]::new));
        assertThat(run.err()).isEmpty();
        return JsonParser.parseString(run.out()).getAsJsonObject();
    }

    @Test
    void solvePrintsOneLineOfJson() {
        assertThat(Run.withInput(TEXTBOOK, "solve", "-", "--json").out())
                .isEqualTo(
                        "{\"algorithm\": \"alphabeta\", \"turn\": \"max\", \"value\": 3, \"best\": \"0\", \"nodes\": 11, \"leaves\": 7, \"cutoffs\": 1,"
                                + " \"prunedCount\": 2, \"pruned\": [[\"1\", \"1\"], [\"1\", \"2\"]], \"bound\": \"exact\", \"warnings\": []}\n");
        assertThat(solve("[-inf]").get("value").getAsString()).isEqualTo("-inf");
        assertThat(solve("XXXOO....").get("best").isJsonNull()).isTrue();
    }

    @Test
    void onlyTheFirstPrunedMovesAreListed() {
        JsonObject result = solve("start", "--algorithm", "minimax-stop");
        assertThat(result.get("prunedCount").getAsInt()).isGreaterThan(10_000);
        assertThat(result.getAsJsonArray("pruned").size()).isEqualTo(10_000);
    }

    @Test
    void solveSpeaksFromMaxsSideAndTellsBoundsFromValues() {
        assertThat(Run.of("solve", TEXTBOOK, "--algorithm", "negamax-ab").out())
                .contains("3 for MAX", "B         3\n", "C       ≤ 3\n");
        assertThat(Run.of("solve", "XXXOO....").out())
                .contains("[X][X][X]", "−1 for O (a win for X)", "none, as the game is over");
        assertThat(Run.of("solve", "[9, 1]", "--algorithm", "minimax-stop").out())
                .contains("C     pruned");
        assertThat(Run.of("solve", "start", "--depth", "2").out())
                .contains("at depth 2")
                .doesNotContain("draw");
    }

    @Test
    void aPositionMayStartWithADash() {
        assertThat(solve("--x/-o-/x--").get("turn").getAsString()).isEqualTo("o");
        assertThat(solve("-3 -5", "--branching", "2").get("value").getAsInt()).isEqualTo(-3);
        assertThat(solve("---------", "--depth", "1").get("nodes").getAsInt()).isEqualTo(10);
    }

    @Test
    void compareGivesConventionsToTheSearchesThatCanFollowThem() {
        List<JsonElement> rows = JsonParser.parseString(
                        Run.of("compare", "sample-2", "--json", "--cut", "gt").out())
                .getAsJsonArray()
                .asList();
        assertThat(rows)
                .hasSize(9)
                .contains(
                        solve("sample-2", "--cut", "gt"),
                        solve("sample-2", "--algorithm", "pvs"),
                        solve("sample-2", "--algorithm", "minimax"));
        assertThat(Run.of("compare", "sample-1").out()).containsPattern("minimax +−1 +cell 2 +1,019 +473 +0");
    }

    @Test
    void generateRepeatsItselfForASeed() {
        String[] args = {
            "generate", "--branching", "2", "--height", "3", "--seed", "5", "--lowest", "-4", "--highest", "-4"
        };
        assertThat(Run.of(args).out()).isEqualTo("[[[-4, -4], [-4, -4]], [[-4, -4], [-4, -4]]]\n");
        Run unseeded = Run.of("generate", "--uneven");
        assertThat(Run.of("generate", "--uneven", "--seed", unseeded.err().replaceAll("\\D", ""))
                        .out())
                .isEqualTo(unseeded.out());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            solve                          | INPUT
            solve [[3,1o]]                 | 1o is not a number (line 1, column 5): [[3,»1o]]
            solve start --algoritm minimax | did you mean --algorithm?
            solve start --algorithm best   | it takes minimax, minimax-stop
            solve 3 4 5 --game nim         | needs quotes
            slove start                    | did you mean solve?
            --depth 2 solve start          | the command comes first
            missing.txt                    | no such file
            generate --height 40           | 10 million nodes
            """)
    void aRefusalIsOneLineAndStatusTwo(String line, String message) {
        Run run = Run.of(line.split(" "));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).startsWith("plyscope: ").contains(message).hasLineCount(1);
    }

    @Test
    void helpNamesEveryCommand() {
        assertThat(Run.of("--help").out()).contains(Main.COMMANDS);
        Main.COMMANDS.forEach(
                command -> assertThat(Run.of(command, "--help").out()).startsWith("Usage: plyscope " + command));
        assertThat(Run.of("--version").out()).matches("plyscope \\d+\\.\\d+\\S*\n");
    }

    @ParameterizedTest
    @CsvSource({
        "Broken pipe, 0, ''",
        "No space left on device, 2, plyscope: cannot write the output: No space left on device"
    })
    void onlyAClosedPipeEndsQuietly(String reason, int status, String message) {
        OutputStream failing = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                write(new byte[1], 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                throw new IOException(reason);
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(
                TextInput.of(InputStream.nullInputStream()),
                new Terminal.Outlet(failing, StandardCharsets.UTF_8, false),
                new Terminal.Outlet(err, StandardCharsets.UTF_8, false));
        assertThat(Main.run(new String[] {"solve", "start", "--json"}, terminal))
                .isEqualTo(status);
        assertThat(err.toString(StandardCharsets.UTF_8).strip()).isEqualTo(message);
    }
}
