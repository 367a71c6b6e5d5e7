package org.plyscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.plyscope.Needs;

/** The traced program shares Plyscope's own streams, so each test starts Plyscope as a process. */
class CheckRunTest {
    private static final String GAME = "examples/check/tictactoe.py";

    @TempDir
    Path folder;

    private Process start(String... arguments) throws IOException {
        Needs.python();
        return Run.process(
                        List.of(),
                        Stream.concat(Stream.of("check"), Stream.of(arguments)).toArray(String[]::new))
                .redirectError(folder.resolve("err").toFile())
                .start();
    }

    private Run run(String typed, String... arguments) throws IOException, InterruptedException {
        Process process = start(arguments);
        try (OutputStream in = process.getOutputStream()) {
            in.write(typed.getBytes(StandardCharsets.UTF_8));
        }
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Run(process.waitFor(), out, Files.readString(folder.resolve("err")));
    }

    private String edited(String old, String replacement) throws IOException {
        String source = Files.readString(Path.of(GAME));
        assertThat(source).contains(old);
        return Files.writeString(folder.resolve("her.py"), source.replace(old, replacement))
                .toString();
    }

    @Test
    void everySearchOfHerGameIsChecked() throws IOException, InterruptedException {
        Run run = run("5\n9\n", "--run", GAME, "--json");
        JsonObject json = JsonParser.parseString(run.out()).getAsJsonObject();
        assertThat(json.get("correct").getAsBoolean()).isTrue();
        assertThat(json.get("searches").getAsInt()).isEqualTo(2);
        assertThat(run.out()).contains("2 chosen moves are right", "input ended");
        assertThat(run.err()).contains("Your move");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "alpha >= beta | False | 1 | missed-cutoff",
                "value > alpha: | value >= alpha: | 1 | wrong-move",
                "board[cell] = mark | board[cell] = marc | 1 | crashed at line",
                "board[cell] = mark | pass | 2 | recursion ever end",
                "search( | ( | 2 | no search was traced"
            })
    void aFaultIsNamed(String old, String replacement, int status, String words)
            throws IOException, InterruptedException {
        Run run = run("1\n", "--run", edited(old, replacement));
        assertThat(run.out() + run.err()).contains(words);
        assertThat(run.status()).isEqualTo(status);
    }

    @Test
    void aPairOfMethodsIsFoundAndRunsWithoutItsCache() throws IOException, InterruptedException {
        Path program = Files.writeString(folder.resolve("nim.py"), """
                from functools import lru_cache

                class Player:
                    def after(self, heaps):
                        return [heaps[:i] + (left,) + heaps[i + 1:] for i, n in enumerate(heaps) for left in range(n)]
                    @lru_cache(maxsize=None)
                    def high(self, heaps):
                        return max([self.low(each) for each in self.after(heaps)], default=-1)
                    def low(self, heaps):
                        return min([self.high(each) for each in self.after(heaps)], default=1)

                heaps = (2, 3)  # a global that the arguments hide
                Player().high(heaps)
                """);
        assertThat(run("", "--run", program.toString()).out()).contains("Correct: this is minimax", "high and low");
        assertThat(run("", "--run", program.toString(), "--function", "missing").status())
                .isEqualTo(2);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "only a console can send Ctrl+C there")
    void whatWasPlayedBeforeAnInterruptIsChecked() throws IOException, InterruptedException {
        Needs.program("kill");
        Process plyscope = start("--run", GAME);
        plyscope.getOutputStream().write("5\n".getBytes(StandardCharsets.UTF_8));
        plyscope.getOutputStream().flush();
        InputStream out = plyscope.getInputStream();
        // Each prompt ends in a colon, and the second comes after the search.
        for (int prompts = 0, c = 0; prompts < 2 && c >= 0; prompts += c == ':' ? 1 : 0) {
            c = out.read();
        }
        new ProcessBuilder("kill", String.valueOf(plyscope.pid())).start().waitFor();
        assertThat(new String(out.readAllBytes(), StandardCharsets.UTF_8)).contains("Correct", "Ctrl+C");
        assertThat(plyscope.waitFor()).isZero();
    }
}
