package org.plyscope;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.plyscope.cli.Run;

/** Runs the terminal examples of the manual, and follows its links. */
class ManualTest {
    private static final Pattern CONSOLE =
            Pattern.compile("^```console\n(.*?)^```", Pattern.MULTILINE | Pattern.DOTALL);
    private static final Pattern EXAMPLE =
            Pattern.compile("^\\$ plyscope ?(.*)\n((?:(?!\\$ ).*\n)*)", Pattern.MULTILINE);
    private static final Pattern WORD = Pattern.compile("'([^']*)'|\"([^\"]*)\"|(\\S+)");
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]*))?\\)");

    @TempDir
    static Path scratch;

    @TestFactory
    List<DynamicTest> examplesPrintWhatTheManualSays() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Path page : pages()) {
            CONSOLE.matcher(Files.readString(page))
                    .results()
                    .flatMap(block -> EXAMPLE.matcher(block.group(1)).results())
                    .forEach(example -> tests.add(DynamicTest.dynamicTest(
                            page + ": " + example.group(1), () -> run(example.group(1), example.group(2)))));
        }
        assertThat(tests).hasSizeGreaterThan(10);
        return tests;
    }

    @Test
    void linksLeadSomewhere() throws IOException {
        for (Path page : pages()) {
            for (Matcher link = LINK.matcher(Files.readString(page)); link.find(); ) {
                Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                assertThat(target).as("a link in " + page).exists();
                if (link.group(2) != null) {
                    assertThat(anchors(target)).as("a link in " + page).contains(link.group(2));
                }
            }
        }
    }

    static List<String> words(String commandLine) {
        return WORD.matcher(commandLine)
                .results()
                .map(word -> Stream.of(word.group(1), word.group(2), word.group(3))
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElseThrow())
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static void run(String commandLine, String expected) {
        List<String> args = words(commandLine);
        // Files that an example writes go to a scratch folder, which the output must not show.
        if (args.contains("-o")) {
            args.set(
                    args.indexOf("-o") + 1,
                    scratch.resolve(args.get(args.indexOf("-o") + 1)).toString());
        }
        Run run = Run.of(args.toArray(String[]::new));
        String pattern = expected.lines()
                .map(line -> line.equals("...") ? "(?s:.*?)" : Pattern.quote(line) + " *\n")
                .collect(Collectors.joining());
        assertThat((run.out() + run.err()).replace(scratch + File.separator, ""))
                .matches(pattern);
    }

    private static List<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(line -> line.replaceAll("^#+ |[^\\p{L}\\d -]", "")
                        .toLowerCase(Locale.ROOT)
                        .replace(' ', '-'))
                .toList();
    }

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("docs"))) {
            return Stream.concat(
                            Stream.of(Path.of("README.md")),
                            docs.filter(file -> file.toString().endsWith(".md")).sorted())
                    .toList();
        }
    }
}
