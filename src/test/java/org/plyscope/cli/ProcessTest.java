package org.plyscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What only a process of its own can show: a small heap, the C locale, and no display. */
class ProcessTest {
    private static Run run(String javaOption, String... args) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                javaOption,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(args));
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().put("LC_ALL", "C");
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Run(process.waitFor(), out, err);
    }

    @Test
    void minimaxSolvesTheEmptyBoardInASmallHeap() throws Exception {
        assertThat(run("-Xmx128m", "solve", "start", "--algorithm", "minimax").out())
                .contains("549,946 nodes");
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
}
