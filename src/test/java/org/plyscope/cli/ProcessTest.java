package org.plyscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonParser;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What only a process of its own can show: a small heap, a locale, and a display that cannot be used. */
class ProcessTest {

    private static Run run(String javaOption, String... args) throws IOException, InterruptedException {
        ProcessBuilder builder = Run.process(List.of(javaOption), args);
        builder.environment().put("LC_ALL", "C");
        builder.environment().put("DISPLAY", "not a display");
        Process process = builder.start();
        String out = Run.text(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        // Unbuffered, Java asks the pipe for its length, which Wine refuses.
        String err = Run.text(new BufferedInputStream(process.getErrorStream()).readAllBytes(), StandardCharsets.UTF_8);
        return new Run(process.waitFor(), out, err);
    }

    @Test
    void minimaxSolvesTheEmptyBoardInASmallHeap() throws Exception {
        assertThat(run("-Xmx128m", "solve", "start", "--algorithm", "minimax").out())
                .contains("549,946 nodes");
    }

    @Test
    void itsWholeTraceIsCheckedInTwiceThatHeap(@TempDir Path folder) throws Exception {
        Path trace = Files.writeString(
                folder.resolve("trace.txt"),
                Run.of("trace", "start", "--algorithm", "minimax", "--events").out());
        assertThat(run("-Xmx256m", "check", "start", trace.toString()).out())
                .startsWith("No mistake found: the trace fits minimax");
    }

    @Test
    void aSearchPastTheLimitSpoilsOnlyItsOwnRow() throws Exception {
        Run run = run("-Xmx64m", "compare", "start", "--game", "connect4", "--depth", "8", "--json");
        JsonArray rows = JsonParser.parseString(run.out()).getAsJsonArray();
        assertThat(rows.get(0).getAsJsonObject().get("error").getAsString()).contains("heap", "--depth");
        assertThat(rows).anyMatch(row -> row.getAsJsonObject().has("value"));
        assertThat(run.status()).isZero();
    }

    @Test
    void signsComeOutRightInTheCLocale() throws Exception {
        assertThat(run("-Xmx64m", "solve", "[-inf]").out()).contains("−∞");
    }

    @Test
    void withoutADisplayTheOtherCommandsAreNamed() throws Exception {
        Run run = run("-Djava.awt.headless=true");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("no display", "solve, trace, compare");
    }

    @Test
    void anExportUnderATurkishLocaleIsTheSame(@TempDir Path folder) throws Exception {
        Path turkish = folder.resolve("turkish.svg");
        Path usual = folder.resolve("usual.svg");
        assertThat(run("-Duser.language=tr", "export", "textbook", "-o", turkish.toString())
                        .status())
                .isZero();
        assertThat(run("-Duser.language=en", "export", "textbook", "-o", usual.toString())
                        .status())
                .isZero();
        assertThat(turkish).hasSameBinaryContentAs(usual);
    }

    @Test
    void aThousandPliesNeedNoLargerStack() throws Exception {
        String chain = "[".repeat(1_000) + "7" + "]".repeat(1_000);
        assertThat(run("-Xss160k", "solve", chain).out()).contains("1,001 nodes");
    }
}
