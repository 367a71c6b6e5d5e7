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
import org.junit.jupiter.params.provider.ValueSource;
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
    void aGameOfHerOwnNeedsNoRules() throws IOException, InterruptedException {
        assertThat(run("", "--run", "examples/check/my_othello.py", "--json").out())
                .contains(
                        "\"correct\":true",
                        "\"rules\":null",
                        "alphabeta",
                        "The chosen move is right too.",
                        "the game with --rules");
        assertThat(run("", "--run", "examples/check/my_othello.py", "--rules", "examples/games/othello.py")
                        .out())
                .contains("fits no numbering")
                .doesNotContain("--rules");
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
                "board[cell] = mark | pass | 1 | recursion ever end",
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
        assertThat(run("", "--run", program.toString(), "--verbose").out())
                .contains("No mistake found: the trace fits minimax", "high and low");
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

    /** A search of a small game of its own, and then whatever the test has the program do. */
    private String program(String ending) throws IOException {
        return Files.writeString(folder.resolve("race.py"), """
import functools, os, sys, threading

def best(track, is_max):
    if sum(track) >= 6:
        return track[0] * 3 - track[1]
    values = []
    for step in (1, 2):
        values.append(best((track[0] + step, track[1]) if is_max else (track[0], track[1] + step), not is_max))
    return max(values) if is_max else min(values)

""" + ending.replace("; ", "\n") + "\n")
                .toString();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "best((0, 0), True); os._exit(3) | No mistake found: the trace fits minimax",
                "best((0, 0), True); os.kill(os.getpid(), 9) | was stopped before the program's end (status",
                "best((0, 0), True); os.kill(os.getpid(), 9) | No mistake found: the trace fits minimax",
                "best((0, 0), True); sys.exit('no moves left') | ended with the message: no moves left",
                "assert os.path.isabs(__file__); best((0, 0), True) | No mistake found",
                "for start in range(3): threading.Timer(0.05, best, [(start, 0), True]).start() | All 3 searches",
                "assert sys.argv[1:] == ['--json', 'a b']; best((0, 0), True) | No mistake found"
            })
    void theProgramRunsAsPythonWouldRunIt(String ending, String words) throws IOException, InterruptedException {
        Run run = run("", "--run", program(ending), "--arg", "--json", "--arg", "a b");
        assertThat(run.out()).contains(words).doesNotContain("crashed");
        assertThat(run.status()).isZero();
    }

    @Test
    void anErrorOfTheTracerIsNotHers() throws IOException, InterruptedException {
        Run run = run(
                "",
                "--run",
                program(
                        "best((0, 0), True); class Odd(int):;     __repr__ = None; max = min = lambda values: Odd(1); best((0, 0), True); print('ran on')"));
        assertThat(run.out())
                .contains("ran on", "No mistake found", "Plyscope's tracer failed")
                .doesNotContain("crashed");
    }

    @Test
    void aCachedSearchStillHasItsStatistics() throws IOException, InterruptedException {
        Path program = Path.of(program("best((0, 0), True); print('hits:', best.cache_info().hits)"));
        Files.writeString(
                program, Files.readString(program).replace("def best", "@functools.lru_cache(None)\ndef best"));
        assertThat(run("", "--run", program.toString()).out()).contains("hits: 0", "No mistake found");
    }

    @Test
    void theVerdictQuotesTheReturnThatShowsIt() throws IOException, InterruptedException {
        Path program = Path.of(program("best((0, 0), True)"));
        Files.writeString(program, Files.readString(program).replace("else min(values)", "else max(values)"));
        Run run = run("", "--run", program.toString());
        assertThat(run.out())
                .contains(
                        "Line 9: ",
                        "    race.py:9: return max(values) if is_max else max(values)",
                        "Effect: wrong-result")
                .doesNotContain("Traced");
        assertThat(run.out().strip().lines()).hasSizeLessThan(8);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "the stand-in for an environment's Python is a shell script")
    void herOwnPythonComesFirst() throws IOException, InterruptedException {
        Path python = Files.createDirectories(folder.resolve("my env/bin")).resolve("python");
        Files.writeString(python, "#!/bin/sh\nWHOSE=hers exec " + Needs.python() + " \"$@\"\n");
        assertThat(python.toFile().setExecutable(true)).isTrue();
        String program = program("best((0, 0), True); print('run by', os.environ.get('WHOSE'))");
        assertThat(run("", "--run", program, "--python", python.toString()).out())
                .contains("run by hers");
        ProcessBuilder plyscope =
                Run.process(List.of(), "check", "--run", program).redirectErrorStream(true);
        plyscope.environment().put("VIRTUAL_ENV", folder.resolve("my env").toString());
        assertThat(new String(plyscope.start().getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("run by hers");
        assertThat(run("", "--run", program, "--python", "no-such-python").err())
                .contains("--python no-such-python does not start");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "only a console can send Ctrl+C there")
    void aProgramThatHeedsNoSignalIsEndedAndChecked() throws IOException, InterruptedException {
        Needs.program("kill");
        Process plyscope = start(
                "--run",
                program(
                        "import signal, time; signal.signal(signal.SIGTERM, signal.SIG_IGN); best((0, 0), True); print(':', flush=True); time.sleep(600)"));
        assertThat(plyscope.getInputStream().read()).isEqualTo(':');
        List<ProcessHandle> python = plyscope.descendants().toList();
        new ProcessBuilder("kill", String.valueOf(plyscope.pid())).start().waitFor();
        assertThat(new String(plyscope.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("No mistake found");
        assertThat(python).isNotEmpty().noneMatch(ProcessHandle::isAlive);
    }

    @ParameterizedTest
    @ValueSource(strings = {"return None", "raise TimeoutError"})
    void aSearchThatRunsOutOfTimeIsNoMistake(String giveUp) throws IOException, InterruptedException {
        Path program = Path.of(
                program(
                        "is_late = False; best((0, 0), True); is_late = True; try: best((1, 0), True); except Exception: pass; is_late = False; best((2, 0), True)"));
        Files.writeString(
                program,
                Files.readString(program)
                        .replace("    values = []", "    if is_late and track[1]: " + giveUp + "\n    values = []"));
        assertThat(run("", "--run", program.toString()).out())
                .contains("All 2 searches are right", "A search was cut short");
    }
}
