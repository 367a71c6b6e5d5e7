package org.plyscope.view.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.export.format.Drawing;
import org.plyscope.export.format.RecordingCanvas;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.SearchPlan;
import org.plyscope.view.draw.layout.Pane;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Palette;

class ComparingTest {
    private static final Pane AREA = new Pane(1280, 620, 14);

    private static Replay besideMinimax(Lesson lesson) {
        return LessonReplay.record(
                        lesson.comparedWith(lesson.search().withAlgorithm(Algorithm.MINIMAX)), null, new Budget())
                .replay();
    }

    private final Replay replay = besideMinimax(Examples.load("sample-2"));
    private final int end = replay.timeline().length();

    private List<Drawing.Mark> marks(int moment) {
        RecordingCanvas canvas = new RecordingCanvas();
        Stage.of(replay, replay.at(moment), Viewpoint.of(false), AREA).paint(canvas.pen(), 1);
        return canvas.finish(1280, 620).marks();
    }

    private static double barWidth(List<Drawing.Mark> marks, Ink ink, int lane) {
        return marks.stream()
                .filter(mark -> mark.colour().equals(Palette.named("print").get(ink)))
                .map(Drawing.Mark::bounds)
                .filter(bar -> bar.height() == 20 && (int) (bar.y() / 310) == lane)
                .mapToDouble(Rect::width)
                .sum();
    }

    @Test
    void thePanesStandSideBySideWhileSteppingAndStackWhenStillOrOver() {
        assertThat(Stage.of(replay, replay.at(116), Viewpoint.of(false), AREA).isStacked())
                .isFalse();
        assertThat(Stage.of(replay, replay.at(116), Viewpoint.of(true), AREA).isStacked())
                .isTrue();
        assertThat(Stage.of(replay, replay.at(end), Viewpoint.of(false), AREA).isStacked())
                .isTrue();
    }

    @Test
    void atTheEndTheBarsSpanTheGameTreeAndThePictureExplainsItself() {
        List<Drawing.Mark> marks = marks(end);
        double whole = barWidth(marks, Ink.SEARCHED, 0);
        assertThat(whole).isGreaterThan(900);
        assertThat(barWidth(marks, Ink.PRUNED_LINE, 0)).isZero();
        assertThat(barWidth(marks, Ink.SEARCHED, 1)).isCloseTo(whole * 318 / 1_053, within(1.0));
        assertThat(barWidth(marks, Ink.PRUNED_LINE, 1)).isCloseTo(whole * 735 / 1_053, within(1.0));
        assertThat(marks.stream().filter(Drawing.Text.class::isInstance).map(mark -> ((Drawing.Text) mark).text()))
                .contains(
                        "1,053 nodes",
                        "318 nodes",
                        "735 pruned",
                        "pruned: never searched",
                        "O wins (+)",
                        "only a bound");
    }

    @Test
    void savedMeansTheSameAtEveryMoment() {
        long bySentences = 0;
        for (int moment = 0; moment < end; moment++) {
            Matcher saves = Pattern.compile("That saves (\\d+)")
                    .matcher(replay.narrate(moment).detail());
            bySentences += saves.find() ? Long.parseLong(saves.group(1)) : 0;
            assertThat(replay.tally(1, replay.at(moment).get(1)).saved()).hasValue(bySentences);
            assertThat(replay.standing(moment))
                    .startsWith(
                            bySentences == 0
                                    ? "Neither search has saved a node"
                                    : "Alpha-beta has saved " + bySentences + " node");
        }
        assertThat(bySentences).isEqualTo(735);
    }

    @Test
    void whereSavingsCannotBeCountedTheWordIsNotUsed() {
        Lesson lesson = Examples.load("null-window");
        Replay other = besideMinimax(lesson.withSearch(SearchPlan.of(Algorithm.PVS)));
        assertThat(other.standing(5)).matches("Minimax has entered \\d+ nodes, and .* \\d+\\.");
    }
}
