package org.plyscope.export.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.search.Budget;
import org.plyscope.view.draw.layout.Box;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.replay.Replay;
import org.plyscope.view.replay.Viewpoint;

/** Iteration 20 on sample 3. It selects cell 8, adds cell 7 below it, and X wins the playout. */
class MonteCarloPaintedTest {
    private static final int SELECT = 105;

    private final Replay replay = LessonReplay.record(Examples.load("four-phases"), null, new Budget())
            .replay();

    private Painting at(int step) {
        return Painting.of(replay, step, Viewpoint.of(false), 1280);
    }

    @Test
    void aNodeShowsItsCountsAndGrowsWithThem() {
        Painting end = at(replay.steps());
        assertThat(end.textsOn(end.at(6))).contains("39.5/50");
        assertThat(end.textsOn(end.at(4))).contains("3/11");
        assertThat(end.at(6).room()).isGreaterThan(2 * end.at(4).room());
        assertThat(end.edgeInto(end.at(8)).width())
                .isGreaterThan(end.edgeInto(end.at(4)).width());
    }

    @Test
    void aSelectionShowsEachChildsMeanAndBonusToOneScale() {
        Painting select = at(SELECT);
        assertThat(select.texts()).containsSubsequence("1.885", "1.716", "1.885", "1.734", "1.963");
        assertThat(select.colourOf("1.963")).isEqualTo(Painting.colour(Ink.PATH));
        double unit = bar(select, 8, Ink.SEARCHED) / 0.75;
        assertThat(bar(select, 8, Ink.SOURCE) / unit).isCloseTo(1.213, within(0.01));
        assertThat(bar(select, 2, Ink.SEARCHED) / unit).isCloseTo(0.8, within(0.01));
        assertThat(bar(select, 4, Ink.SOURCE) / unit).isCloseTo(1.716, within(0.01));
    }

    private static double bar(Painting painting, int move, Ink ink) {
        Box box = painting.at(move);
        return painting.marks().stream()
                .filter(mark ->
                        mark instanceof Drawing.Area area && area.colour().equals(Painting.colour(ink)))
                .map(mark -> ((Drawing.Area) mark).bounds())
                .filter(area -> area.y() > box.bottom() && area.width() > 20 && Math.abs(area.centreX() - box.x()) < 1)
                .mapToDouble(Rect::height)
                .sum();
    }

    @Test
    void aPlayoutHangsBelowTheNewNodeAndItsResultTurnsRoundOnTheWayUp() {
        assertThat(at(SELECT + 1).texts()).doesNotContain("win for X");
        Painting playout = at(SELECT + 2);
        Box node = playout.at(8, 7);
        assertThat(playout.marks().stream()
                        .filter(mark -> mark instanceof Drawing.Area area
                                && area.colour().equals(Painting.colour(Ink.CARD))
                                && area.bounds().y() > node.bottom()
                                && Math.abs(area.bounds().centreX() - node.x()) < 1))
                .hasSize(2);
        assertThat(playout.texts()).contains("win for X").doesNotContain("X +1");
        assertThat(at(SELECT + 3).texts()).contains("X +1").doesNotContain("O +0");
        assertThat(at(SELECT + 4).texts()).contains("X +1", "O +0");
    }

    @Test
    void thePlotNamesTheLeaderAndMarksTheBestMove() {
        assertThat(at(SELECT).texts()).contains("cell 2: 26%", "━ truly best: cell 6");
        Painting end = at(replay.steps());
        assertThat(end.texts()).contains("cell 6: 50%");
        List<Rect> lines = Stream.of(Ink.CHANCE, Ink.LINE)
                .map(ink -> end.marks().stream()
                        .filter(mark -> mark instanceof Drawing.Line line
                                && line.colour().equals(Painting.colour(ink))
                                && line.bounds().width() > 200
                                && line.bounds().bottom() < end.at().bottom())
                        .map(mark -> (Drawing.Line) mark)
                        .findFirst()
                        .orElseThrow()
                        .bounds())
                .toList();
        assertThat(lines.get(0).height() / lines.get(1).height())
                .as("cell 6 rises to about a half, and cell 2 had all of the first playout")
                .isCloseTo(0.5, within(0.03));
    }

    @Test
    void thePlotSaysHowFarItsScaleGoes() {
        assertThat(at(SELECT).texts()).containsSubsequence("0%", "100%");
        Replay even = LessonReplay.record(Examples.load("connect4-playouts"), null, new Budget())
                .replay();
        Painting end = Painting.of(even, even.steps(), Viewpoint.of(false), 1280);
        assertThat(end.texts()).contains("column 4: 23%");
        double leader = end.marks().stream()
                .filter(mark -> mark instanceof Drawing.Area
                        && mark.colour().equals(Painting.colour(Ink.PATH))
                        && mark.bounds().width() == 8)
                .findFirst()
                .orElseThrow()
                .bounds()
                .centreY();
        double zero = middleOf(end.text("0%"));
        assertThat((zero - leader) / (zero - middleOf(end.text("30%")))).isCloseTo(23.4 / 30, within(0.01));
    }

    private static double middleOf(Drawing.Text text) {
        return text.y() - 0.36 * text.size();
    }

    @Test
    void thePlotsTitleKeepsClearOfItsKeyAtEveryWidth() {
        for (int width = 640; width <= 1280; width += 16) {
            Painting end = Painting.of(replay, replay.steps(), Viewpoint.of(false), width);
            assertThat(end.text(".*[Pp]layouts").bounds().right())
                    .as("at a width of %d", width)
                    .isLessThan(end.text("━.*").x() - 3);
        }
    }
}
