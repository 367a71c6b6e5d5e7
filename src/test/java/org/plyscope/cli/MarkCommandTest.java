package org.plyscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.plyscope.io.CsvRows;

class MarkCommandTest {
    private static final String TREE = "[[8,9,8],[7,3,8],[6,8,7]]";
    static final String RIGHT = """
            answers-format: 1
            exercise: 3/easy
            style: exam
            value 0: 8
            value 1: 7
            value 2: 6
            value root: 8
            pruned: 1.1
            pruned: 1.2
            pruned: 2.1
            pruned: 2.2

            format: 1
            [[8,9,8],[7,3,8],[6,8,7]]
            """;

    /** MIN takes the 9 at B, and that is carried on. */
    private static final String SLIPPED = RIGHT.replace(": 8", ": 9");

    @TempDir
    Path folder;

    @Test
    void marksAnswersAndTracesAndEndsWithTheCommonestMistakes() throws IOException {
        String trace = Run.of("trace", TREE, "--events").out();
        write("a.txt", RIGHT);
        write("b.txt", SLIPPED);
        write("c/answers.txt", SLIPPED);
        write("d.trace", trace);
        write("e.trace", trace.lines().limit(11).collect(Collectors.joining("\n")));

        List<Map<String, String>> rows = rows("--input", "3/easy");

        assertThat(rows.get(0).keySet()).containsExactly("file", "correct", "score", "mistakes", "message", "name");
        assertThat(rows)
                .extracting(row -> row.get("correct") + " " + row.get("score") + " " + row.get("mistakes"))
                .containsExactly(
                        "true 1 ",
                        "false 0.875 wrong-player",
                        "false 0.875 wrong-player",
                        "true 1 ",
                        "false 0.357 incomplete");
        assertThat(rows.get(1).get("message"))
                .startsWith("3 of 4 values and 2 of 2 cutoffs right. B returns 8, not 9.");
        assertThat(mark("--input", TREE, "--algorithm", "alphabeta").out())
                .containsSubsequence(
                        "b.txt",
                        "0.875",
                        "5 files: 2 correct, 3 with mistakes, 0 not marked",
                        "2 files  wrong-player",
                        "1 file  incomplete");
    }

    @Test
    void answersToAnotherExerciseAreSaidToBeSo() throws IOException {
        write("1.txt", RIGHT.replace("6,8,7", "6,8,1"));
        write("2.txt", RIGHT.replace("\nformat: 1", "\nformat: 1\nturn: min"));
        write("3.txt", RIGHT.replace("\nformat: 1", "\nformat: 1\ncut: gt"));

        assertThat(rows("--input", "3/easy"))
                .allSatisfy(row -> assertThat(row).containsEntry("score", "").containsEntry("mistakes", ""))
                .extracting(row -> row.get("message"))
                .satisfiesExactly(
                        tree -> assertThat(tree).contains("another exercise", "[6, 8, 1]"),
                        turn -> assertThat(turn).contains("another exercise", "MIN to move"),
                        search -> assertThat(search).contains("another search (alphabeta, cut gt)"));
        assertThat(rows())
                .extracting(row -> row.get("message"))
                .satisfiesExactly(
                        tree -> assertThat(tree).contains("another exercise"),
                        turn -> assertThat(turn).contains("another exercise"),
                        search -> assertThat(search).startsWith("4 of 4 values and 2 of 2 cutoffs right"));
        assertThat(rows("--cut", "ge").get(2).get("message")).contains("another search");
    }

    @Test
    void withoutInputTheOneExerciseIsNamedAndSeveralAreRefused() throws IOException {
        write("a.txt", RIGHT);
        write("b.txt", SLIPPED.replace("exercise: 3/easy\n", "").replace("\nformat: 1", "\nformat: 1\nupdate: before"));
        write("c.trace", Run.of("trace", TREE, "--events").out());
        assertThat(mark().out()).contains("All answers are for 3/easy (alphabeta)", "2 correct, 1 with mistakes");

        write("d.txt", "answers-format: 1\nstyle: exam\nvalue root: 6\n\nformat: 1\n[4, 6]");
        write("e.txt", RIGHT.replace("\nformat: 1", "\nformat: 1\nalgorithm: minimax"));
        Run run = mark();

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err())
                .contains(
                        "2 files for --input 3/easy;",
                        "1 file for --input '[4,6]';",
                        "1 file for --input 3/easy --algorithm minimax");
    }

    @Test
    void aTraceDecidesNeitherItsDepthNorItsSearch() throws IOException {
        write(
                "shallow.trace",
                Run.of("trace", "sample-2", "--events", "--depth", "2").out());
        assertThat(mark().err()).contains("--input");
        assertThat(mark("--input", "sample-2").err()).contains("shallow.trace is a trace", "--algorithm");
        assertThat(rows("--input", "sample-2", "--algorithm", "alphabeta", "--depth", "2")
                        .get(0))
                .containsEntry("score", "1");
        assertThat(rows("--input", "sample-2", "--algorithm", "alphabeta")
                        .get(0)
                        .get("score"))
                .matches("0|0\\.0\\d*");

        write(
                "shallow.trace",
                Run.of("trace", TREE, "--events", "--algorithm", "minimax").out());
        assertThat(rows("--input", "3/easy").get(0))
                .containsEntry("correct", "false")
                .extractingByKey("message")
                .asString()
                .contains("a cutoff is due");
    }

    @Test
    void aWrongAlphaIsNamedAndCostsNothing() throws IOException {
        write("a.txt", RIGHT.replace("value 0", "alpha 1: 3\nvalue 0"));

        assertThat(rows().get(0))
                .containsEntry("score", "1")
                .containsEntry("correct", "false")
                .extractingByKey("message")
                .asString()
                .contains("C does not end with α = 3");
    }

    @Test
    void marksThatWereCorrectedByHandAreKept() throws IOException {
        write("a.txt", RIGHT);
        String table = folder.resolve("marks.csv").toString();
        mark("-o", table);
        assertThat(mark("-o", table).out()).doesNotContain("Kept");

        for (int round = 1; round <= 2; round++) {
            String corrected = Files.readString(Path.of(table)).replace("true,1", "true,0." + round);
            write("marks.csv", corrected);

            assertThat(mark("-o", table).out()).contains("marks.csv as marks.old-" + round + ".csv", "Wrote 1 row");
            assertThat(folder.resolve("marks.old-" + round + ".csv")).hasContent(corrected);
        }
    }

    @Test
    void theHelpListsOnlySearchesThatItTakes() {
        assertThat(Run.of("mark", "--help").out())
                .contains("negamax-ab")
                .doesNotContain("mcts", "pvs", "default alphabeta");
        assertThat(Run.of("worksheet", "--help").out()).contains("pvs").doesNotContain("mcts");
    }

    @Test
    void aTraceOfAnotherBoardIsSaidToBeSo() throws IOException {
        write(
                "t.txt",
                "enter XOXXOO.X.\nenter XOXXOOOX.\nenter XOXXOOOXX\nscore 0\nscore 0\nenter XOXXOO.XO\nenter XOXXOOXXO\nscore -1\nscore -1\nscore 0\n");

        assertThat(rows("--input", "XOXXOO.X.", "--algorithm", "minimax").get(0))
                .containsEntry("correct", "true");
        assertThat(rows("--input", "sample-1", "--algorithm", "minimax").get(0))
                .containsEntry("score", "")
                .extractingByKey("message")
                .asString()
                .contains("another position");
    }

    @Test
    void aBadFileSpoilsOnlyItsOwnRowAndIsNoMistake() throws IOException {
        Files.writeString(folder.resolve("0.txt"), RIGHT.replace("\n", "\r\n"), StandardCharsets.UTF_16);
        write("1.py", "score = 0\nopen('ran', 'w')\n");
        write("2.zip", "PK");
        write("3.pdf", "%PDF-1.4");
        write("4.txt", "");
        write("5.txt", "\0\0\0\0");
        write("6.txt", "Sorry, I was ill.");
        write("7.txt", RIGHT.replace("answers-format: 1", "answers-format: 9"));
        write("8.txt", "enter 0\n".repeat(2_000));
        write("9.txt", RIGHT + " ".repeat(5 << 20));

        List<Map<String, String>> rows = rows("--input", TREE);

        assertThat(rows.get(0)).containsEntry("score", "1");
        List<String> reasons = List.of(
                "runs none",
                "unpack",
                "document",
                "empty",
                "binary",
                "no events",
                "newer version",
                "1,000 plies",
                "4 MB");
        assertThat(rows.subList(1, rows.size())).zipSatisfy(reasons, (row, reason) -> {
            assertThat(row)
                    .containsEntry("correct", "")
                    .containsEntry("score", "")
                    .containsEntry("mistakes", "");
            assertThat(row.get("message")).startsWith("Not marked: ").contains(reason);
        });
    }

    @Test
    void leavesOutClutterTheExerciseAndItsOwnTable() throws IOException {
        Path answers = write("a.txt", RIGHT);
        Path exercise = write("exercise.txt", TREE);
        write(".DS_Store", "x");
        write("__MACOSX/a.txt", "x");
        write("earlier.csv", "\"file\";\"correct\";\"score\";\"mistakes\";\"message\"\n");

        for (int run = 0; run < 2; run++) {
            assertThat(rows("--input", exercise.toString(), answers.toString()))
                    .extracting(row -> row.get("file"))
                    .containsExactly(answers.toString());
        }
    }

    @Test
    void jsonHasTheSameRows() throws IOException {
        write("a.txt", SLIPPED);
        write("b.txt", "?");

        JsonArray rows = JsonParser.parseString(mark("--json").out()).getAsJsonArray();

        assertThat(rows.get(0).toString())
                .contains("\"correct\":false,\"score\":0.875,\"mistakes\":[\"wrong-player\"],\"message\":");
        assertThat(rows.get(1).toString()).contains("\"correct\":null,\"score\":null,\"mistakes\":[]");
    }

    @Test
    void marksThreeHundredFilesInOneRun() throws IOException {
        String trace = Run.of("trace", TREE, "--events").out();
        for (int i = 0; i < 300; i++) {
            write(i + ".txt", List.of(RIGHT, SLIPPED, trace).get(i % 3));
        }

        assertThat(mark("--input", "3/easy").out()).contains("300 files: 200 correct, 100 with mistakes");
    }

    @Test
    void refusesWhatWouldLoseWork() throws IOException {
        assertThat(mark().err()).contains("no files to mark");
        assertThat(Run.of("mark", folder.resolve("typo").toString()).err()).contains("no such file or folder");
        Path handedIn = write("trace.csv", "enter root");

        assertThat(mark("-o", handedIn.toString()).err()).contains("would overwrite");
        assertThat(mark("-o", folder.resolve("marks.xlsx").toString()).err()).contains("must end in .csv");
        assertThat(handedIn).hasContent("enter root");
    }

    @Test
    void weightsPayForEachPartThatIsDone() throws IOException {
        String windows =
                "alpha 0: -inf\nbeta 0: 8\nalpha 1: 8\nbeta 1: inf\nalpha 2: 8\nbeta 2: inf\nalpha root: 8\nbeta root: inf\n";
        write("a.txt", RIGHT.replace("value 0", windows + "value 0"));
        write("b.txt", RIGHT);
        write("c.txt", RIGHT.replaceAll("pruned.*\n", ""));
        write("d.txt", RIGHT.replace("value 0", windows.replace("alpha 1: 8", "alpha 1: 3") + "value 0"));
        write("e.trace", Run.of("trace", TREE, "--events").out());

        List<Map<String, String>> rows = rows("--weights", "values=2,cutoffs=2,windows=1");

        assertThat(rows.get(0).keySet()).endsWith("message", "values", "cutoffs", "windows", "name");
        assertThat(rows.subList(0, 4))
                .extracting(row -> Stream.of("score", "values", "cutoffs", "windows")
                        .map(row::get)
                        .collect(Collectors.joining(" ")))
                .containsExactly("1 1 1 1", "0.8 1 1 0", "0.4 1 0 0", "0.95 1 1 0.75");
        assertThat(rows.get(1).get("message")).contains("0 of 4 windows", "blank α or β");
        assertThat(rows("--weights", "values=1", "--input", "3/easy").get(4))
                .containsEntry("score", "1")
                .containsEntry("values", "");
        assertThat(mark("--weights", "values=1,cutoffs=3", "--json").out())
                .contains("\"score\": 0.25", "\"windows\": 0");
    }

    @ParameterizedTest
    @CsvSource({
        "value=1, values",
        "values=-1, from 0 up",
        "values, from 0 up",
        "'values=1,values=2', twice",
        "windows=0, above 0"
    })
    void badWeightsAreRefused(String weights, String cause) throws IOException {
        write("a.txt", RIGHT);
        assertThat(mark("--weights", weights).err()).contains(cause);
    }

    @Test
    void eachFileIsMarkedOnTheExerciseThatItIsFor() throws IOException {
        String other = "[[1,2],[3,4]]";
        write("a.txt", RIGHT);
        write("b.txt", "answers-format: 1\nstyle: exam\nvalue 0: 1\nvalue 1: 3\nvalue root: 3\n\nformat: 1\n" + other);
        write("c.trace", Run.of("trace", TREE, "--events").out());
        write("d.trace", Run.of("trace", other, "--events").out());
        write("e.txt", "answers-format: 1\nstyle: exam\n\nformat: 1\n[5, 6]");

        List<Map<String, String>> rows = rows("--input", "3/easy", "--input", other, "--algorithm", "alphabeta");

        assertThat(rows).extracting(row -> row.get("score")).containsExactly("1", "1", "1", "1", "");
        assertThat(rows)
                .zipSatisfy(
                        List.of("3/easy", other, "3/easy", other, "those that were set"),
                        (row, said) -> assertThat(row.get("message")).contains(said));
    }

    @Test
    void aZipIsAFolder() throws IOException {
        Path zip = folder.resolve("class.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            for (Map.Entry<String, String> entry : Map.of(
                            "Ada/", "",
                            "Ada/answers.txt", RIGHT,
                            "Björn/search.trace",
                                    Run.of("trace", TREE, "--events").out(),
                            "Cy/huge.txt", RIGHT + " ".repeat(5 << 20),
                            "Di/more.zip", "PK",
                            "__MACOSX/Ada/answers.txt", "x",
                            "Ada/.DS_Store", "x")
                    .entrySet()) {
                out.putNextEntry(new ZipEntry(entry.getKey()));
                out.write(entry.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }

        List<Map<String, String>> rows = rows("--input", "3/easy", zip.toString());

        assertThat(rows)
                .extracting(row -> row.get("file").replace(zip.toString(), "") + " " + row.get("score"))
                .containsExactly("/Ada/answers.txt 1", "/Björn/search.trace 1", "/Cy/huge.txt ", "/Di/more.zip ");
        assertThat(rows.get(2).get("message")).contains("4 MB");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("class.zip", "marks.csv");
    }

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    private List<Map<String, String>> rows(String... options) throws IOException {
        Path table = folder.resolve("marks.csv");
        Run run = mark(Stream.concat(Stream.of("-o", table.toString()), Stream.of(options))
                .toArray(String[]::new));
        assertThat(run.status()).as(run.err()).isZero();
        return CsvRows.of(table);
    }

    private Run mark(String... options) {
        return Run.of(Stream.concat(Stream.of("mark", folder.toString()), Stream.of(options))
                .toArray(String[]::new));
    }
}
