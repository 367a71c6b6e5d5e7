package org.plyscope.desktop;

import java.awt.EventQueue;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.swing.JFrame;
import org.plyscope.app.model.Settings;
import org.plyscope.app.model.Threads;
import org.plyscope.app.model.Workbench;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.desktop.kit.Theme;
import org.plyscope.input.Options;
import org.plyscope.io.FolderStorage;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.SearchPlan;
import org.plyscope.teach.whatif.WhatIf;

/** Renews the pictures of the manual from the real window. */
public final class Screenshots {
    private static final Path FOLDER = Path.of("docs", "images");

    private Screenshots() {}

    public static void main(String[] args) throws Exception {
        Path home = Files.createTempDirectory("plyscope");
        Files.createDirectories(FOLDER);
        Lesson sample = Examples.load("sample-2");
        shoot("watch", sample.atStep(640), 0, home);
        shoot("compare", sample.comparedWith(SearchPlan.of(Algorithm.MINIMAX)), 10_000, home);
        shoot("stepping", sample.comparedWith(SearchPlan.of(Algorithm.MINIMAX)).atStep(640), 0, home);

        shoot("lecture", sample.atStep(80), 0, home);
        shoot("monte-carlo", Examples.load("four-phases").atStep(105), 0, home);
        shoot(
                "whatif",
                LessonReader.read(
                        "title: An unknown leaf\nlet: x=3.5\n[[3, 12, 8], [?x, 4, 6], [14, 5, 2]]", Options.NONE),
                0,
                home);
        Files.delete(home);
        System.exit(0);
    }

    private static void shoot(String name, Lesson lesson, int stepsOn, Path home) throws Exception {
        boolean isLecture = !name.equals("watch");
        BufferedImage image =
                new BufferedImage(isLecture ? 1_280 : 1_440, isLecture ? 720 : 870, BufferedImage.TYPE_INT_RGB);
        EventQueue.invokeAndWait(() -> {
            Settings settings = new Settings(new FolderStorage(home));
            Theme.apply(settings);
            Workbench bench = new Workbench(
                    new Threads(Runnable::run, Runnable::run), LessonReplay.record(lesson, null, new Budget()));
            bench.playhead().goTo(bench.playhead().moment() + stepsOn);
            JFrame frame = new MainWindow(bench, settings, new FolderStorage(home)).frame();
            bench.present(isLecture);
            WhatIf.openLeaf(lesson.position(), lesson.search()).ifPresent(bench::tryLeaf);
            frame.pack();
            frame.getRootPane().setSize(image.getWidth(), image.getHeight());
            frame.getRootPane().validate();
            Graphics2D graphics = image.createGraphics();
            frame.getRootPane().print(graphics);
            graphics.dispose();
            frame.dispose();
        });
        ImageIO.write(image, "png", FOLDER.resolve(name + ".png").toFile());
    }
}
