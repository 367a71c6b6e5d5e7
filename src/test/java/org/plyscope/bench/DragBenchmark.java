package org.plyscope.bench;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Random;
import javax.swing.JComponent;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.plyscope.app.model.Threads;
import org.plyscope.app.model.Workbench;
import org.plyscope.catalog.lesson.Leaves;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.desktop.Offscreen;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.game.RandomTree;
import org.plyscope.game.TreePosition;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.SearchPlan;
import org.plyscope.view.replay.Viewpoint;

/** One move of the handle of "What if?" in a tree of 100 leaves: the search again, and all of Watch painted. */
@State(Scope.Thread)
public class DragBenchmark {
    private final Random random = new Random(1);
    private Workbench bench;
    private Offscreen screen;
    private JComponent page;

    @Setup
    public void open() {
        Position root = new TreePosition(new RandomTree(10, 2, 0, 99, false).grow(1), Player.MAX);
        Lesson lesson = Lesson.of(root, SearchPlan.of(Algorithm.ALPHABETA));
        bench = new Workbench(
                new Threads(Runnable::run, Runnable::run), LessonReplay.record(lesson, null, new Budget()));
        bench.look(Viewpoint.of(true));
        bench.tryLeaf(Leaves.of(root.play(1).play(0)).tree());
        screen = new Offscreen(bench, Path.of("target"), 1440, 900);
        page = screen.page(screen.watch());
    }

    @Benchmark
    public BufferedImage drag() {
        bench.tryValue(100 * random.nextDouble());
        return screen.paint(page);
    }
}
