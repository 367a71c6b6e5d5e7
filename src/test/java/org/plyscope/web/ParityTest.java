package org.plyscope.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.plyscope.Browser;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.game.RandomTree;
import org.plyscope.game.TreePosition;
import org.plyscope.input.Options;
import org.plyscope.input.Source;
import org.plyscope.input.forms.Notation;
import org.plyscope.jvm.DeepStack;
import org.plyscope.search.Algorithm;
import org.plyscope.teach.exercise.Exercise;
import org.plyscope.teach.exercise.ExerciseGenerator;
import org.plyscope.teach.practice.AnswerSheet;
import org.plyscope.teach.practice.SavedPractice;
import org.plyscope.teach.practice.Style;
import org.plyscope.text.InputException;
import org.plyscope.text.NodePath;
import org.plyscope.web.parity.Transcript;

/** The same Java must say the same on a JVM and, compiled by TeaVM, in Chromium. */
class ParityTest {

    private static final Pattern CODE_IN_THE_MANUAL = Pattern.compile("(?s)```\\w*\\n(.*?)```|`([^`\\n]+)`");

    private static Browser browser;

    @BeforeAll
    static void openThePage() {
        browser = new Browser();
        browser.open(Browser.page(), "");
    }

    @AfterAll
    static void closeTheBrowser() {
        if (browser != null) {
            browser.close();
        }
    }

    @Test
    void everyExample() {
        assertThat(same("transcript", Transcript::of, Examples.names())).noneMatch(said -> said.startsWith("Refused"));
    }

    @Test
    void typingPracticePlayAndKeptWork() {
        assertThat(same(
                        "transcriptOfWork",
                        Transcript::ofWorkOn,
                        List.of(
                                "sample-3",
                                "textbook",
                                "chance",
                                "nim",
                                "three-players",
                                "four-phases",
                                "7/hard/deep")))
                .allMatch(said -> said.contains("[[3, 5], [2, 9]]") && said.contains("answer: "));
    }

    @Test
    void everyReleasedPositionAndSheet() throws IOException {
        List<String> texts = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Path.of("src/test/resources/released"))) {
            for (Path file : files.filter(file -> file.toString().matches(".*(format|answers)-\\d.*\\.txt"))
                    .toList()) {
                texts.add(Files.readString(file));
            }
        }
        assertThat(same(texts)).hasSizeGreaterThan(20).noneMatch(said -> said.startsWith("Refused"));
    }

    @Test
    void everyNotationAndAllThatTheManualSpellsOut() throws IOException {
        List<String> texts = notations();
        assertThat(Notation.all(List.of()))
                .allSatisfy(notation -> assertThat(texts)
                        .as(notation.toString())
                        .anyMatch(text -> InputException.unlessRefused(
                                        () -> notation.recognises(new Source(text, 0), Options.NONE))
                                .orElse(false)));
        same(texts);
        same(CODE_IN_THE_MANUAL
                .matcher(Files.readString(Path.of("docs/formats.md")))
                .results()
                .map(code -> code.group(code.group(1) == null ? 2 : 1))
                // The whole of a game takes seconds, and the examples have that.
                .filter(text -> !text.contains("start"))
                .distinct()
                .toList());
    }

    /** White space, case and the ends of lines are where the two libraries have differed. */
    @Test
    void damagedTextsGetTheSameRefusals() throws IOException {
        Random random = new Random(1);
        List<String> intruders = List.of(
                " ", "\n", "\t", "\u00a0", "\u2028", "\ufeff", "", "é", "😀", "İ", "٣", "-", ",", ":", "(", "]", "\"",
                "#", "0.5");
        List<String> damaged = new ArrayList<>();
        for (String text : notations()) {
            for (int i = 0; i < 20; i++) {
                int at = random.nextInt(text.length());
                damaged.add(text.substring(0, at)
                        + intruders.get(random.nextInt(intruders.size()))
                        + text.substring(at + random.nextInt(2)));
            }
        }
        assertThat(same(damaged)).anyMatch(said -> said.startsWith("Refused")).anyMatch(said -> said.contains("\n1: "));
    }

    @Test
    void randomTreesUnderEverySearchInASeededOrder() {
        List<String> texts = new ArrayList<>();
        for (Algorithm search : Algorithm.values()) {
            for (int seed = 0; seed < 4; seed++) {
                Position tree = new TreePosition(new RandomTree(3, 4, -9, 9, true).grow(seed), Player.MAX);
                texts.add("algorithm: " + search.id() + "\norder: random:" + seed + "\nrange: -9..9\n"
                        + LessonWriter.position(tree));
            }
        }
        assertThat(same(texts))
                .filteredOn(said -> !said.startsWith("Refused"))
                .hasSizeGreaterThan(texts.size() * 3 / 4);
    }

    @Test
    void exerciseCodesAndTheMarksForThem() {
        Random random = new Random(2);
        List<String> texts = new ArrayList<>();
        for (String kind : List.of("easy", "medium", "hard", "hard/deep", "medium/negamax-ab")) {
            for (long seed : List.of(0L, 7L, -3L, random.nextLong(1L << 59))) {
                Exercise exercise = Exercise.parse(seed + "/" + kind);
                AnswerSheet sheet = AnswerSheet.BLANK
                        .with(NodePath.ROOT, AnswerSheet.Field.VALUE, "" + random.nextInt(10))
                        .with(NodePath.of(0), AnswerSheet.Field.VALUE, "≤ " + random.nextInt(10))
                        .toggled(NodePath.of(1, 1));
                texts.add(exercise.code());
                texts.add(new SavedPractice(
                                "",
                                ExerciseGenerator.generate(exercise),
                                Optional.of(exercise),
                                Style.EXAM,
                                sheet,
                                List.of())
                        .write());
            }
        }
        assertThat(same(texts)).noneMatch(said -> said.startsWith("Refused"));
    }

    @Test
    void monteCarloSeeds() {
        List<String> texts = new ArrayList<>();
        for (String position : List.of("X../.O./...", "game: connect4\nstart", "game: nim\n3 4 5")) {
            for (long seed : List.of(0L, 1L, 123_456_789_012_345L)) {
                texts.add("algorithm: mcts\niterations: 200\nseed: " + seed + "\n" + position);
            }
        }
        assertThat(same(texts)).noneMatch(said -> said.startsWith("Refused")).doesNotHaveDuplicates();
    }

    /** A regular expression that is not possessive can use up a browser's stack on these. */
    @Test
    void veryLongLinesAndNames() {
        String leaves = "7, ".repeat(3_000);
        String name = "B".repeat(9_000);
        same(List.of(
                leaves + "1",
                "[[" + leaves + "1], [2, 3]",
                "(A (" + name + " 3 5) (C 2 9))",
                "[[3, ?" + name + "], [2]]",
                name,
                "game: connect4\n" + leaves,
                "answers-format: 2\nname: " + name + "\nstyle: exam\n\nformat: 4\n[[3, 5], [2, 9]]",
                "import math\ntree = [[" + leaves + "1], [2, 3]]\n"));
    }

    @Test
    void aTreeOfManyPlies() {
        int plies = 1_000;
        assertThat(same(List.of("[1,".repeat(plies) + "2" + "]".repeat(plies))))
                .noneMatch(said -> said.startsWith("Refused"));
    }

    private static List<String> notations() throws IOException {
        return List.of(
                Files.readString(Path.of("src/test/resources/notations.txt")).split("\n====\n", -1));
    }

    private static List<String> same(List<String> texts) {
        return same("transcript", Transcript::of, texts);
    }

    /** Returns what both have said. Texts cross as JSON, which keeps every character. */
    private static List<String> same(String function, UnaryOperator<String> onAJvm, List<String> texts) {
        Gson gson = new Gson();
        String[] inBrowser = gson.fromJson(
                (String) browser.evaluate(
                        "JSON.stringify(JSON.parse(arguments[0]).map(text => { try { return " + function
                                + "(text); } catch (e) { return 'Fault: ' + e + e.stack; } }))",
                        gson.toJson(texts)),
                String[].class);
        for (int i = 0; i < texts.size(); i++) {
            String text = texts.get(i);
            assertThat(inBrowser[i])
                    .as(InputException.brief(text))
                    .doesNotStartWith("Fault")
                    .isEqualTo(DeepStack.call(() -> onAJvm.apply(text)));
        }
        return List.of(inBrowser);
    }
}
