package org.plyscope.desktop;

import com.formdev.flatlaf.util.SystemInfo;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Frame;
import java.awt.GraphicsEnvironment;
import java.awt.KeyboardFocusManager;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.Timer;
import javax.swing.WindowConstants;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.model.Autosave;
import org.plyscope.app.model.SaveFile;
import org.plyscope.app.model.Settings;
import org.plyscope.app.model.Work;
import org.plyscope.app.model.WorkStorage;
import org.plyscope.app.model.Workbench;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.desktop.edit.Editing;
import org.plyscope.desktop.files.FileCommands;
import org.plyscope.desktop.files.RulesRun;
import org.plyscope.desktop.kit.DesktopShell;
import org.plyscope.desktop.kit.Keys;
import org.plyscope.desktop.kit.NoticeBar;
import org.plyscope.desktop.kit.Writes;
import org.plyscope.desktop.watch.WatchMode;
import org.plyscope.teach.practice.SavedPractice;
import org.plyscope.text.Printable;

/** The window: the menus, a toolbar with the switch between the modes, a bar for notices, and the mode in front. */
public final class MainWindow implements DesktopShell {
    private static final Dimension SIZE = new Dimension(1440, 900);

    private static final int AFTER_OPENING_MILLIS = 200;

    private final JFrame frame = new JFrame();
    private final FullScreen fullScreen = new FullScreen(frame);
    private final Workbench bench;
    private final Settings settings;
    private final Writes writes;
    private final FileCommands files;
    private final Editing editing;
    private final Autosave autosave;
    private final Timer keeping;
    private final WatchMode watch;
    private final Modes modes;
    private boolean fillsScreen;
    private final List<Window> dialogsAside = new ArrayList<>();

    public MainWindow(Workbench bench, Settings settings, WorkStorage storage) {
        this.bench = bench;
        this.settings = settings;
        this.editing = new Editing(this);
        this.writes = new Writes(bench.threads());
        this.watch = new WatchMode(this, editing.editCommand(), editing.nodeActions());
        this.modes = new Modes(this, watch);
        this.files = new FileCommands(this, modes::front);
        this.autosave = new Autosave(this, storage);
        this.keeping = new Timer(Autosave.MILLIS_BETWEEN_LOOKS, tick -> autosave.keep());
        Menus menus = new Menus(this, files, editing, watch, modes);

        JPanel top = new JPanel(new MigLayout("insets 5 12 5 12, fillx", "[grow, fill][]"));
        top.add(modes.toolbar(), "wmin 0");
        top.add(modes.switcher());
        JPanel content = new JPanel(new MigLayout("insets 0, gap 0, fill, flowy, hidemode 3", "[grow, fill]"));
        content.add(top, "wmin 0");
        JSeparator line = new JSeparator();
        content.add(line, "h pref!");
        content.add(new NoticeBar("Notice", bench), "wmin 0");
        content.add(new NoticeBar("Export", writes), "wmin 0");
        content.add(new NoticeBar("Kept work", autosave), "wmin 0");
        content.add(modes.content(), "push, grow, wmin 0, hmin 0");
        frame.setContentPane(content);
        frame.setJMenuBar(menus.bar());

        listen(new Keys(frame, menus::keyed));
        bench.changed().listen(this::retitle);
        bench.changed().listen(() -> fillScreen(bench.presentation().isLecture(), top, line, frame.getJMenuBar()));
        // A notice is about the mode that it came up in.
        modes.switched().listen(() -> bench.tell(null));
        modes.switched().listen(this::putDialogsAside);
        retitle();
    }

    void showRules(Lesson lesson, RulesRun run) {
        files.rules().show(lesson, run);
    }

    /** Shows the window, as large as the design likes or the screen allows. */
    void show() {
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        Dimension size = UIScale.scale(SIZE);
        frame.setMinimumSize(new Dimension(Math.min(screen.width, 960), Math.min(screen.height, 600)));
        frame.setSize(Math.min(screen.width, size.width), Math.min(screen.height, size.height));
        frame.setLocationRelativeTo(null);
        if (screen.width <= size.width || screen.height <= size.height) {
            frame.setExtendedState(Frame.MAXIMIZED_BOTH);
        }
        frame.setVisible(true);
        keeping.start();
        modes.front().shown();
    }

    @Override
    public Workbench bench() {
        return bench;
    }

    @Override
    public Settings settings() {
        return settings;
    }

    @Override
    public JFrame frame() {
        return frame;
    }

    @Override
    public Writes writes() {
        return writes;
    }

    @Override
    public void dropEditsFor(Runnable action) {
        files.dropEditsFor(action);
    }

    @Override
    public void dropWorkFor(Supplier<List<Work>> atStake, Runnable action) {
        files.dropWorkFor(atStake, action);
    }

    @Override
    public boolean mayDropDraft() {
        return editing.mayDropDraft();
    }

    @Override
    public List<Work> unsaved() {
        return modes.unsaved();
    }

    @Override
    public String typedText() {
        return editing.typedText();
    }

    @Override
    public void goOnTyping(String text) {
        editing.goOnTyping(text);
    }

    @Override
    public void practise(SavedPractice answers, SaveFile file, Runnable ready) {
        modes.practise(answers, file, ready);
    }

    Autosave autosave() {
        return autosave;
    }

    void open(Path file) {
        files.open(file);
    }

    /** Closes the window unless that would lose work that the user wants, and then tells whether it did. */
    void quit(Consumer<Boolean> outcome) {
        files.askToQuit(mayEnd -> {
            if (mayEnd) {
                autosave.end();
                frame.dispose();
            }
            outcome.accept(mayEnd);
        });
    }

    @Override
    public boolean isWatching() {
        // The modes ask while they are being made, and the first of them is Watch.
        return modes == null || modes.isWatching();
    }

    @Override
    public void showWatch() {
        modes.showWatch();
    }

    @Override
    public void dock(@Nullable JComponent panel) {
        watch.dock(panel);
    }

    /** The lecture view has the screen that the window is on, without the bars. */
    private void fillScreen(boolean fills, JComponent... bars) {
        if (fills != fillsScreen) {
            fillsScreen = fills;
            Stream.of(bars).forEach(bar -> bar.setVisible(!fills));
            if (frame.isShowing()) {
                fullScreen.set(fills);
            }
            modes.front().shown();
        }
    }

    private void listen(Keys keys) {
        KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(keys);
        frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowOpened(WindowEvent event) {
                // Neither shows in the window, so neither need delay its first picture.
                Timer later = new Timer(AFTER_OPENING_MILLIS, tick -> {
                    frame.setTransferHandler(files.dropTarget());
                    frame.setIconImages(Logo.images());
                    if (SystemInfo.isMacOS) {
                        MacDesktop.showIcon();
                    }
                });
                later.setRepeats(false);
                later.start();
            }

            @Override
            public void windowClosing(WindowEvent event) {
                quit(hasClosed -> {});
            }

            @Override
            public void windowClosed(WindowEvent event) {
                // A window that has only lost or regained its frame is open again by now.
                if (frame.isDisplayable()) {
                    return;
                }
                KeyboardFocusManager.getCurrentKeyboardFocusManager().removeKeyEventDispatcher(keys);
                keeping.stop();
                bench.worker().cancel();
                modes.front().hidden();
            }
        });
    }

    /** The scoreboard belongs to Watch. Over another mode it would hide that, and take its keys. */
    private void putDialogsAside() {
        if (isWatching()) {
            dialogsAside.stream().filter(Window::isDisplayable).forEach(dialog -> dialog.setVisible(true));
            dialogsAside.clear();
        } else {
            Arrays.stream(frame.getOwnedWindows())
                    .filter(owned -> owned instanceof JDialog && owned.isVisible())
                    .forEach(dialogsAside::add);
            dialogsAside.forEach(dialog -> dialog.setVisible(false));
        }
    }

    @Override
    public void retitle() {
        String title = (modes.unsaved().isEmpty() ? "" : "* ")
                + Printable.of(isWatching() ? bench.document().name() : modes.title()) + " – Plyscope";
        if (!title.equals(frame.getTitle())) {
            frame.setTitle(title);
        }
    }
}
