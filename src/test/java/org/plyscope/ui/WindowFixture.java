package org.plyscope.ui;

import com.formdev.flatlaf.FlatSystemProperties;
import com.formdev.flatlaf.util.SystemInfo;
import java.awt.Component;
import java.awt.EventQueue;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import javax.swing.JOptionPane;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import org.assertj.swing.core.BasicRobot;
import org.assertj.swing.core.GenericTypeMatcher;
import org.assertj.swing.core.NameMatcher;
import org.assertj.swing.core.Robot;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.finder.JFileChooserFinder;
import org.assertj.swing.finder.JOptionPaneFinder;
import org.assertj.swing.fixture.FrameFixture;
import org.assertj.swing.fixture.JFileChooserFixture;
import org.assertj.swing.fixture.JOptionPaneFixture;
import org.assertj.swing.timing.Condition;
import org.assertj.swing.timing.Pause;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.plyscope.Needs;
import org.plyscope.lesson.Examples;
import org.plyscope.replay.Replay;
import org.plyscope.search.Budget;
import org.plyscope.ui.kit.Theme;
import org.plyscope.ui.model.Settings;
import org.plyscope.ui.model.Threads;
import org.plyscope.ui.model.Workbench;

/** The real window on sample 1, with settings of its own, for tests that press keys and click. */
public abstract class WindowFixture {
    private static final long PATIENCE_MILLIS = 30_000;

    protected Robot robot;
    protected FrameFixture window;
    protected Workbench bench;
    protected MainWindow main;

    @TempDir
    protected Path home;

    @BeforeEach
    final void openWindow() {
        Needs.display();
        // The robot finds only Swing's own dialogs.
        System.setProperty(FlatSystemProperties.USE_SYSTEM_FILE_CHOOSER, "false");
        robot = BasicRobot.robotWithNewAwtHierarchy();
        robot.settings().delayBetweenEvents(10);
        main = onScreen(() -> {
            Settings settings = new Settings(home.resolve("settings.properties"));
            Theme.apply(settings);
            Replay first = Replay.record(Examples.load("sample-1"), null, new Budget());
            MainWindow opened =
                    new MainWindow(new Workbench(Threads.handingBackTo(EventQueue::invokeLater), first), settings);
            opened.show();
            return opened;
        });
        bench = main.bench();
        window = new FrameFixture(robot, main.frame());
        await("the window has the focus", () -> main.frame().getFocusOwner() != null);
    }

    @AfterEach
    final void closeWindow() {
        if (robot != null) {
            robot.cleanUp();
        }
    }

    /** Presses a key as Swing names it, such as {@code shift RIGHT} or {@code menu 3}. */
    protected final void press(String key) {
        int[] modifiers = IntStream.concat(
                        key.contains("menu ")
                                ? IntStream.of(SystemInfo.isMacOS ? KeyEvent.VK_META : KeyEvent.VK_CONTROL)
                                : IntStream.empty(),
                        key.contains("shift ") ? IntStream.of(KeyEvent.VK_SHIFT) : IntStream.empty())
                .toArray();
        KeyStroke stroke = KeyStroke.getKeyStroke(key.replace("menu ", ""));
        Arrays.stream(modifiers).forEach(robot::pressKey);
        robot.pressAndReleaseKeys(stroke.getKeyCode());
        Arrays.stream(modifiers).forEach(robot::releaseKey);
    }

    /** Presses a button of the question that is open, or about to open. */
    protected final void answer(String question, String button) {
        JOptionPaneFixture pane = JOptionPaneFinder.findOptionPane(new GenericTypeMatcher<>(JOptionPane.class, true) {
                    @Override
                    protected boolean isMatching(JOptionPane shown) {
                        return (shown.getMessage() instanceof JTextArea text
                                        ? text.getText()
                                        : String.valueOf(shown.getMessage()))
                                .contains(question);
                    }
                })
                .withTimeout(PATIENCE_MILLIS)
                .using(robot);
        pane.buttonWithText(button).click();
    }

    protected final void choose(Path file) {
        JFileChooserFixture chooser = JFileChooserFinder.findFileChooser()
                .withTimeout(PATIENCE_MILLIS)
                .using(robot);
        chooser.fileNameTextBox().setText(file.toString());
        chooser.approve();
    }

    /** Waits until a condition, which is read on the event thread, holds; and fails if it never does. */
    protected final void await(String what, BooleanSupplier holds) {
        Pause.pause(
                new Condition(what) {
                    @Override
                    public boolean test() {
                        return onScreen(holds::getAsBoolean);
                    }
                },
                PATIENCE_MILLIS);
    }

    /** The showing component with this name. A painted one has the name that a screen reader gives it. */
    protected final Component part(String name) {
        return robot.finder().findByName(name, true);
    }

    /** Waits until a painted part's description, such as the narration's, contains a text. */
    protected final void awaitText(String name, String text) {
        await(
                name + " says: " + text,
                () -> robot.finder().findAll(new NameMatcher(name, true)).stream()
                        .anyMatch(part -> String.valueOf(
                                        part.getAccessibleContext().getAccessibleDescription())
                                .contains(text)));
    }

    protected static <T> T onScreen(Callable<T> query) {
        return GuiActionRunner.execute(query);
    }
}
