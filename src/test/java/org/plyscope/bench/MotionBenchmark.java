package org.plyscope.bench;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.jvm.Java2dSurface;
import org.plyscope.jvm.Stamps;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.SearchPlan;
import org.plyscope.view.pen.Palette;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.replay.Lane;
import org.plyscope.view.replay.LecturePage;
import org.plyscope.view.replay.Replay;
import org.plyscope.view.replay.Stage;
import org.plyscope.view.replay.Viewpoint;

/** A frame of the lecture view in the middle of a step's motion, into a 1280×720 image. */
@State(Scope.Thread)
public class MotionBenchmark {
    private final BufferedImage image = new BufferedImage(1280, 720, BufferedImage.TYPE_INT_RGB);

    private final Stamps stamps = new Stamps();
    private final Replay replay = LessonReplay.record(
                    Examples.load("sample-2").comparedWith(SearchPlan.of(Algorithm.MINIMAX)), null, new Budget())
            .replay();
    private int moment;

    @Benchmark
    public BufferedImage motion() {
        moment = (moment + 1) % replay.timeline().length();
        Stage halfway = stage(moment + 1).comingFrom(stage(moment), 0.5);
        Graphics2D graphics = image.createGraphics();
        graphics.clearRect(0, 0, image.getWidth(), image.getHeight());
        Pen pen = new Pen(new Java2dSurface(graphics, stamps), Palette.named("light"))
                .withLeastText(halfway.pane().leastText());
        halfway.paint(pen, 0.5);
        LecturePage.SLIDE.paintAround(pen, halfway, moment + 1, replay.narrate(moment + 1), false);
        graphics.dispose();
        return image;
    }

    private Stage stage(int at) {
        List<Lane> lanes = replay.at(at);
        Viewpoint following = Viewpoint.of(false);
        return Stage.of(replay, lanes, following, LecturePage.SLIDE.trees(lanes, following, 0));
    }
}
