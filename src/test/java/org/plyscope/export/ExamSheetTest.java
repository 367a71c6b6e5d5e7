package org.plyscope.export;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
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
        List<Map<String, String>> three = exam("--count", "3");

        assertThat(exam("--count", "5").subList(0, 3)).isEqualTo(three);
        assertThat(Problem.generated(Exercise.of(1), 100))
                .extracting(problem -> LessonWriter.position(problem.position()).replaceAll("\\s", ""))
                .doesNotContainAnyElementsOf(
                        three.stream().map(row -> row.get("tree")).toList());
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
