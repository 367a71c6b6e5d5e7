package org.plyscope.desktop;

import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Container;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import org.plyscope.app.model.SaveFile;
import org.plyscope.app.model.Settings;
import org.plyscope.app.model.Work;
import org.plyscope.app.model.WorkStorage;
import org.plyscope.app.model.Workbench;
import org.plyscope.desktop.edit.Editing;
import org.plyscope.desktop.kit.DesktopShell;
import org.plyscope.desktop.kit.Mode;
import org.plyscope.desktop.kit.Theme;
import org.plyscope.desktop.kit.Writes;
import org.plyscope.desktop.practice.PracticeMode;
import org.plyscope.desktop.watch.WatchMode;
import org.plyscope.io.FolderStorage;
import org.plyscope.teach.practice.SavedPractice;

/** The modes of the window without a frame, painted into an image: for tests and benchmarks that need no display. */
public class Offscreen implements DesktopShell {
    private final Workbench bench;
    final WorkStorage storage;
    private final Settings settings;
    private final Writes writes;
    private final BufferedImage image;
    private final List<Mode> modes = new ArrayList<>();
    private int front;
    private Editing editing;

    public Offscreen(Workbench bench, Path home, int width, int height) {
        this.bench = bench;
        this.writes = new Writes(bench.threads());
        this.storage = new FolderStorage(home);
        this.settings = new Settings(storage);
        this.image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Theme.apply(settings);
    }

    /** Makes Watch, which is the first mode. */
    public WatchMode watch() {
        editing = new Editing(this);
        return add(new WatchMode(this, editing.editCommand(), editing.nodeActions()));
    }

    public <M extends Mode> M add(M mode) {
        modes.add(mode);
        return mode;
    }

    public int front() {
        return front;
    }

    /** Switches modes as the window does. */
    public void show(int mode) {
        if (mode != front) {
            modes.get(front).hidden();
            front = mode;
            modes.get(front).shown();
        }
    }

    /** Lays a mode's toolbar and content out as the window does. */
    public JComponent page(Mode mode) {
        JPanel page = new JPanel(new BorderLayout());
        page.add(mode.toolbar(), BorderLayout.NORTH);
        page.add(mode.content());
        page.setSize(image.getWidth(), image.getHeight());
        layOut(page);
        return page;
    }

    public BufferedImage paint(JComponent page) {
        Graphics2D graphics = image.createGraphics();
        graphics.setClip(0, 0, image.getWidth(), image.getHeight());
        page.print(graphics);
        graphics.dispose();
        return image;
    }

    public static void layOut(Container container) {
        container.invalidate();
        container.doLayout();
        for (Component child : container.getComponents()) {
            if (child instanceof Container inner) {
                layOut(inner);
            }
        }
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
        return null;
    }

    @Override
    public Writes writes() {
        return writes;
    }

    @Override
    public void dropEditsFor(Runnable action) {
        action.run();
    }

    @Override
    public void dropWorkFor(Supplier<List<Work>> atStake, Runnable action) {
        action.run();
    }

    @Override
    public void retitle() {}

    @Override
    public boolean mayDropDraft() {
        return true;
    }

    @Override
    public List<Work> unsaved() {
        return modes.stream().flatMap(mode -> mode.unsaved().stream()).toList();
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
        ((PracticeMode) modes.get(1)).resume(answers, file, () -> {
            show(1);
            ready.run();
        });
    }

    @Override
    public boolean isWatching() {
        return front == 0;
    }

    @Override
    public void dock(JComponent panel) {
        ((WatchMode) modes.get(0)).dock(panel);
    }

    @Override
    public void showWatch() {
        show(0);
    }
}
