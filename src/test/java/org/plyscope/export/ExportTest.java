package org.plyscope.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.cli.Run;
import org.plyscope.export.format.TexText;
import org.plyscope.input.Options;
import org.plyscope.io.Inputs;
import org.plyscope.search.Algorithm;

/** The {@code export} command, judged by what other programs make of its files. */
class ExportTest {
    private static final String BOOK = "[[3,12,8],[2,4,6],[14,5,2]]";
    private static final List<String> NAMES = List.of("<&>", "a\"\\%", "_${", "ąęłż", "&lt;", "ȘȚăâî", "\\n--");
    private static final String NAMED = """
            {"name": "<&>", "children": [
              {"name": "a\\"\\\\%", "children": [{"name": "_${", "value": 3}, {"name": "ąęłż", "value": 5}]},
              {"name": "&lt;", "children": [{"name": "ȘȚăâî", "value": 2}, {"name": "\\\\n--", "value": 9}]}]}
            """;

    @TempDir
    Path folder;

    @Test
    void theSvgShowsTheChosenStep() throws Exception {
        List<String> texts = Readers.svgTexts(export(BOOK, "a.svg", "--step", "18"));
        assertThat(texts)
                .contains("≤ 2", "≥ 3", "α = 3", "β = +∞", "2 ≤ α", "Step 18 of 33 · 7 nodes, 4 leaves, 1 cutoff");
        assertThat(Readers.svgTexts(export(BOOK, "a.svg"))).contains("Step 33 of 33 · 11 nodes, 7 leaves, 1 cutoff");
        assertThat(Readers.svgTexts(export(BOOK, "a.svg", "--step", "0")))
                .contains("Step 0 of 33 · 0 nodes, 0 leaves, 0 cutoffs");
    }

    @ParameterizedTest
    @ValueSource(strings = {BOOK, "sample-2"})
    void everyPictureFormatRendersAsThePngDoes(String input) throws Exception {
        BufferedImage png = ImageIO.read(export(input, "a.png", "--scale", "1").toFile());
        BufferedImage other = ImageIO.read(
                export(input, "b.png", "--scale", "1", "--step", "9").toFile());
        assertThat(mismatch(png, other)).as("another step").isGreaterThan(0.1);
        assertThat(mismatch(png, Readers.svgImage(export(input, "a.svg"))))
                .as("SVG")
                .isLessThan(0.05);
        assertThat(mismatch(png, Readers.pdfInGrey(export(input, "a.pdf"))))
                .as("PDF")
                .isLessThan(0.05);
        assertThat(mismatch(png, Readers.pdfInGrey(Readers.compile(export(input, "t.tex")))))
                .as("TikZ")
                .isLessThan(0.05);
    }

    @Test
    void aPngGrowsWithItsScale() throws Exception {
        int width = ImageIO.read(export(BOOK, "a.png", "--scale", "1").toFile()).getWidth();
        assertThat(ImageIO.read(export(BOOK, "a.PNG").toFile()).getWidth()).isEqualTo(2 * width);
        assertThat(ImageIO.read(export(BOOK, "a.png", "--scale", "3").toFile()).getWidth())
                .isEqualTo(3 * width);
    }

    @Test
    void thePdfHasRealTextAndNoImages() throws Exception {
        Path pdf = export(BOOK, "a.pdf");
        assertThat(Readers.pdfPages(pdf)).singleElement().asString().contains("α", "β", "+∞", "−∞", "≤", "fail-soft");
        assertThat(Readers.run(pdf, "pdfimages", "-list", pdf.toString()).lines())
                .as("only the table's head")
                .hasSize(2);
    }

    @Test
    void namesStayTextInSvgPdfDotAndGraphMl() throws Exception {
        assertThat(Readers.svgTexts(export(NAMED, "a.svg"))).containsAll(NAMES);
        assertThat(Readers.graphMl(export(NAMED, "a.graphml")).attributes().values())
                .map(node -> node.get("label"))
                .containsExactlyInAnyOrderElementsOf(NAMES);
        assertThat(Readers.pdfPages(export(NAMED, "a.pdf")).get(0)).contains(NAMES);
        assertThat(Readers.dotTexts(export("title: \"Q\" \\\n" + NAMED, "a.dot")))
                .containsAll(NAMES)
                .contains("\"Q\" \\");
    }

    @Test
    void namesStayTextInTikz() throws Exception {
        Path tex = export(NAMED, "a.tex");
        assertThat(Files.readString(tex)).contains("{ȘȚăâî}");
        // LaTeX builds Ș from an S and a comma, and a reader sees the two.
        assertThat(Readers.pdfPages(Readers.compile(tex)).get(0))
                .contains("<&>", "a\"\\%", "_${", "ąęłż", "&lt;", "ăâî", "\\n--");
    }

    @Test
    void tikzCompilesWithAnyLetterAndInsideAnotherDocument() throws Exception {
        String letters = IntStream.concat(IntStream.rangeClosed('!', '~'), IntStream.rangeClosed('¡', 'ț'))
                .mapToObj(letter -> (char) letter + "&")
                .filter(text -> TexText.of(text).isPresent())
                .map(text -> TexText.of(text).orElseThrow())
                .collect(Collectors.joining(" "));
        String tex = Files.readString(exportInAnyScript("title: Дом 木 שלום 🌳\n" + NAMED, "a.tex"));
        String picture = tex.substring(tex.indexOf("\\begin{tikzpicture}"), tex.indexOf("\\end{document}"));
        Path own = Files.writeString(
                folder.resolve("own.tex"),
                "\\documentclass{article}\\usepackage{tikz}\\begin{document}\n\\resizebox{\\linewidth}{!}{" + picture
                        + "}\n\n{\\usefont{T1}{lmss}{m}{n}" + letters + "}\\end{document}\n");
        assertThat(Readers.pdfPages(Readers.compile(own)).get(0)).contains("ąęłż", "fail-soft");
    }

    @ParameterizedTest
    @ValueSource(strings = {"alphabeta", "negamax-ab", "pvs"})
    void anExportedGraphReadsBackAsItsTree(String algorithm) throws Exception {
        String tree = "(A (B (E 3) (F -5)) (C (G -7) (H 6)) (D 2))";
        Path dot = export(tree, "a.dot", "--algorithm", algorithm);
        assertThat(LessonWriter.position(Inputs.open(dot, Options.NONE).position()))
                .isEqualTo(tree);
    }

    @ParameterizedTest
    @ValueSource(strings = {"A: max(B: chance(1/4: D: 8, 3/4: E: 2), C: 3)", "A: [B: [D: 3, E: 12], C: [F: 2, G: ?x]]"})
    void soDoChanceAndUnknowns(String tree) throws Exception {
        assertThat(LessonWriter.position(
                        Inputs.open(export(tree, "a.dot"), Options.NONE).position()))
                .isEqualTo(tree);
    }

    @Test
    void otherScriptsAndLongLabelsComeOutWhole() throws Exception {
        String name = "Zażółć gęślą jaźń Țară";
        String input = "title: Дом 木 🌳 שלום and a title that is longer than one glyph of a PDF may stand for\n"
                + "{\"children\": [{\"name\": \"" + name
                + "\", \"value\": 1234567.125}, {\"name\": \"b\\u0007\", \"value\": 1}]}";
        assertThat(Readers.pdfPages(exportInAnyScript(input, "a.pdf")).get(0))
                .contains("Дом", "木", "🌳", "may stand for", name);
        assertThat(String.join("\n", Readers.svgTexts(export(input, "a.svg", "--blank"))))
                .contains("שלום", name, "1234567.125");
    }

    @ParameterizedTest
    @CsvSource({
        "export, a.pdf,, true",
        "export, a.png,, true",
        "export, a.tex,, true",
        "export, a.pdf, --slides=1-2, true",
        "worksheet, a.pdf,, true",
        "export, a.svg,, false"
    })
    void aLetterThatNoFontHasIsNamedWhereItBecomesABox(String command, String name, String option, boolean isBox) {
        // No font has a picture for the last of the private letters.
        String letter = Character.toString(0x10FFFD);
        Run run = Run.of(Stream.of(
                        command,
                        "{\"children\": [{\"name\": \"" + letter + "\", \"value\": 1}, 2]}",
                        "-o",
                        folder.resolve(name).toString(),
                        option)
                .filter(Objects::nonNull)
                .toArray(String[]::new));
        assertThat(run.status()).isZero();
        assertThat((run.out() + run.err()).contains("font on this machine has " + letter + ","))
                .isEqualTo(isBox);
    }

    @Test
    void theGraphMlImportsAsTheSearchedTree() {
        Function<Map<String, String>, String> text = node -> node.getOrDefault("value", "?")
                + (node.get("state").equals("done") ? "" : node.get("state"))
                + ("upper".equals(node.get("bound")) ? "≤" : "");
        assertThat(Readers.graphMl(export(BOOK, "a.graphml")).nested("n0", text))
                .isEqualTo("3[3[3,12,8],2≤[2,4pruned,6pruned],2[14,5,2]]");
        assertThat(Readers.graphMl(export(BOOK, "a.graphml", "--algorithm", "negamax"))
                        .nested("n0", text))
                .isEqualTo("3[3[3,12,8],2[2,4,6],2[14,5,2]]");
        Readers.Imported early = Readers.graphMl(export(BOOK, "a.graphml", "--step", "6"));
        assertThat(early.nested("n0", text)).isEqualTo("?open[3open≤[3,12open]]");
        assertThat(early.attributes().get("n1"))
                .containsEntry("alpha", "-Infinity")
                .containsEntry("beta", "3")
                .containsEntry("turn", "min");
        assertThat(Readers.graphMl(export(BOOK, "a.graphml", "--blank"))
                        .nested("n0", node -> node.getOrDefault("value", "")))
                .isEqualTo(BOOK);
    }

    @Test
    void aComparisonShowsBothSearches() throws Exception {
        assertThat(Readers.svgTexts(export(BOOK, "a.svg", "--with", "minimax")))
                .contains(
                        "Minimax",
                        "Step 38 of 38 · 13 nodes, 9 leaves, 0 cutoffs",
                        "Step 33 of 33 · 11 nodes, 7 leaves, 1 cutoff");
        assertThat(Readers.svgTexts(export(BOOK, "a.svg", "--with", "alphabeta,order=worst", "--step", "18")))
                .contains("Step 18 of 33 · 7 nodes, 4 leaves, 1 cutoff")
                .anyMatch(text -> text.endsWith("worst order"));
        assertThat(Readers.graphMl(export(BOOK, "a.graphml", "--with", "minimax"))
                        .graph()
                        .vertexSet())
                .hasSize(26);
    }

    /** Trees of one shape whose searches differ in values, cutoffs, second searches and best moves. */
    @ParameterizedTest
    @CsvSource({
        "svg, alphabeta",
        "tex, alphabeta",
        "dot, alphabeta",
        "graphml, alphabeta",
        "svg, pvs",
        "dot, pvs",
        "svg, minimax-stop"
    })
    void aBlankDependsOnTheLeavesOnlyThroughTheirLabels(String format, String algorithm) throws Exception {
        List<String> files = new ArrayList<>();
        for (String tree : List.of("[[77,88],[66,99],[55,44]]", "[[55,44],[88,66],[99,77]]")) {
            String file = Files.readString(export(tree, "a." + format, "--blank", "--algorithm", algorithm));
            files.add(file.replaceAll("(?<=[>{\"]|\\\\n)([4-9])\\1(?=[<}\"])", "LEAF"));
        }
        assertThat(files.get(0).split("LEAF", -1)).hasSize(7);
        assertThat(files.get(0)).isEqualTo(files.get(1));
    }

    @Test
    void aBlankHasNoNoteNoStepAndNoHintOfTheOrder() throws Exception {
        byte[] atEnd = Files.readAllBytes(export("sample-2", "a.pdf", "--blank"));
        Path early = export("sample-2", "b.pdf", "--blank", "--step", "5");
        assertThat(early).hasBinaryContent(atEnd);
        assertThat(Readers.pdfPages(early).get(0))
                .contains("cell 7", "α")
                .doesNotContain("edge", "draw", "nodes", "∞", "≤");

        // The last subtree is pruned, and is sorted like the others all the same.
        Path sorted = export("[[[8,9],[10,11]],[[1,2],[3,4]]]", "a.svg", "--blank", "--order", "best");
        assertThat(Readers.svgTexts(sorted))
                .filteredOn(text -> text.matches("\\d+"))
                .containsExactly("9", "8", "11", "10", "2", "1", "4", "3");
        assertThat(Files.readString(sorted)).doesNotContain("best");
    }

    @ParameterizedTest
    @EnumSource(value = Algorithm.class, mode = EnumSource.Mode.EXCLUDE, names = "MAXN")
    void everySearchExportsAtItsFirstStepAndItsLast(Algorithm algorithm) throws Exception {
        for (String step : List.of("0", "1")) {
            assertThat(Readers.svgTexts(export("sample-3", "a.svg", "--algorithm", algorithm.id(), "--step", step)))
                    .anyMatch(text -> text.startsWith("Step " + step + " of"));
            assertThat(Readers.graphMl(export("sample-3", "a.graphml", "--algorithm", algorithm.id(), "--step", step))
                            .graph()
                            .vertexSet())
                    .hasSize(1);
        }
        assertThat(Readers.graphMl(export("sample-3", "a.graphml", "--algorithm", algorithm.id()))
                        .attributes()
                        .get("n0"))
                .containsEntry("value", "1");
    }

    @Test
    void aLargeTreeIsFoldedOrCutToSize() throws Exception {
        assertThat(ImageIO.read(export("start", "a.png").toFile()).getWidth()).isLessThan(3_000);
        assertThat(Readers.svgTexts(export("start", "a.svg", "--plies", "1")))
                .filteredOn(text -> text.matches("[\\d,]+ nodes"))
                .as("the root, and its moves")
                .hasSize(1 + 9);
        assertThat(Readers.svgImage(export("start", "a.svg", "--plies", "9")).getWidth())
                .isLessThan(2_000);
        assertThat(ImageIO.read(export("[".repeat(300) + "1" + "]".repeat(300), "a.png", "--scale", "1")
                                .toFile())
                        .getHeight())
                .isLessThan(3_000);

        Path dot = folder.resolve("a.dot");
        assertThat(Run.of("export", "start", "--algorithm", "minimax", "-o", dot.toString())
                        .err())
                .contains("ends 3 plies below the root");
        assertThat(Files.readAllLines(dot))
                .filteredOn(line -> line.contains("->"))
                .hasSize(9 + 72 + 504);
    }

    @Test
    void slidesHaveAStepAndItsSentenceOnEachPage() throws Exception {
        List<String> pages = Readers.pdfPages(export(BOOK, "a.pdf", "--slides", "17-19"));
        assertThat(pages).hasSize(3);
        assertThat(pages.get(2)).contains("Step 19 of 33", "returns 2");
        assertThat(Readers.pdfPages(export(BOOK, "a.pdf", "--slides", "all"))).hasSize(34);
        // Minimax works on through the two pruned leaves while alpha-beta waits.
        assertThat(Readers.pdfPages(export(BOOK, "a.pdf", "--slides", "18-19", "--with", "minimax")))
                .hasSize(8);
    }

    @Test
    void slidesShareWhatTheyRepeatAndLoseNothingByIt() throws Exception {
        Path many = export("start", "many.pdf", "--slides", "500-599");
        assertThat(Files.size(many)).as("2.2 MB without sharing").isLessThan(1_500_000);
        assertThat(Readers.pdfPages(many).get(99))
                .isEqualTo(Readers.pdfPages(export("start", "one.pdf", "--slides", "599-599"))
                        .get(0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sample-2 | a.jpg      |                       | .svg, .png, .pdf, .tex, .dot, .graphml
            sample-2 | svg        |                       | cannot tell a format
            sample-2 | no/a.pdf   |                       | its folder does not exist
            sample-2 | a.svg      | --step 1033           | steps 0 to 1032
            sample-2 | a.svg      | --scale 2             | PNG files only
            sample-2 | a.png      | --scale NaN           | from 0.25 to 16
            sample-2 | a.png      | --scale 16 --plies 2  | too large
            sample-2 | a.svg      | --plies 0             | from 1 up
            sample-2 | a.svg      | --slides 1-2          | must end in .pdf
            sample-2 | a.pdf      | --slides 9-2          | backwards
            sample-2 | a.pdf      | --slides some         | such as 5-20
            sample-2 | a.pdf      | --slides all --blank  | cannot go with --blank
            start    | a.pdf      | --slides all          | the most is 2,000
            start    | a.pdf      | --blank --plies 5     | too large to be an exercise
            [[1,2]]  | a.pdf      | --blank --plies 1     | needs its leaves
            """)
    void aRefusalSaysWhyAndLeavesNoFile(String input, String name, String options, String why) {
        Run run = run(input, folder.resolve(name), options == null ? new String[0] : options.split(" ", -1));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(why).hasLineCount(1);
        assertThat(folder).isEmptyDirectory();
    }

    /** Whether there is a font for 木 and 🌳 depends on the machine. Nothing else may be remarked on. */
    private Path exportInAnyScript(String input, String name) {
        Path file = folder.resolve(name);
        Run run = run(input, file);
        assertThat(run.status()).isZero();
        assertThat(run.out() + run.err()).matches("(plyscope: no font on this machine has [木🌳 ]+, .*\\R)?");
        return file;
    }

    private Path export(String input, String name, String... options) {
        Path file = folder.resolve(name);
        assertThat(run(input, file, options)).isEqualTo(new Run(0, "", ""));
        return file;
    }

    private static Run run(String input, Path file, String... options) {
        return Run.of(Stream.concat(Stream.of("export", input, "-o", file.toString()), Stream.of(options))
                .toArray(String[]::new));
    }

    /** The share of the first picture's inked squares, 16 pixels wide, that are much lighter or darker in the second. */
    private static double mismatch(BufferedImage one, BufferedImage other) {
        int inked = 0;
        int different = 0;
        // The heading and the sentence are left out, as their fonts differ.
        for (int y = 96; y + 96 < Math.min(one.getHeight(), other.getHeight()); y += 16) {
            for (int x = 0; x + 16 < Math.min(one.getWidth(), other.getWidth()); x += 16) {
                inked += lightness(one, x, y) < 235 ? 1 : 0;
                different += Math.abs(lightness(one, x, y) - lightness(other, x, y)) > 35 ? 1 : 0;
            }
        }
        return (double) different / inked;
    }

    private static double lightness(BufferedImage image, int x, int y) {
        return Arrays.stream(image.getRGB(x, y, 16, 16, null, 0, 16))
                .mapToObj(Color::new)
                .mapToDouble(colour -> 0.3 * colour.getRed() + 0.59 * colour.getGreen() + 0.11 * colour.getBlue())
                .average()
                .orElseThrow();
    }
}
