package org.plyscope.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.plyscope.input.Options;
import org.plyscope.rules.Rules;
import org.plyscope.search.Budget;

/** All of tic-tac-toe from rules in the usual style: unfolded by Plyscope, and only visited by Python. */
@State(Scope.Benchmark)
public class RulesBenchmark {
    private static final String RULES = """
            import copy
            LINES = [[(i, j) for j in range(3)] for i in range(3)] + [[(j, i) for j in range(3)] for i in range(3)]
            LINES += [[(i, i) for i in range(3)], [(i, 2 - i) for i in range(3)]]
            def initial_state(): return [[None] * 3 for _ in range(3)]
            def actions(b): return {(i, j) for i in range(3) for j in range(3) if b[i][j] is None}
            def player(b): return "X" if len(actions(b)) % 2 else "O"
            def result(b, move):
                after = copy.deepcopy(b)
                after[move[0]][move[1]] = player(b)
                return after
            def utility(b):
                marks = [{b[i][j] for i, j in line} for line in LINES]
                return ({"X"} in marks) - ({"O"} in marks)
            def terminal(b): return utility(b) != 0 or not actions(b)
            if __name__ == "__main__":
                boards, seen = [initial_state()], set()
                for b in boards:
                    for after in [] if terminal(b) else [result(b, move) for move in actions(b)]:
                        key = tuple(map(tuple, after))
                        if key not in seen:
                            seen.add(key)
                            boards.append(after)
                assert len(boards) == 5478
            """;

    private Path file;

    @Setup
    public void write() throws IOException {
        file = Files.writeString(Files.createTempFile("tictactoe", ".py"), RULES);
    }

    @TearDown
    public void delete() throws IOException {
        Files.delete(file);
    }

    @Benchmark
    public Object unfold() {
        return new Rules(file, "").run(Options.NONE, new Budget());
    }

    @Benchmark
    public void pythonAlone() throws IOException, InterruptedException {
        if (new ProcessBuilder("python3", file.toString()).inheritIO().start().waitFor() != 0) {
            throw new IOException("the rules did not run");
        }
    }
}
