package org.plyscope.desktop;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.AWTError;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JFrame;
import net.miginfocom.layout.PlatformDefaults;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.model.Document;
import org.plyscope.app.model.Settings;
import org.plyscope.app.model.Threads;
import org.plyscope.app.model.Workbench;
import org.plyscope.app.model.Worker;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.desktop.files.RulesRun;
import org.plyscope.desktop.kit.Theme;
import org.plyscope.desktop.kit.Widgets;
import org.plyscope.io.ErrorLog;
import org.plyscope.io.FolderStorage;
import org.plyscope.io.Inputs;
import org.plyscope.jvm.DeepStack;
import org.plyscope.jvm.Fonts;
import org.plyscope.search.Budget;
import org.plyscope.search.LimitException;
import org.plyscope.search.Order;
import org.plyscope.teach.practice.SavedPractice;
import org.plyscope.teach.whatif.Trial;
import org.plyscope.text.InputException;
import org.plyscope.view.pen.Typeface;

/** Opens the window. */
public final class App {
    /** A lesson within this many nodes is searched before the window opens; a larger one shows its progress in it. */
    private static final int NODES_BEFORE_OPENING = 600_000;

    private static @Nullable Settings settings;
    private static boolean showsError;

    private App() {}

    /** Starts to load the fonts and the look, so that this goes on while the caller reads its input. */
    public static void prepare() {
        // macOS reads this as AWT loads, and would else call the program after its main class.
        System.setProperty("apple.awt.application.name", "Plyscope");
        if (settings == null && !GraphicsEnvironment.isHeadless()) {
            new Thread(() -> ahead(App::loadFontsAndLayout), "plyscope-fonts").start();
            // Fails here, in the caller's thread, if the display cannot be reached.
            GraphicsEnvironment.getLocalGraphicsEnvironment();
            Settings read = new Settings(FolderStorage.ofUser());
            settings = read;
            EventQueue.invokeLater(() -> ahead(() -> Theme.apply(read)));
        }
    }

    /** Opens the window on a document, paused. */
    public static void open(Document document, boolean isLecture, boolean isPlainStart) {
        prepare();
        Lesson lesson = document.lesson();
        Path file = Optional.ofNullable(document.file())
                .map(known -> Path.of(known.path()))
                .orElse(null);
        if (file != null && holdsAnswers(file)) {
            launch(firstReplay(Examples.load(Examples.FIRST)), false, false, window -> window.open(file));
            return;
        }
        boolean isExample = file == null && Examples.titled(lesson.title()).isPresent();
        LessonReplay first = firstReplay(lesson);
        launch(first, isLecture, isPlainStart, window -> {
            if (!isExample) {
                window.bench().read(() -> document);
            } else if (!first.lesson().main().equals(lesson.main())
                    || !first.lesson().text().equals(lesson.text())
                    || lesson.step() > 0) {
                window.bench().open(lesson);
            }
        });
    }

    /** Opens the window on the game that a run of its rules has given. */
    public static void openRules(Lesson lesson, RulesRun run, boolean isLecture) {
        prepare();
        launch(firstReplay(lesson), isLecture, false, window -> window.showRules(lesson, run));
    }

    /** Opens a replay that is ready, such as that of another program's search. */
    public static void openTrace(LessonReplay replay) {
        prepare();
        launch(replay, false, false, window -> {});
    }

    /** Work for a second core, which takes as long as setting up the look. */
    private static void loadFontsAndLayout() {
        Fonts.of(Typeface.PLAIN, 12);
        Fonts.of(Typeface.BOLD, 12);
        PlatformDefaults.getPlatform();
    }

    private static void ahead(Runnable preparation) {
        try {
            preparation.run();
        } catch (AWTError | LinkageError | InputException noDisplayOrFont) {
            // The main thread meets the same fault, and reports it.
        }
    }

    private static boolean holdsAnswers(Path file) {
        return Files.isRegularFile(file) && Inputs.open(file, SavedPractice::isOne);
    }

    /** A plain start is one on nothing in particular, so work that was left may take the first sample's place. */
    private static void launch(
            LessonReplay first, boolean isLecture, boolean isPlainStart, Consumer<MainWindow> request) {
        // Fails here, in the caller's thread, if Java has nowhere to put a font.
        Fonts.of(Typeface.PLAIN, 12);
        EventQueue.invokeLater(() -> {
            Threads threads = new Threads(DeepStack::start, EventQueue::invokeLater);
            Workbench bench = new Workbench(threads, first);
            MainWindow window = new MainWindow(bench, Objects.requireNonNull(settings), FolderStorage.ofUser());
            Thread.setDefaultUncaughtExceptionHandler(
                    (thread, error) -> EventQueue.invokeLater(() -> report(window.frame(), error)));
            if (SystemInfo.isMacOS) {
                new MacDesktop(window).install();
            }
            request.accept(window);
            window.show();
            if (isLecture) {
                bench.present(true);
            } else {
                window.autosave().recover(isPlainStart);
            }
        });
    }

    private static LessonReplay firstReplay(Lesson lesson) {
        try {
            Budget budget = new Budget(NODES_BEFORE_OPENING);
            return Trial.neededFor(lesson.position(), lesson.search(), budget)
                    .map(trial -> trial.replay(lesson, budget))
                    .orElseGet(() -> LessonReplay.record(lesson, null, budget));
        } catch (LimitException large) {
            // Until the real search is there, a shallow one shows the right position, and lets Options act on it.
            Lesson shallow = lesson.withSearch(lesson.search().withDepth(1).withOrder(Order.GIVEN))
                    .comparedWith(null)
                    .atStep(0);
            boolean canBeShallow = lesson.position().hasEstimates(1);
            return LessonReplay.record(canBeShallow ? shallow : Examples.load(Examples.FIRST), null, new Budget());
        }
    }

    /** The window and the user's edits live on. One dialog at a time, as a fault in painting comes again and again. */
    static void report(JFrame owner, Throwable error) {
        if (!showsError) {
            showsError = true;
            String what = error instanceof OutOfMemoryError
                    ? Worker.inWindow(LimitException.heap("This"))
                    : "Something unforeseen went wrong: " + ErrorLog.record(error);
            Widgets.ask(owner, "Plyscope", what + "\n\nYour edits are still there, and File › Save keeps them.", "OK");
            showsError = false;
        }
    }
}
