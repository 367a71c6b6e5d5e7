package org.plyscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.plyscope.io.TextInput;
import org.plyscope.search.Algorithm;

/** Consoles that do not have UTF-8. */
class ConsoleTest {
    private static final Charset WINDOWS = Charset.forName("IBM437");

    @Test
    void whatTheCharsetLacksIsSpelled() {
        assertThat(Run.of("trace", "textbook").out()).contains("α", "β", "+∞", "≤");
        assertThat(Run.on(WINDOWS, "", "trace", "textbook").out()).contains("α", "beta", "+∞", "≤");
        assertThat(Run.on(StandardCharsets.US_ASCII, "", "trace", "textbook").out())
                .contains("alpha", "beta", "+inf", "<=");
        assertThat(Run.on(StandardCharsets.US_ASCII, "", "solve", "[3,1o]").err())
                .contains(">>1o");
    }

    @Test
    void everySignOfTheProgramsOwnHasASpelling() {
        List<String[]> commands = new ArrayList<>();
        Main.COMMANDS.forEach(command -> commands.add(new String[] {command, "--help"}));
        for (Algorithm search : Algorithm.values()) {
            for (String input : List.of("sample-1", "textbook", "chance(min(1/3, 2), 5)", "[(1, 2), (3, 4)]")) {
                commands.add(new String[] {"trace", input, "--algorithm", search.id()});
                commands.add(new String[] {"solve", input, "--algorithm", search.id(), "--depth", "1"});
            }
        }
        commands.add(new String[] {"whatif", "what-if"});
        commands.add(new String[] {"play", "sample-2", "--x", "rules"});
        commands.add(new String[] {"check", "textbook", "examples/check/faulty.trace"});
        for (String[] command : commands) {
            Run run = Run.on(StandardCharsets.US_ASCII, "", command);
            assertThat(run.out() + run.err())
                    .as(String.join(" ", command))
                    .isNotBlank()
                    .doesNotContain("\\u");
        }
    }

    @Test
    void tablesStayAligned() {
        List<String> table = Run.on(StandardCharsets.US_ASCII, "", "compare", "[[-inf, 1], [-inf, 2]]")
                .out()
                .lines()
                .dropWhile(line -> !line.startsWith("Search"))
                .toList();
        assertThat(table.subList(1, table.size()))
                .hasSize(9)
                .allMatch(row ->
                        row.contains("-inf") && row.length() == table.get(0).length());
    }

    @Test
    void aNameInAnotherScriptKeepsItsMeaningInJson() {
        String tree = "{\"children\": [{\"name\": \"Жук 😀\", \"value\": 2}, {\"name\": \"Dvořák\", \"value\": 1}]}";
        assertThat(JsonParser.parseString(
                                Run.on(WINDOWS, "", "solve", tree, "--json").out())
                        .getAsJsonObject()
                        .get("best")
                        .getAsString())
                .isEqualTo("Жук 😀");
        assertThat(Run.on(WINDOWS, "", "solve", tree).out()).contains("Dvorák");
    }

    @ParameterizedTest
    @CsvSource({
        "Java 17 on a console, sun.stdout.encoding, cp437, IBM437",
        "Java 17 on a console with UTF-8, sun.stdout.encoding, cp65001, UTF-8",
        "Java 17 into a pipe, sun.stderr.encoding, cp437, UTF-8",
        "Java 21 on a console, stdout.encoding, cp850, IBM850",
        "Java 21 into a pipe, stdout.encoding, windows-1252, UTF-8"
    })
    void onWindowsOnlyAConsoleHasACharsetOfItsOwn(String situation, String key, String value, String expected) {
        Properties java = new Properties();
        java.putAll(Map.of("native.encoding", "Cp1252", key, value));
        assertThat(Consoles.charsetOf("stdout", java, Consoles.isConsole("stdout", java))
                        .name())
                .as(situation)
                .isEqualTo(expected);
    }

    @Test
    void whatIsTypedIsReadInTheConsolesCharset() throws IOException {
        byte[] typed = "é\r\n-∞\r\n".getBytes(WINDOWS);
        assertThat(new TextInput(new ByteArrayInputStream(typed), WINDOWS)
                        .lines()
                        .lines())
                .containsExactly("é", "-∞");
        assertThat(new TextInput(new ByteArrayInputStream(typed), WINDOWS).readAll(99, ""))
                .isEqualTo("é\r\n-∞\r\n");
    }
}
