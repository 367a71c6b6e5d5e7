package org.plyscope.export;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.cli.Run;
import org.plyscope.export.worksheet.Problem;
import org.plyscope.io.CsvRows;
import org.plyscope.teach.exercise.Exercise;

/** {@code worksheet --exam}. */
class ExamSheetTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"30, max, alphabeta, medium", "4, min, negamax-ab, hard", "4, min, minimax, easy"})
    void allDifferAndAreOfEqualWorkAndEachRowAgreesWithSolve(
            int count, String turn, String algorithm, String difficulty) throws IOException {
        List<Map<String, String>> rows = exam(
                "--count",
                "" + count,
                "--seed",
                "7",
                "--turn",
                turn,
                "--algorithm",
                algorithm,
                "--difficulty",
                difficulty);

        assertThat(rows.get(0).keySet())
                .containsExactly("exercise", "tree", "value", "best", "nodes", "cutoffs", "pruned");
        assertThat(rows).extracting(row -> row.get("tree")).hasSize(count).doesNotHaveDuplicates();
        assertThat(rows.stream()
                        .map(row -> row.get("nodes") + " " + row.get("cutoffs"))
                        .distinct())
                .hasSize(1);
        for (Map<String, String> row : rows) {
            assertThat(solvedAlike(row, algorithm).get("turn").getAsString()).isEqualTo(turn);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"XOX/.O./OX.", "turn: min\n(A (B 3 12) (C 2 4))", "game: nim\n1 2", "two-opponents"})
    void aGivenPositionStandsInTheTableAsAnInput(String input) throws IOException {
        Map<String, String> row = exam(input).get(0);

        assertThat(solvedAlike(row, "alphabeta"))
                .isEqualTo(
                        JsonParser.parseString(Run.of("solve", input, "--json").out()));
    }

    @Test
    void nothingOnTheSheetLeadsToTheKey() throws Exception {
        List<Map<String, String>> rows = exam("3/easy", "--count", "2", "--seed", "987654", "--difficulty", "easy");

        Path sheet = folder.resolve("exam.pdf");
        assertThat(String.join(" ", Readers.pdfPages(sheet)) + Readers.run(sheet, "pdfinfo", sheet.toString()))
                .contains("Exercise 3")
                .doesNotContain("Code", "easy", "987654", "Practice");
        assertThat(rows.get(0)).containsEntry("tree", "[[8,9,8],[7,3,8],[6,8,7]]");
        assertThat(rows).extracting(row -> row.get("nodes")).containsExactly("9", "9", "9");
    }

    @Test
    void aLargerCountOnlyAddsExercisesAndNoneIsHomework() throws IOException {
        List<Map<String, String>> three = exam("--count", "3", "--seed", "1");

        assertThat(exam("--count", "5", "--seed", "1").subList(0, 3)).isEqualTo(three);
        assertThat(Problem.generated(Exercise.of(1), 100))
                .extracting(problem -> LessonWriter.position(problem.position()).replaceAll("\\s", ""))
                .doesNotContainAnyElementsOf(
                        three.stream().map(row -> row.get("tree")).toList());
    }

    @Test
    void anExamWithoutASeedIsNewEachTimeAndOnlyItsKeyCanMakeItAgain() throws Exception {
        Run first = run("--count", "3");
        List<Map<String, String>> rows = CsvRows.of(folder.resolve("exam-key.csv"));
        Matcher seed = Pattern.compile("Seed (\\d{18})\\.")
                .matcher(Readers.pdfPages(folder.resolve("exam-key.pdf")).get(0));
        assertThat(seed.find()).isTrue();
        assertThat(first.out() + first.err() + rows + Readers.pdfPages(folder.resolve("exam.pdf")))
                .doesNotContain(seed.group(1));

        assertThat(exam("--count", "3")).doesNotContainAnyElementsOf(rows);
        assertThat(exam("--count", "3", "--seed", seed.group(1))).isEqualTo(rows);
    }

    @Test
    void noTreeHasATie() throws IOException {
        for (Map<String, String> row : exam("--count", "20", "--seed", "5", "--difficulty", "hard")) {
            assertThat(row.get("tree").replaceAll("[\\[\\]]", "").split(",", -1))
                    .doesNotHaveDuplicates();
        }
        assertThat(run("[[4,9],[4,7]]", "[[4,9],[3,7]]").err()).contains("tie", "[[4, 9], [4, 7]]");
    }

    @Test
    void theKeyStartsWithATableOfAllAnswers() throws Exception {
        exam("[[6,9],[2,7,8],[3,1]]", "[[5,4],[1,3],[2,8,9]]");
        assertThat(Readers.pdfPages(folder.resolve("exam-key.pdf")).get(0).replaceAll("\\s+", " "))
                .contains("Value", "Best move", "Pruned", "H, I, K", "H, J, K");

        exam("--count", "60", "--seed", "2", "--difficulty", "easy");
        List<String> pages = Readers.pdfPages(folder.resolve("exam-key.pdf"));
        List<String> table = pages.subList(0, pages.size() - 60);
        assertThat(table).hasSizeBetween(2, 4).allMatch(page -> page.contains("Pruned: the branches to"));
        assertThat(String.join(" ", table).split("\\s+", -1))
                .containsAll(
                        IntStream.rangeClosed(1, 60).mapToObj(String::valueOf).toList());
    }

    @Test
    void noEarlierFileIsDestroyedOrLeftBesideTheWrongSheet() throws IOException {
        exam("--count", "2");
        Map<String, byte[]> earlier = new HashMap<>();
        for (String name : List.of("exam.pdf", "exam-key.pdf", "exam-key.csv")) {
            earlier.put(name.replace(".", ".old-1."), Files.readAllBytes(folder.resolve(name)));
        }
        String[] plain = {"worksheet", "-o", folder.resolve("exam.pdf").toString()};

        assertThat(Run.of(plain).out()).contains(earlier.keySet());
        assertThat(Run.of(plain).out()).doesNotContain("Kept");

        earlier.forEach((name, bytes) -> assertThat(folder.resolve(name)).hasBinaryContent(bytes));
        assertThat(folder.toFile().list()).hasSize(5).doesNotContain("exam-key.csv");
    }

    @Test
    void aCodeUnderOtherConventionsIsStillPrinted() throws Exception {
        Path sheet = folder.resolve("sheet.pdf");
        for (int seed = 1; seed <= 8; seed++) {
            Run.of("worksheet", seed + "/easy", "--cut", "gt", "--update", "before", "-o", sheet.toString());

            assertThat(Readers.pdfPages(sheet).get(0))
                    .containsPattern(
                            "Code " + seed + "/easy(/gt/before opens this exercise| opens this tree.*does not set)");
        }
    }

    @Test
    void aTableThatCannotBeWrittenLeavesNoSheet() throws IOException {
        Files.createDirectory(folder.resolve("exam-key.csv"));

        assertThat(run().err()).contains("exam-key.csv: it is a folder");
        assertThat(folder.toFile().list()).hasSize(1);
    }

    private static JsonObject solvedAlike(Map<String, String> row, String algorithm) {
        Run run = Run.of("solve", row.getOrDefault("tree", ""), "--algorithm", algorithm, "--json");
        assertThat(run.err()).isEmpty();
        JsonObject solved = JsonParser.parseString(run.out()).getAsJsonObject();
        for (String column : List.of("value", "best", "nodes", "cutoffs")) {
            assertThat(row).containsEntry(column, solved.get(column).getAsString());
        }
        assertThat(JsonParser.parseString(row.get("pruned"))).isEqualTo(solved.get("pruned"));
        return solved;
    }

    private List<Map<String, String>> exam(String... options) throws IOException {
        Run run = run(options);
        assertThat(run.status()).as(run.err()).isZero();
        return CsvRows.of(folder.resolve("exam-key.csv"));
    }

    private Run run(String... options) {
        String sheet = folder.resolve("exam.pdf").toString();
        return Run.of(Stream.concat(Stream.of("worksheet", "--exam", "-o", sheet), Stream.of(options))
                .toArray(String[]::new));
    }
}
