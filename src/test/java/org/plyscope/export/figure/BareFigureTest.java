package org.plyscope.export.figure;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.cli.Run;
import org.plyscope.export.format.Drawing;
import org.plyscope.search.Budget;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.pen.Colour;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Palette;

class BareFigureTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"textbook, false", "textbook, true", "sample-2, false"})
    void theTreeStandsAloneAndFillsThePicture(String example, boolean isBlank) {
        Figure figure = Figure.atEnd(
                        "A title",
                        LessonReplay.record(Examples.load(example), null, new Budget())
                                .replay())
                .blank(isBlank);
        Drawing full = FigurePainter.of(figure);
        Drawing bare = FigurePainter.of(figure.bare(true));
        assertThat(texts(full)).contains("A title", "MAX").containsAll(texts(bare));
        assertThat(texts(bare))
                .isNotEmpty()
                .noneMatch(text -> text.matches("A title|MAX|MIN|Alpha-beta.*|Step .*|.*\\."));
        Colour band = Palette.named("print").get(Ink.BAND);
        assertThat(full.marks()).anyMatch(mark -> mark.colour().equals(band));
        assertThat(bare.marks()).noneMatch(mark -> mark.colour().equals(band));
        Rect inked = bare.marks().stream()
                .map(Drawing.Mark::bounds)
                .reduce(Rect::union)
                .orElseThrow();
        assertThat(List.of(inked.x(), inked.y(), bare.width() - inked.right(), bare.height() - inked.bottom()))
                .allMatch(margin -> margin > 3 && margin < 6);
    }

    @ParameterizedTest
    @ValueSource(strings = {"svg", "tex", "dot"})
    void theCommandLeavesOutTheHeading(String ending) throws IOException {
        Path file = folder.resolve("tree." + ending);
        assertThat(Run.of("export", "[[3,127],[2,4]]", "--bare", "-o", file.toString())
                        .status())
                .isZero();
        assertThat(Files.readString(file)).contains("127").doesNotContain("Alpha", "Step");
    }

    private static List<String> texts(Drawing drawing) {
        return drawing.marks().stream()
                .flatMap(mark -> mark instanceof Drawing.Text text ? Stream.of(text.text()) : Stream.empty())
                .toList();
    }
}
