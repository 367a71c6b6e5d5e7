package org.plyscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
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

/** What the tracer makes of a program's move, its cache and its end, in a game that Plyscope does not know. */
class CheckRunChoiceTest {
    private static final String GAME = """
            import signal

            class Jump:
                def __init__(self, size):
                    self.size = size

            def search(track, is_max):
                if len(track) >= 4:
                    return sum((i + 2) * step * step for i, step in enumerate(track)) % 23 + 30
                values = [search(track + (step,), not is_max) for step in (1, 2, 3)]
                return max(values) if is_max else min(values)

            """;

    @TempDir
    Path folder;

    private Run run(String program, String... options) throws IOException, InterruptedException {
        Needs.python();
        Path file = Files.writeString(folder.resolve("hers.py"), program);
        String[] arguments = Stream.concat(Stream.of("check", "--run", file.toString()), Stream.of(options))
                .toArray(String[]::new);
        Process process =
                Run.process(List.of(), arguments).redirectErrorStream(true).start();
        process.getOutputStream().close();
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Run(process.waitFor(), out, "");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "return PICK([Jump(1), Jump(2), Jump(3)], key=lambda jump: search((jump.size,), False))",
                "values = {step: search((step,), False) for step in (3, 1, 2)}; return PICK(values, key=values.get)",
                "return PICK((search((step,), False), step) for step in (1, 2, 3))",
                "tracks = [(1,), (2,), (3,)]; values = [search(each, False) for each in tracks]; return tracks[values.index(PICK(values))]"
            })
    void theMoveThatIsReturnedIsMatchedToItsCall(String body) throws IOException, InterruptedException {
        String program = GAME + "def best_move():\n    " + body + "\nbest_move()\n";
        assertThat(run(program.replace("PICK", "max"), "--other-game").out()).contains("Correct: this is minimax");
        assertThat(run(program.replace("PICK", "min")).out()).contains("Mistake: wrong-move");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "return max((1, 2, 3), key=lambda step: search((step,), False)) % 3 + 1",
                "values = [search((step,), False) for step in (3, 2, 1)]; return values.index(max(values))",
                "return max(search((step,), False) for step in (1, 2, 3))"
            })
    void aNumberThatMayBeNoMoveOfTheLoopIsLeftUnchecked(String body) throws IOException, InterruptedException {
        assertThat(run(GAME + "def best_move():\n    " + body + "\nbest_move()\n", "--other-game")
                        .out())
                .contains("No mistake found", "The chosen move was not checked");
    }

    @Test
    void aLoopOverPositionsIsNoRoot() throws IOException, InterruptedException {
        assertThat(run(GAME + "for start in [(1,), (2,)]:\n    print(search(start, False))\n")
                        .out())
                .contains("All 2 searches");
    }

    @Test
    void aClassMayHaveTheNameOfItsSearch() throws IOException, InterruptedException {
        String source = Files.readString(Path.of("examples/check/tictactoe.py"));
        String program = source.substring(0, source.indexOf("board = ["))
                + "class search_holder:\n    class search:\n        pass\nbest_move(list('X...O...X'))\n";
        assertThat(run(program, "--json").out()).contains("\"rules\":\"tictactoe\"", "\"searches\":1");
    }

    @Test
    void aSearchThatNeedsItsCacheGetsIt() throws IOException, InterruptedException {
        Run run = run("""
                import functools

                @functools.lru_cache(maxsize=None)
                def search(total, is_max):
                    if total >= 90:
                        return total % 4 - 2
                    values = [search(total + step, not is_max) for step in (1, 3, 4)]
                    return max(values) if is_max else min(values)

                search(0, True)
                """);
        assertThat(run.out()).contains("No mistake found", "without its cache for its first");
    }

    @Test
    void aTableIsNotTakenForTheBoard() throws IOException, InterruptedException {
        String program = GAME.replace("    values = [", "    table[track[:2]] = 0\n    values = [")
                + "table = {}\nsearch((), True)\n";
        assertThat(run(program, "--verbose").out()).contains("Traced search").doesNotContain("the position is table");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "only a console can send Ctrl+C there")
    void aSecondSignalDoesNotCutTheTraceShort() throws IOException, InterruptedException {
        // The first signal comes inside the second search, and the other just as the tracer writes that out.
        String program = GAME + """
                import plyscope_writer
                search((), True)
                save = plyscope_writer.Writer.save
                def save_under_fire(writer):
                    signal.raise_signal(signal.SIGTERM)
                    save(writer)
                plyscope_writer.Writer.save = save_under_fire
                sum = lambda values: signal.raise_signal(signal.SIGINT)
                search((), True)
                """;
        assertThat(run(program).out())
                .contains("stopped before its end, and is right so far")
                .doesNotContain("Python was stopped");
    }

    @ParameterizedTest
    @CsvSource({"import no_such_module, --function", "'import os; os.kill(os.getpid(), 9)', finished"})
    void aRunWithoutASearchGivesNoAdviceThatContradictsItsCause(String program, String words)
            throws IOException, InterruptedException {
        assertThat(run(program + "\n").out()).contains("no search was traced").doesNotContain(words);
    }
}
