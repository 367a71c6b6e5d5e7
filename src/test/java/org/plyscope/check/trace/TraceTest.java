package org.plyscope.check.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.io.TextInput;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.SearchPlan;
import org.plyscope.tree.Window;

class TraceTest {
    private static Trace read(String text) {
        return Trace.read(TextInput.of(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8))));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "3 | 3",
                "+3.0 | 3",
                "−2 | -2",
                "-0.0 | 0",
                "1e+09 | 1e9",
                ".5 | 0.5",
                "2,5 | 2.5",
                "INF | Infinity",
                "-∞ | -Infinity",
                "-Infinity | -Infinity",
                "4\u001b[0m | 4"
            })
    void readsNumbersAsProgramsPrintThem(String printed, double value) {
        assertThat(read("\t score\u00a0" + printed + " ").events()).containsExactly(new TraceEvent.Score(value));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "enter your move",
                "enter 1 or 2",
                "Score 3",
                "score 3 points",
                "score nan",
                "score 1,000",
                "score 0x1F",
                "cutoffs",
                "my score 3"
            })
    void passesOverALineThatDoesNotMatchWhole(String line) {
        Trace trace = read(line + "\n\ncutoff\n");
        assertThat(trace.events()).containsExactly(new TraceEvent.Cutoff());
        assertThat(trace.line(0)).isEqualTo(3);
        assertThat(trace.otherLines()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"UTF-16, 0", "x-UTF-16LE-BOM, 1", "UTF-16LE, 1", "UTF-8, 2"})
    void readsEveryEncodingAndLineEnd(String charset, int ending) {
        String text = String.join(List.of("\n", "\r\n", "\r").get(ending), "enter ł -∞ ∞", "hello", "score 1");
        Trace trace = Trace.read(
                TextInput.of(new ByteArrayInputStream(text.getBytes(java.nio.charset.Charset.forName(charset)))));
        assertThat(trace.events()).containsExactly(new TraceEvent.Enter("ł", Window.FULL), new TraceEvent.Score(1));
        assertThat(trace.line(1)).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"go left", "a\"b", "'a'", "c:\\new dir", "a\\n", "x 1 2", "two\nlines", "a\u00a0b", "$1 \\"})
    void aMovesNameComesBackAsItWasWritten(String name) {
        Position root = new TreePosition(TreeNode.inner(null, List.of(TreeNode.leaf(name, 1))), Player.MAX);
        StringWriter text = new StringWriter();
        SearchPlan.of(Algorithm.MINIMAX)
                .run(root, new TraceWriter(root, Algorithm.MINIMAX, new PrintWriter(text)), new Budget());
        assertThat(read(text.toString()).events()).hasSize(5).contains(new TraceEvent.Enter(name, null));
    }

    @Test
    void refusesWhatItCannotCheck() {
        assertThatThrownBy(() -> read("hello\nenter: 4\n"))
                .hasMessageContaining("no events")
                .hasMessageContaining("line 2");
        assertThatThrownBy(() -> read("enter 0\n".repeat(1002))).hasMessageContaining("1,000 plies (line 1002)");
        assertThatThrownBy(() -> TraceWriter.checkCovered(Algorithm.PVS, "check"))
                .hasMessageContaining("does not cover pvs");
    }

    @Test
    void refusesAFileOverTheLimitUnread(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("huge.txt");
        try (java.io.RandomAccessFile sparse = new java.io.RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength((256L << 20) + 1);
        }
        assertThatThrownBy(() -> Trace.open(file))
                .hasMessageContaining("huge.txt")
                .hasMessageContaining("256 MB");
    }
}
