package org.plyscope.view.draw.paint;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.jvm.Java2dSurface;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.SearchPlan;
import org.plyscope.tree.SearchTree;
import org.plyscope.view.draw.layout.Pane;
import org.plyscope.view.pen.Palette;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.replay.DepthFirst;
import org.plyscope.view.replay.Replay;
import org.plyscope.view.replay.Stage;
import org.plyscope.view.replay.Viewpoint;

class MotionPainterTest {
    private static Replay textbook(Algorithm algorithm) {
        return LessonReplay.record(Examples.load("textbook").withSearch(SearchPlan.of(algorithm)), null, new Budget())
                .replay();
    }

    private static int[] pixels(Replay replay, int moment, double share) {
        BufferedImage image = new BufferedImage(800, 400, BufferedImage.TYPE_INT_RGB);
        Stage.of(replay, replay.at(moment), Viewpoint.of(true), new Pane(800, 400))
                .paint(new Pen(new Java2dSurface(image.createGraphics()), Palette.named("light")), share);
        return image.getRGB(0, 0, 800, 400, null, 0, 800);
    }

    @Test
    void underNegamaxTheNumbersTurnOnTheWay() {
        SearchTree search = DepthFirst.main(textbook(Algorithm.NEGAMAX_AB));
        assertThat(List.of(MotionPainter.value(search.at(13), 0.2), MotionPainter.value(search.at(13), 0.8)))
                .containsExactly("−3", "3");
        assertThat(List.of(MotionPainter.window(search.at(14), 0.2), MotionPainter.window(search.at(14), 0.8)))
                .containsExactly("α = 3   β = +∞", "α = −∞   β = −3");
    }

    @Test
    void anEnterAnUpdateAndACutoffMoveAndAScoreDoesNot() {
        Replay replay = textbook(Algorithm.ALPHABETA);
        assertThat(IntStream.of(14, 16, 17, 18)
                        .filter(step -> !Arrays.equals(pixels(replay, step, 0.5), pixels(replay, step, 1))))
                .containsExactly(14, 17, 18);
    }
}
