package org.plyscope.ui;

import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.nio.file.Path;
import java.util.function.Consumer;
import javax.swing.JFrame;
import org.jspecify.annotations.Nullable;
import org.plyscope.notation.Examples;
import org.plyscope.notation.Lesson;
import org.plyscope.search.Budget;
import org.plyscope.search.LimitException;
import org.plyscope.tree.SearchTree;
import org.plyscope.ui.kit.Theme;
import org.plyscope.ui.kit.Widgets;
import org.plyscope.ui.model.Replay;
import org.plyscope.ui.model.Settings;
import org.plyscope.ui.model.Threads;
import org.plyscope.ui.model.Workbench;

/** Opens the window. */
public final class App {
    /** A lesson within this many nodes is searched before the window opens; a larger one shows its progress in it. */
    private static final int NODES_BEFORE_OPENING = 50_000;

    private static boolean showsError;

    private App() {}

    /** Opens the window on a lesson, paused. The file is where it came from, if it did. */
    public static void open(Lesson lesson, @Nullable Path file) {
        launch(lesson, bench -> {
            boolean isExample = file == null
                    && Examples.names().stream()
                            .anyMatch(name -> Examples.title(name).equals(lesson.title()));
            if (isExample) {
                bench.open(lesson);
            } else {
                bench.read(() -> lesson, file);
            }
        });
    }

    /** Opens the window on another program's search beside the right one, at the moment where they part. */
    public static void openTrace(Lesson lesson, SearchTree traced, SearchTree right, int tracedStep, String verdict) {
        launch(
                lesson,
                bench ->
                        bench.showReplay(budget -> Replay.ofTrace(lesson, traced, right, tracedStep, verdict, budget)));
    }

    private static void launch(Lesson lesson, Consumer<Workbench> request) {
        // Fails here, in the caller's thread, if the display cannot be reached.
        GraphicsEnvironment.getLocalGraphicsEnvironment();
        Settings settings = Settings.ofUser();
        // The event thread sets up the look while this one searches.
        EventQueue.invokeLater(() -> Theme.apply(settings));
        Replay first = firstReplay(lesson);
        EventQueue.invokeLater(() -> {
            Workbench bench = new Workbench(Threads.handingBackTo(EventQueue::invokeLater), first);
            MainWindow window = new MainWindow(bench, settings);
            Thread.setDefaultUncaughtExceptionHandler(
                    (thread, error) -> EventQueue.invokeLater(() -> report(window.frame(), error)));
            request.accept(bench);
            window.show();
        });
    }

    private static Replay firstReplay(Lesson lesson) {
        try {
            return Replay.record(lesson, null, new Budget(NODES_BEFORE_OPENING));
        } catch (LimitException large) {
            return Replay.record(Examples.load("sample-1"), null, new Budget());
        }
    }

    /** The window and the user's edits live on. One dialog at a time, as a fault in painting comes again and again. */
    static void report(JFrame owner, Throwable error) {
        if (!showsError) {
            showsError = true;
            String what = error instanceof OutOfMemoryError
                    ? String.valueOf(LimitException.heap("This").getMessage())
                    : "Something unforeseen went wrong: " + error;
            Widgets.ask(owner, "Plyscope", what + "\n\nYour edits are still there, and File › Save keeps them.", "OK");
            showsError = false;
        }
    }
}
