package org.plyscope.bench;

import java.awt.image.BufferedImage;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Random;
import javax.swing.JComponent;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.plyscope.app.model.Playhead;
import org.plyscope.app.model.Threads;
import org.plyscope.app.model.Workbench;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.catalog.lesson.MainSearch;
import org.plyscope.desktop.Offscreen;
import org.plyscope.desktop.watch.WatchMode;
import org.plyscope.input.Options;
import org.plyscope.io.Inputs;
import org.plyscope.io.TextInput;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.SearchPlan;
import org.plyscope.view.replay.Viewpoint;

/**
 * A move of the playhead, with all that listens to it, and then all of Watch painted into a 1440×900 image. The lecture
 * view has 1280×720, or twice that.
 */
@State(Scope.Thread)
public class FrameBenchmark {
    @Param({
        "sample-2",
        "start",
        "start compared",
        "start whole",
        "start compared whole",
        "connect4-playouts",
        "sample-2 lecture",
        "sample-2 compared lecture",
        "sample-2 compared lecture doubled"
    })
    public String scene = "";

    private final Random random = new Random(1);
    private Playhead playhead;
    private Offscreen screen;
    private JComponent page;

    @Setup
    public void open() {
        Lesson lesson = Inputs.load(scene.split(" ", -1)[0], Options.NONE, TextInput.of(InputStream.nullInputStream()));
        SearchPlan minimax = SearchPlan.of(Algorithm.MINIMAX);
        lesson = scene.contains("compared")
                ? lesson.comparedWith(minimax)
                : scene.contains("lecture") || !lesson.isDepthFirst() ? lesson : lesson.withSearch(minimax);
        lesson = lesson.isDepthFirst() ? lesson : lesson.withMain(new MainSearch.MonteCarlo(MonteCarloBenchmark.PLAN));
        Workbench bench = new Workbench(
                new Threads(Runnable::run, Runnable::run), LessonReplay.record(lesson, null, new Budget()));
        bench.look(Viewpoint.of(scene.contains("whole")));
        boolean isLecture = scene.contains("lecture");
        int times = scene.contains("doubled") ? 2 : 1;
        bench.presentation().setLecture(isLecture);
        screen =
                new Offscreen(bench, Path.of("target"), isLecture ? 1280 * times : 1440, isLecture ? 720 * times : 900);
        WatchMode watch = screen.watch();
        watch.toolbar().setVisible(!isLecture);
        page = screen.page(watch);
        playhead = bench.playhead();
        playhead.goTo(playhead.length() / 2);
    }

    @Benchmark
    public BufferedImage step() {
        playhead.goTo((playhead.moment() + 1) % playhead.length());
        return screen.paint(page);
    }

    @Benchmark
    public BufferedImage jump() {
        playhead.goTo(random.nextInt(playhead.length()));
        return screen.paint(page);
    }
}
