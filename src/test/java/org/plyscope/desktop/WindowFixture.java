package org.plyscope.desktop;

import com.formdev.flatlaf.FlatSystemProperties;
import com.formdev.flatlaf.util.SystemInfo;
import java.awt.Component;
import java.awt.EventQueue;
import java.awt.KeyEventDispatcher;
import java.awt.KeyboardFocusManager;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import javax.swing.JOptionPane;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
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
import org.assertj.swing.format.Formatting;
import org.assertj.swing.timing.Condition;
import org.assertj.swing.timing.Pause;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.plyscope.Needs;
import org.plyscope.app.model.Settings;
import org.plyscope.app.model.Threads;
import org.plyscope.app.model.Workbench;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.desktop.kit.Theme;
import org.plyscope.io.FolderStorage;
import org.plyscope.jvm.DeepStack;
import org.plyscope.search.Budget;

/** The real window on sample 1, with settings of its own, for tests that press keys and click. */
public abstract class WindowFixture {
    private static final long PATIENCE_MILLIS = 30_000;
    private static final Set<Integer> MODIFIERS = Set.of(KeyEvent.VK_CONTROL, KeyEvent.VK_META, KeyEvent.VK_SHIFT);

    protected Robot robot;
    protected FrameFixture window;
    protected Workbench bench;
    protected MainWindow main;

    @TempDir
    protected Path home;

    private final AtomicInteger keysArrived = new AtomicInteger();
    private final KeyEventDispatcher keyCounter = event -> {
        if (event.getID() == KeyEvent.KEY_PRESSED && !MODIFIERS.contains(event.getKeyCode())) {
            keysArrived.incrementAndGet();
        }
        return false;
    };

    /** The tests run in two processes, and only one window can have the keyboard. */
    private FileChannel displayLock;

    @BeforeEach
    final void openWindow() throws IOException {
        Needs.display();
        displayLock = FileChannel.open(
                Files.createDirectories(Path.of("target")).resolve("display.lock"),
                StandardOpenOption.CREATE,
                StandardOpenOption.WRITE);
        displayLock.lock();
        // The robot finds only Swing's own dialogs.
        System.setProperty(FlatSystemProperties.USE_SYSTEM_FILE_CHOOSER, "false");
        robot = BasicRobot.robotWithNewAwtHierarchy();
        robot.settings().delayBetweenEvents(10);
        // Before the window's own dispatcher, which keeps the keys of commands to itself.
        keyboard().addKeyEventDispatcher(keyCounter);
        main = onScreen(() -> {
            Settings settings = new Settings(new FolderStorage(home));
            Theme.apply(settings);
            LessonReplay first = LessonReplay.record(Examples.load("sample-1"), null, new Budget());
            MainWindow opened = new MainWindow(
                    new Workbench(new Threads(DeepStack::start, EventQueue::invokeLater), first),
                    settings,
                    new FolderStorage(home));
            opened.show();
            return opened;
        });
        bench = main.bench();
        window = new FrameFixture(robot, main.frame());
        await("the window has the focus", () -> main.frame().getFocusOwner() != null);
    }

    @AfterEach
    final void closeWindow() throws IOException {
        if (main != null) {
            // Else work might still be written into the home folder while that is deleted.
            GuiActionRunner.execute(() -> main.autosave().end());
        }
        if (robot != null) {
            keyboard().removeKeyEventDispatcher(keyCounter);
            robot.cleanUp();
        }
        if (displayLock != null) {
            displayLock.close();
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
        send(key, () -> {
            Arrays.stream(modifiers).forEach(robot::pressKey);
            robot.pressAndReleaseKeys(stroke.getKeyCode());
            Arrays.stream(modifiers).forEach(robot::releaseKey);
        });
    }

    /** Types a text, in which a line break is Enter. */
    protected final void type(String text) {
        text.chars().forEach(letter -> send(Character.toString(letter), () -> robot.type((char) letter)));
    }

    /**
     * Sends one key, and waits until it has arrived. AWT orders keys and changes of the focus by the millisecond in which it
     * read them, so after a short stall a key that was sent early would go to the field that Enter has just left.
     */
    private void send(String key, Runnable strike) {
        await("a window takes keys", () -> keyboard().getFocusOwner() != null);
        int before = keysArrived.get();
        strike.run();
        await("the key " + key + " has arrived", () -> keysArrived.get() > before);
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
        awaitInFront(pane.target());
        pane.buttonWithText(button).click();
        await("the question is gone", () -> !pane.target().isShowing());
    }

    protected final void choose(Path file) {
        JFileChooserFixture chooser = fileChooser();
        chooser.fileNameTextBox().setText(file.toString());
        chooser.approve();
    }

    protected final JFileChooserFixture fileChooser() {
        JFileChooserFixture chooser = JFileChooserFinder.findFileChooser()
                .withTimeout(PATIENCE_MILLIS)
                .using(robot);
        awaitInFront(chooser.target());
        return chooser;
    }

    /** Waits until a condition, which is read on the event thread, holds; and fails if it never does. */
    protected final void await(String what, BooleanSupplier holds) {
        Pause.pause(
                new Condition(what) {
                    @Override
                    public boolean test() {
                        return onScreen(holds::getAsBoolean);
                    }

                    @Override
                    protected String descriptionAddendum() {
                        return ", with the focus on "
                                + onScreen(() -> Formatting.format(keyboard().getFocusOwner()));
                    }
                },
                PATIENCE_MILLIS);
    }

    protected final void awaitFocus(String name) {
        await(name + " has the focus", () -> {
            Component owner = keyboard().getFocusOwner();
            return owner != null && name.equals(owner.getName());
        });
    }

    /** A dialog counts as showing before the window manager has placed it, and until then a click would miss. */
    protected final void awaitInFront(Component dialogOrPart) {
        await(
                "the dialog is in front",
                () -> SwingUtilities.getRoot(dialogOrPart) instanceof Window dialog && dialog.isFocused());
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

    private static KeyboardFocusManager keyboard() {
        return KeyboardFocusManager.getCurrentKeyboardFocusManager();
    }

    protected static <T> T onScreen(Callable<T> query) {
        return GuiActionRunner.execute(query);
    }
}
