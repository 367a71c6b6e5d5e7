package org.plyscope.desktop.figures;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.plyscope.Browser;
import org.plyscope.app.model.Document;
import org.plyscope.app.model.Notice;
import org.plyscope.app.model.SaveFile;
import org.plyscope.app.model.Threads;
import org.plyscope.app.model.Workbench;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.check.Check;
import org.plyscope.check.SideBySide;
import org.plyscope.check.trace.Trace;
import org.plyscope.desktop.kit.Writes;
import org.plyscope.export.Readers;
import org.plyscope.export.worksheet.PageStyle;
import org.plyscope.export.worksheet.Paper;
import org.plyscope.export.worksheet.Problem;
import org.plyscope.export.worksheet.Worksheet;
import org.plyscope.input.Options;
import org.plyscope.io.Fingerprint;
import org.plyscope.io.TextInput;
import org.plyscope.search.Budget;
import org.plyscope.search.SearchPlan;
import org.plyscope.teach.exercise.Exercise;
import org.plyscope.text.PlanWords;
import org.plyscope.view.draw.model.DrawnGraph;
import org.plyscope.view.replay.DepthFirst;

/** Exporting from the window's model, without a screen. */
class ExportsTest {
    private final Queue<Runnable> background = new ArrayDeque<>();
    private final Workbench bench = new Workbench(
            new Threads(background::add, Runnable::run),
            LessonReplay.record(Examples.load("sample-2"), null, new Budget()));
    private final Writes writes = new Writes(bench.threads());
    private final Exports exports = new Exports(bench, writes);

    @TempDir
    Path folder;

    @Test
    void thePictureIsWhatWasOnScreenWhenItWasAskedFor() throws Exception {
        bench.playhead().goTo(1);
        DrawnGraph drawn = DepthFirst.lane(bench.playhead().main()).drawn();
        bench.look(bench.viewpoint().opening(drawn.children(drawn.root()).get(3)));
        Path file = folder.resolve("a.svg");
        exports.picture(file, false, SearchPlan.NO_DEPTH, 1);
        bench.playhead().goTo(50);
        assertThat(file).doesNotExist();

        assertThat(finish()).isEqualTo(Notice.info("Wrote " + file + "."));
        List<String> texts = Readers.svgTexts(file);
        assertThat(texts).anyMatch(text -> text.startsWith("Step 1 of 1,032"));
        assertThat(texts)
                .filteredOn(text -> text.startsWith("cell "))
                .as("the opened move, and its own")
                .containsExactly("cell 5", "cell 1", "cell 2", "cell 3", "cell 6", "cell 7");
    }

    @Test
    void aComparisonCountsTheMainSearchsSteps() throws Exception {
        bench.toggleComparison();
        background.remove().run();
        exports.slides(folder.resolve("a.pdf"), 1, 3);
        assertThat(finish().text()).endsWith(": 3 slides.");
        assertThat(Readers.pdfPages(folder.resolve("a.pdf")).get(2))
                .contains("Minimax", "Alpha-beta", "Step 3", "of 3,237");
    }

    @Test
    void aTraceKeepsItsOwnNameFindingAndNumbers() throws Exception {
        // The program stops at its second node after one leaf, with no reason to, and returns 5.
        Lesson lesson = LessonReader.read("[[1, 2], [5, 7]]", Options.NONE);
        String printed =
                "enter root,enter 0,enter 0,score 1,enter 1,score 2,score 1,enter 1,enter 0,score 5,score 5,score 5";
        SideBySide both = new Check(
                        lesson,
                        Options.NONE,
                        Trace.read(TextInput.of(new ByteArrayInputStream(
                                printed.replace(',', '\n').getBytes(StandardCharsets.UTF_8)))))
                .replay(new Budget());
        bench.showReplay(budget -> both.in(lesson, "It goes wrong here."));
        background.remove().run();

        exports.picture(folder.resolve("a.svg"), false, SearchPlan.NO_DEPTH, 1);
        finish();
        List<String> texts = Readers.svgTexts(folder.resolve("a.svg"));
        assertThat(String.join("\n", texts)).contains("Your program", "It goes wrong here.", "first mistake");
        int right = texts.indexOf(PlanWords.caption(both.right().plan()));
        assertThat(texts.subList(0, right))
                .as("the program's pane")
                .contains("5")
                .noneMatch(text -> text.matches("[≤≥].*"));
        assertThat(texts.subList(right, texts.size()))
                .as("the right search's pane")
                .contains("≥ 1");
    }

    @Test
    void theClipboardGetsAnImage() throws Exception {
        List<Transferable> copied = new ArrayList<>();
        exports.copy(copied::add);
        assertThat(finish().isProblem()).isFalse();
        assertThat(((BufferedImage) copied.get(0).getTransferData(DataFlavor.imageFlavor)).getWidth())
                .isGreaterThan(1_000);
    }

    @Test
    void refusalsShowInTheWindow() throws IOException {
        Path open = Files.writeString(folder.resolve("open.svg"), "[1, 2]");
        bench.read(() -> Document.of(bench.lesson(), SaveFile.ofRead(Fingerprint.of(open))));
        background.remove().run();
        exports.picture(open, false, SearchPlan.NO_DEPTH, 1);
        assertThat(finish())
                .matches(Notice::isProblem)
                .extracting(Notice::text)
                .asString()
                .contains("would overwrite the input");
        exports.worksheet(
                folder.resolve("w.pdf"),
                progress -> Worksheet.of(
                        Problem.generated(Exercise.of(1).withHeight(1), 2), new PageStyle(Paper.A4, 1, ""), false));
        assertThat(finish())
                .matches(Notice::isProblem)
                .extracting(Notice::text)
                .asString()
                .contains("needs a height of 2 or more, not 1");
        assertThat(folder.toFile().list()).containsExactly("open.svg");
    }

    @Test
    void aWebPageKeepsToTheStepsThatWereAskedFor() {
        Browser.page();
        exports.page(folder.resolve("a.html"), 2, 6);
        assertThat(finish().text()).endsWith("a.html.");
        assertThat(folder.resolve("a.html")).content(StandardCharsets.UTF_8).contains("data-moments=\"2-6\"");
    }

    @Test
    void aFailureOutlastsStepsAndSearches() {
        exports.picture(folder.resolve("gone/a.svg"), false, SearchPlan.NO_DEPTH, 1);
        finish();
        bench.playhead().goTo(3);
        bench.toggleComparison();
        assertThat(finish().text()).contains("its folder does not exist");
    }

    private Notice finish() {
        background.remove().run();
        return writes.notice().or(bench::notice).orElseThrow();
    }
}
