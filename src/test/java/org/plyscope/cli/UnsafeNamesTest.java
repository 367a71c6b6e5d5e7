package org.plyscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyscope.Browser;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.input.Options;
import org.plyscope.text.Printable;

/** Names with escape codes, marks of direction and their like. */
class UnsafeNamesTest {
    private static final String UNSAFE = "[\\p{Cc}&&[^\\r\\n]]|[\\u061c\\u200e\\u200f\\u2028-\\u202e\\u2066-\\u2069]";

    @TempDir
    Path folder;

    static Stream<String> names() {
        return Stream.of(
                        Stream.of("\033[31mred\033[0m", "\033]0;title\007", "a\\u001b \"b\""),
                        IntStream.of(
                                        '\t', '\b', '\r', '\n', 0x1a, 0x7f, 0x85, 0x9b, 0x61c, 0x200f, 0x2028, 0x202e,
                                        0x2067)
                                .mapToObj(c -> "a" + (char) c + "b"))
                .flatMap(some -> some);
    }

    @ParameterizedTest
    @MethodSource("names")
    void noCommandPassesThemOn(String name) throws IOException {
        String tree = tree(name);
        String wrong = "enter root\nenter " + name + "\nscore 99\nscore 99\n";
        Path handIn = Files.writeString(folder.resolve("wrong.trace"), wrong);
        List<Run> runs = new ArrayList<>(List.of(
                Run.of("trace", tree),
                Run.of("trace", tree, "--events"),
                Run.of("solve", name + ".txt"),
                Run.of("solve", tree, "--" + name),
                Run.withInput(name + "\n", "play")));
        for (String json : List.of("--json=false", "--json")) {
            runs.addAll(List.of(
                    Run.of("solve", tree, json),
                    Run.of("compare", tree, json),
                    Run.of("whatif", tree, "--leaf", "leaf", json),
                    Run.withInput(wrong, "check", tree, "-", json),
                    Run.of("mark", "--algorithm", "alphabeta", "--input", tree, handIn.toString(), json)));
        }
        for (Run run : runs) {
            assertThat(run.out() + run.err())
                    .isNotBlank()
                    .doesNotContainPattern(UNSAFE)
                    .doesNotContain("unforeseen");
        }
        Path marks = folder.resolve("marks.csv");
        Run.of("mark", "--algorithm", "alphabeta", "--input", tree, handIn.toString(), "-o", marks.toString());
        assertThat(Files.readString(marks)).doesNotContainPattern(UNSAFE);
    }

    @ParameterizedTest
    @MethodSource("names")
    void programsGetThemBackWhole(String name) {
        String tree = tree(name);
        assertThat(JsonParser.parseString(Run.of("solve", tree, "--json").out())
                        .getAsJsonObject()
                        .get("best")
                        .getAsString())
                .isEqualTo(name);
        Run checked = Run.withInput(Run.of("trace", tree, "--events").out(), "check", tree, "-", "--json");
        assertThat(checked.status()).as(checked.out()).isZero();
        assertThat(JsonParser.parseString(checked.out())
                        .getAsJsonObject()
                        .get("reading")
                        .getAsJsonArray())
                .isEmpty();
        String written =
                LessonWriter.position(LessonReader.read(tree, Options.NONE).position());
        assertThat(written).doesNotContainPattern(UNSAFE);
        assertThat(LessonReader.read(written, Options.NONE).position().moveName(0))
                .isEqualTo(name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"svg", "tex", "dot", "graphml", "html"})
    void noExportHoldsThem(String ending) throws IOException {
        if (ending.equals("html")) {
            Browser.page();
        }
        String name = "a\033[1m" + (char) 0x202e + "b";
        Path file = folder.resolve("tree." + ending);
        assertThat(Run.of("export", "title: x" + (char) 0x202e + "y\n" + tree(name), "-o", file.toString())
                        .status())
                .isZero();
        assertThat(Files.readString(file)).doesNotContainPattern(UNSAFE);
    }

    @Test
    void theJoinersOfScriptsAndEmojiStay() {
        String joined = "👩" + (char) 0x200d + "🏫 می" + (char) 0x200c + "رود";
        assertThat(Run.of("solve", tree(joined)).out()).contains(joined);
    }

    private static String tree(String name) {
        String quoted = name.chars().mapToObj(Printable::escape).collect(Collectors.joining("", "\"", "\""));
        return "{\"children\": [{\"name\": " + quoted
                + ", \"children\": [5, {\"name\": \"leaf\", \"value\": 6}]}, {\"children\": [1, {\"name\": " + quoted
                + ", \"value\": 2}]}]}";
    }
}
