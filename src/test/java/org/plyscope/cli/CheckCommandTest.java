package org.plyscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.plyscope.Needs;

class CheckCommandTest {
    private static final String TEXTBOOK = "[[3,12,8],[2,4,6],[14,5,2]]";

    private static String output(String... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String text = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(text).isZero();
        return text;
    }

    @Test
    void theJavaExampleIsCorrect() throws IOException, InterruptedException {
        Run run = Run.withInput(output(Run.JAVA, "examples/check/Minimax.java"), "check", "sample-2", "-");
        assertThat(run.status()).isZero();
        assertThat(run.out()).startsWith("Correct: this is minimax");
    }

    @Test
    void theCppExampleIsCorrect(@TempDir Path folder) throws IOException, InterruptedException {
        Needs.working("g++");
        String program = folder.resolve("negamax").toString();
        output("g++", "-o", program, "examples/check/negamax.cpp");
        assertThat(Run.withInput(output(program), "check", "sample-2", "-").out())
                .startsWith("Correct: this is negamax-ab (cut at ≥, fail-hard).");
    }

    @ParameterizedTest
    @CsvSource({"alphabeta, 0", "faulty, 1"})
    void thePythonExamplesPrintTheTracesBesideThem(String name, int status) throws IOException, InterruptedException {
        String trace = output(Needs.python(), "examples/check/" + name + ".py");
        assertThat(trace).isEqualToNormalizingNewlines(Files.readString(Path.of("examples/check", name + ".trace")));
        assertThat(Run.withInput(trace, "check", TEXTBOOK, "-").status()).isEqualTo(status);
    }

    @Test
    void aTraceInFormat1StaysCorrect() {
        Run run = Run.of(
                "check",
                "{\"left wing\": [3, 12.5], \"B\": [2, 4]}",
                "src/test/resources/released/format-1/alphabeta.trace",
                "--json");
        JsonObject json = JsonParser.parseString(run.out()).getAsJsonObject();
        assertThat(json.get("correct").getAsBoolean()).isTrue();
        assertThat(json.get("line").isJsonNull()).isTrue();
        assertThat(json.getAsJsonArray("mistakes")).isEmpty();
    }

    @Test
    void jsonNamesTheLineAndTheMistake() {
        assertThat(Run.of("check", TEXTBOOK, "examples/check/faulty.trace", "--json")
                        .out())
                .startsWith("{\"correct\":false,\"line\":9,\"mistakes\":[\"root-window\"],\"message\":\"Line 9: C is");
    }

    @Test
    void jsonHasTheRulesTheEffectAndEachFinding() throws IOException {
        String trace = Files.readString(Path.of("examples/check/faulty.trace")) + "best 0";
        JsonObject json = JsonParser.parseString(
                        Run.withInput(trace, "check", "-", "--json").out())
                .getAsJsonObject();
        assertThat(json.get("rules").isJsonNull()).isTrue();
        assertThat(json.get("effect").getAsString()).isEqualTo("extra-work");
        assertThat(json.getAsJsonArray("findings").get(0).toString())
                .startsWith(
                        "{\"line\":9,\"mistakes\":[\"root-window\"],\"effect\":\"extra-work\",\"message\":\"Line 9");
        assertThat(Run.of("check", TEXTBOOK, "examples/check/alphabeta.trace", "--json")
                        .out())
                .contains("\"rules\":\"tree\",\"effect\":null,\"findings\":[]");
    }

    @Test
    void whatWasInferredIsSaidOnlyOnRequest() {
        assertThat(Run.of("check", TEXTBOOK, "examples/check/faulty.trace").out())
                .doesNotContain("Read as");
        assertThat(Run.of("check", TEXTBOOK, "examples/check/faulty.trace", "--verbose")
                        .out())
                .contains("Read as alphabeta");
    }

    @Test
    void theTraceShowsTheShapeOfAFlatListUnlessAnOptionFixesIt() {
        String trace =
                "enter root; enter 0; enter 0; score 5; enter 1; score 8; score 5; enter 1; enter 0; score 1; score 1; score 5"
                        .replace("; ", "\n");
        assertThat(Run.withInput(trace, "check", "[5,8,1,6]", "-", "--json").out())
                .contains("\"correct\":true", "\"rules\":\"tree\"");
        assertThat(Run.withInput(trace.replace("root", "[5, 8, 1, 6]"), "check", "-", "--json")
                        .out())
                .contains("\"rules\":\"tree\"");
        assertThat(Run.withInput(trace, "check", "[5,8,1,6]", "-", "--branching", "4")
                        .status())
                .isOne();
    }

    @Test
    void aPositionFilesSearchDoesNotBindTheProgram() {
        String file = "algorithm: negamax\n" + TEXTBOOK;
        assertThat(Run.withInput(file, "check", "-", "examples/check/alphabeta.trace")
                        .status())
                .isZero();
    }

    @Test
    void theHelpListsOnlySearchesThatItTakes() {
        assertThat(Run.of("check", "--help").out()).contains("negamax-shallow").doesNotContain("pvs");
    }

    @ParameterizedTest
    @CsvSource({
        "examples/check/faulty.py, say --run",
        "sample-1 examples/check/faulty.trace --other-game, takes no INPUT",
        "examples/check/faulty.trace --arg 1, goes with --run",
        "--run examples/check/Minimax.java, takes a Python program",
        "sample-1 - --function search, goes with --run",
        "sample-1 -, no events",
        "- -, only one of",
        "sample-1 nowhere.txt, no such file",
        "sample-1 examples, folder",
        "sample-1 examples/check/faulty.trace --algorithm pvs, does not cover pvs"
    })
    void refusesBadInput(String arguments, String why) {
        Run run = Run.withInput("hello\n", ("check " + arguments).split(" "));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(why);
    }
}
