package org.plyscope.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyscope.Needs;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.cli.Run;
import org.plyscope.export.worksheet.Problem;
import org.plyscope.game.Scores;
import org.plyscope.search.Algorithm;
import org.plyscope.teach.exercise.Exercise;
import org.plyscope.teach.exercise.ExerciseGenerator;
import org.plyscope.tree.SearchTree;
import org.plyscope.view.explain.step.SearchWords;

/** The {@code worksheet} command. */
class WorksheetTest {
    private static final String BOOK = "[[3,12,8],[2,4,6],[14,5,2]]";

    @TempDir
    Path folder;

    @Test
    void theSheetStatesTheRulesAndOnlyTheKeyHasTheAnswers() throws Exception {
        Path sheet = worksheet("w.pdf", "title: From the book\nnote: The value is three.\n" + BOOK);
        assertThat(Readers.pdfPages(sheet))
                .singleElement()
                .asString()
                .contains(
                        "Exercise 1: From the book", "MAX stops at a value ≥ β", "(fail-soft)", "after that test", "14")
                .doesNotContain("three", "Key", "≤2", "≤ 2", "Cutoffs", "Code");
        assertThat(Readers.pdfPagesAsWritten(folder.resolve("w-key.pdf")))
                .singleElement()
                .asString()
                .contains(
                        "Value of the root: 3.",
                        "Best move: B.",
                        "Leaves read, in order: E = 3, F = 12, G = 8, H = 2, K = 14, L = 5, M = 2.",
                        "Leaves pruned: I, J.",
                        "Cutoffs: at C (2 ≤ α, which is 3).")
                .containsPattern("α ?= ?3 ?β ?= ?5");
    }

    @Test
    void theRulesAndTheKeyFollowTheConventions() throws Exception {
        Path sheet =
                worksheet("w.pdf", "[[3,5],[3,1,9]]", "--algorithm", "negamax-ab", "--cut", "gt", "--update", "before");
        assertThat(Readers.pdfPages(sheet).get(0))
                .contains(
                        "stops at a value > β",
                        "before that test",
                        "(fail-hard)",
                        "(−β, −α)",
                        "the player who moves there");
        assertThat(Readers.pdfPages(folder.resolve("w-key.pdf")).get(0))
                .contains("in order: D = 3, E = 5, F = 3, G = 1.", "at C (−1 > β, which is −3)");
    }

    @ParameterizedTest
    @EnumSource(
            value = Algorithm.class,
            mode = EnumSource.Mode.EXCLUDE,
            names = {"EXPECTIMAX", "MAXN"})
    void everySearchGivesAKeyForATreeAndABoard(Algorithm algorithm) throws Exception {
        worksheet("w.pdf", "(A (B=1 1 2) (C=2 4 5) (D=3 3 9))", "XOX/.O./OX.", "--algorithm", algorithm.id());
        List<String> key = Readers.pdfPagesAsWritten(folder.resolve("w-key.pdf"));
        assertThat(key.get(0)).contains("Value of the root: 4. Best move: C.");
        assertThat(key.get(1)).contains("Value of the root: 0. Best move: cell 3.");
    }

    @Test
    void eachPrintedCodeGivesTheExerciseThatTheKeyAnswers() throws Exception {
        List<String> sheet = Readers.pdfPages(
                worksheet("w.pdf", "--count", "30", "--seed", "7", "--deep-cutoff", "--no-ties", "--cut", "gt"));
        List<String> key = Readers.pdfPages(folder.resolve("w-key.pdf"));
        assertThat(key).hasSameSizeAs(sheet).hasSize(30);
        Set<String> codes = new HashSet<>();
        for (int page = 0; page < sheet.size(); page++) {
            Matcher code = Pattern.compile("Code (\\d+/deep/no-ties/gt) ").matcher(sheet.get(page));
            assertThat(code.find()).isTrue();
            codes.add(code.group(1));
            Lesson lesson = ExerciseGenerator.generate(Exercise.parse(code.group(1)));
            SearchTree search = SearchTree.record(lesson.position(), lesson.search());
            String leaves = IntStream.range(0, search.nodes())
                    .filter(search::isLeaf)
                    .mapToObj(leaf -> new SearchWords(search).label(leaf) + " = "
                            + Scores.plain(search.result(leaf).number()))
                    .collect(Collectors.joining(", "));
            assertThat(key.get(page)).contains("in order: " + leaves + ".");
            assertThat(key.get(page).split("at (node )?[A-Z]+ \\(", -1).length - 1)
                    .isEqualTo(search.cutoffs())
                    .isGreaterThanOrEqualTo(2);
        }
        assertThat(codes).hasSize(30).contains("7/deep/no-ties/gt");
    }

    @Test
    void theSameSeedGivesTheSameFilesAndTheNextSharesNoExercise() {
        assertThat(worksheet("a.pdf", "--count", "3", "--seed", "5"))
                .hasSameBinaryContentAs(worksheet("b.pdf", "--count", "3", "--seed", "5"));
        assertThat(folder.resolve("a-key.pdf")).hasSameBinaryContentAs(folder.resolve("b-key.pdf"));
        assertThat(codes(5)).doesNotContainAnyElementsOf(codes(6));
    }

    @ParameterizedTest
    @CsvSource({"a4, (A4)", "Letter, (letter)"})
    void theLargestExerciseFitsEitherPaper(String paper, String size) throws Exception {
        Path sheet = worksheet("w.pdf", "--paper", paper, "--branching", "6", "--height", "2");
        assertThat(Readers.run(sheet, "pdfinfo", sheet.toString())).contains(size);
        assertThat(Readers.pdfPages(sheet).get(0)).doesNotContain("In full");
        assertThat(Readers.pdfPages(worksheet("w.pdf", "--paper", paper, "--height", "6", "--difficulty", "hard"))
                        .get(0))
                .doesNotContain("In full");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            w.svg    | --count 1                      | must end in .pdf
            no/w.pdf | --count 1                      | its folder does not exist
            w.pdf    | --count 0                      | from 1 to 500
            w.pdf    | --paper a3                     | a4 or letter
            w.pdf    | --deep-cutoff --height 2       | needs a height of 4
            w.pdf    | --algorithm maxn               | no tuples
            w.pdf    | --per-page 3                   | 1 or 2
            w.pdf    | --per-page 2 --difficulty hard | exercise 1 is too large for half a page
            w.pdf    | --per-page 2 what-if           | need a whole page
            w.pdf    | --turn x                       | --turn needs an INPUT
            w.pdf    | --exam textbook ties           | must be of equal work
            w.pdf    | --exam textbook textbook       | 1 and 2 are the same
            w.pdf    | --exam what-if                 | unknown leaf
            w.pdf    | --exam textbook --count 2      | two cutoffs or more, so yours must too
            w.pdf    | --exam 7/hard --count 2        | found only 0 of 2 different trees with 31 nodes
            w.pdf    | --algorithm pvs --cut gt       | cannot follow
            w.pdf    | --depth 2                      | no depth
            w.pdf    | --game nim                     | --game needs an INPUT
            w.pdf    | sample-1 --no-ties             | add --count
            w.pdf    | sample-1 [1,                   | line 1
            """)
    void aRefusalSaysWhyAndLeavesNoFile(String name, String options, String why) {
        Run run = run(name, options.split(" ", -1));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(why).hasLineCount(1);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aTreeTooWideForThePageIsRefused() {
        assertThat(run("w.pdf", BOOK, "[" + "1,".repeat(60) + "1]").err()).contains("too large", "exercise 2");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aKeyThatCannotBeWrittenLeavesTheOldSheet() throws IOException {
        Path old = Files.writeString(folder.resolve("w.pdf"), "old");
        Files.createDirectory(folder.resolve("w-key.pdf"));
        assertThat(run("w.pdf").err()).contains("w-key.pdf: it is a folder");
        assertThat(old).hasContent("old");
        assertThat(folder.toFile().list()).hasSize(2);
    }

    @Test
    void neitherFileOverwritesAnInputOrTheOther() throws IOException {
        Path input = Files.writeString(folder.resolve("w-key.pdf"), BOOK);
        assertThat(run("w.pdf", "sample-1", input.toString()).err()).contains("would overwrite the input");
        assertThat(run("w-key.pdf", input.toString()).err()).contains("would overwrite the input");
        assertThat(folder.toFile().list()).hasSize(1);
        Needs.symbolicLink(folder.resolve("w.pdf"), input);
        assertThat(run("w.pdf").err()).contains("they are one file");
        assertThat(input).hasContent(BOOK);
    }

    @ParameterizedTest
    @ValueSource(strings = {"minimax", "negamax", "expectimax"})
    void aSearchThatDoesNotPruneIsAskedOnlyForValues(String algorithm) throws Exception {
        Path sheet = worksheet("w.pdf", "--algorithm", algorithm, "--turn", "min");

        assertThat(Readers.pdfPages(sheet).get(0))
                .contains("Code 1/min/" + algorithm, "Value of the root")
                .doesNotContain("pruned", "α", "Leaves read");
        assertThat(Readers.pdfPages(folder.resolve("w-key.pdf")).get(0))
                .contains("0 cutoffs")
                .doesNotContain("pruned");
    }

    @Test
    void twoExercisesShareAPageUnderTheHeading() throws Exception {
        Path sheet = worksheet("w.pdf", "--count", "3", "--per-page", "2", "--heading", "AI (2) \\ Übung 3");

        List<String> pages = Readers.pdfPagesAsWritten(sheet);
        assertThat(pages).hasSize(2);
        assertThat(pages.get(0))
                .containsSubsequence("AI (2) \\ Übung 3", "Exercise 1", "AI (2) \\ Übung 3", "Exercise 2");
        assertThat(pages.get(1)).contains("Exercise 3");
        assertThat(Readers.pdfPages(folder.resolve("w-key.pdf")).get(0))
                .contains("Übung 3", "Key to exercise 1", "Key to exercise 2");
        assertThat(Readers.run(sheet, "pdfinfo", sheet.toString())).contains("595.28 x 841.89");
        assertThat(run("w.pdf", "--heading", "long ".repeat(60)).err()).contains("heading is too long");
    }

    @Test
    void aCodeAsInputIsPrintedOnlyWhileItGivesThatExercise() throws Exception {
        assertThat(Readers.pdfPages(worksheet("w.pdf", "3/easy")).get(0)).containsOnlyOnce("3/easy");
        assertThat(Readers.pdfPages(worksheet("w.pdf", "3/easy", "--turn", "min"))
                        .get(0))
                .doesNotContain("3/easy");
        assertThat(Readers.pdfPages(worksheet("w.pdf", "3/easy", "--cut", "gt")).get(0))
                .contains("Code 3/easy/gt opens this exercise");
        // Practice would put alpha-beta in the place of this search.
        assertThat(Readers.pdfPages(worksheet("w.pdf", "3/pvs")).get(0))
                .contains("Code 3/pvs opens this tree", "does not set the search");
    }

    private static List<String> codes(long seed) {
        return Problem.generated(Exercise.of(seed), 10).stream()
                .map(Problem::code)
                .toList();
    }

    private Path worksheet(String name, String... options) {
        Run run = run(name, options);
        assertThat(run.status()).as(run.err()).isZero();
        return folder.resolve(name);
    }

    private Run run(String name, String... options) {
        return Run.of(
                Stream.concat(Stream.of("worksheet", "-o", folder.resolve(name).toString()), Stream.of(options))
                        .toArray(String[]::new));
    }
}
