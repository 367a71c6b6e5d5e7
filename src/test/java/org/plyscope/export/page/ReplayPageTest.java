package org.plyscope.export.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.cli.Run;
import org.plyscope.export.figure.ExportProgress;
import org.plyscope.export.figure.Figure;
import org.plyscope.export.figure.Slides;
import org.plyscope.search.Budget;

class ReplayPageTest {
    @TempDir
    Path folder;

    @Test
    void sampleTwoBesideMinimaxIsSmall() throws IOException {
        Path page = folder.resolve("both.html");
        assertThat(Run.of("export", "sample-2", "--with", "minimax", "-o", page.toString())
                        .status())
                .isZero();
        assertThat(Files.size(page)).isLessThan(2_000_000);
        assertThat(Files.readString(page)).doesNotContain("://");
    }

    @Test
    void aSearchThatIsTooLongIsRefusedWithARangeThatFits() {
        Run run = Run.of("export", "empty-board", "-o", folder.resolve("a.html").toString());
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err())
                .contains("a page holds 10,000; choose a range of steps (--slides 0-9999)")
                .hasLineCount(1);
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource({
        "--blank, cannot go with --blank",
        "--bare, cannot go with --bare",
        "--scale=2, for PNG files only",
        "--step=999, there is no step 999"
    })
    void whatAPageCannotShowIsRefused(String option, String reason) {
        assertThat(Run.of("export", "textbook", "-o", folder.resolve("a.html").toString(), option)
                        .err())
                .contains(reason);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void pagesAndSlidesTellHowFarTheyAre() {
        List<String> heard = new ArrayList<>();
        ExportProgress progress = (done, total) -> heard.add(done + "/" + total);
        assertThat(ReplayPage.write(textbook(), 4, 6, folder.resolve("a.html"), List.of(), progress))
                .isEqualTo(3);
        Slides.write(textbook(), 0, 1, folder.resolve("a.pdf"), List.of(), progress);
        assertThat(heard).containsExactly("1/3", "2/3", "3/3", "1/2", "2/2");
    }

    @Test
    void anInterruptedExportStopsAndLeavesNothing() {
        ExportProgress interrupt = (done, total) -> {
            assertThat(done).isEqualTo(1);
            Thread.currentThread().interrupt();
        };
        for (Runnable export : List.<Runnable>of(
                () -> ReplayPage.write(textbook(), 0, 9, folder.resolve("a.html"), List.of(), interrupt),
                () -> Slides.write(textbook(), 0, 9, folder.resolve("a.pdf"), List.of(), interrupt))) {
            try {
                assertThatThrownBy(export::run).isInstanceOf(CancellationException.class);
            } finally {
                Thread.interrupted();
            }
        }
        assertThat(folder).isEmptyDirectory();
    }

    private static Figure textbook() {
        return Figure.atEnd(
                "",
                LessonReplay.record(Examples.load("textbook"), null, new Budget())
                        .replay());
    }
}
