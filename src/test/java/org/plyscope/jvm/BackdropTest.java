package org.plyscope.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.SearchPlan;
import org.plyscope.view.draw.layout.Pane;
import org.plyscope.view.pen.Palette;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.replay.Replay;
import org.plyscope.view.replay.Stage;
import org.plyscope.view.replay.Viewpoint;

class BackdropTest {
    @ParameterizedTest
    @CsvSource({"sample-2, true", "sample-2, false", "nim, true", "deepening, false"})
    void aFrameAfterOthersLooksAsOneThatIsPaintedAfresh(String example, boolean isStill) {
        Lesson lesson = Examples.load(example);
        Replay replay = LessonReplay.record(
                        example.startsWith("sample") ? lesson.comparedWith(SearchPlan.of(Algorithm.MINIMAX)) : lesson,
                        null,
                        new Budget())
                .replay();
        Random random = new Random(1);
        Stamps kept = new Stamps();
        int length = replay.timeline().length();
        int moment = 0;
        for (int frame = 0; frame < 40; frame++) {
            moment = frame == 38 ? length : frame % 8 == 0 ? random.nextInt(length) : (moment + 1) % length;
            Stage stage = Stage.of(replay, replay.at(moment), Viewpoint.of(isStill), new Pane(900, 500));
            assertThat(Arrays.mismatch(pixels(stage, kept), pixels(stage, new Stamps())))
                    .as("moment %d", moment)
                    .isEqualTo(-1);
        }
    }

    private static int[] pixels(Stage stage, Stamps stamps) {
        BufferedImage image = new BufferedImage(900, 500, BufferedImage.TYPE_INT_RGB);
        stage.paint(new Pen(new Java2dSurface(image.createGraphics(), stamps), Palette.named("light")), 1);
        return image.getRGB(0, 0, 900, 500, null, 0, 900);
    }
}
