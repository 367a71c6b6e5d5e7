package org.plyscope.web;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.plyscope.app.canvas.TreeController;
import org.plyscope.app.edit.Edits;
import org.plyscope.app.edit.tree.TreeDraft;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.SaveFile;
import org.plyscope.app.model.Settings;
import org.plyscope.app.model.Shell;
import org.plyscope.app.model.Storage;
import org.plyscope.app.model.Threads;
import org.plyscope.app.model.Work;
import org.plyscope.app.model.Workbench;
import org.plyscope.app.practice.Practice;
import org.plyscope.app.watch.NodeActions;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.search.Budget;
import org.plyscope.teach.practice.SavedPractice;
import org.plyscope.teach.whatif.Trial;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.geom.Point;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.geom.Shape;
import org.plyscope.view.pen.Colour;
import org.plyscope.view.pen.Palette;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.Surface;
import org.plyscope.view.pen.Typeface;

/** A shell with no screen, thread or file. All its work is done at once, and its storage is a map. */
final class UnseenShell implements Shell, Storage, NodeActions {
    private static final String OWN_NAME = "work";

    private final Map<String, String> stored;
    private final Workbench bench = new Workbench(
            new Threads(Runnable::run, Runnable::run),
            LessonReplay.record(Examples.load("textbook"), null, new Budget()));
    private final Practice practice = new Practice(bench, () -> 1);
    private final TreeDraft draft = new TreeDraft(new Edits(bench));
    private final Settings settings;
    private boolean hasAdopted;

    UnseenShell(Map<String, String> stored) {
        this.stored = stored;
        this.settings = new Settings(this);
        settings.setLargeText(true);
    }

    /** Paints a tree, zooms it and clicks on it. What is painted depends on the fonts, so only a fault would show. */
    static void handle(TreeController tree) {
        Point middle = new Point(640, 60);
        tree.resize(1280, 720);
        tree.paint(new Pen(new Blank(), Palette.named("light")), false);
        tree.zoom(2);
        tree.hover(middle);
        tree.tip(middle);
        tree.menu(middle);
        tree.press(middle);
        tree.release(1);
    }

    /** The shell that starts after this one has crashed. */
    UnseenShell successor() {
        return new UnseenShell(stored);
    }

    Practice practice() {
        return practice;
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
    public void dropEditsFor(Runnable action) {
        action.run();
    }

    @Override
    public void dropWorkFor(Supplier<List<Work>> atStake, Runnable action) {
        action.run();
    }

    @Override
    public boolean mayDropDraft() {
        return true;
    }

    @Override
    public List<Work> unsaved() {
        return Stream.concat(bench.unsaved().stream(), practice.unsaved().stream())
                .toList();
    }

    @Override
    public String typedText() {
        return draft.isAhead() ? draft.value() : "";
    }

    @Override
    public void goOnTyping(String text) {
        draft.change(text);
    }

    @Override
    public void practise(SavedPractice answers, SaveFile file, Runnable ready) {
        practice.resume(answers, file, ready);
    }

    @Override
    public boolean isWatching() {
        return true;
    }

    @Override
    public void showWatch() {}

    @Override
    public String read(String name) {
        return stored.getOrDefault(name, "");
    }

    @Override
    public void change(String name, UnaryOperator<String> change) {
        write(name, change.apply(read(name)));
    }

    @Override
    public void write(String name, String text) {
        stored.put(name, text);
    }

    @Override
    public String claim() {
        return OWN_NAME + stored.size();
    }

    @Override
    public Optional<String> adopt() {
        Optional<String> left = stored.keySet().stream()
                .filter(name -> !hasAdopted && name.startsWith(OWN_NAME))
                .findFirst();
        hasAdopted = true;
        return left;
    }

    @Override
    public void release() {}

    @Override
    public List<List<Command>> commandsFor(Node node) {
        return List.of();
    }

    @Override
    public void doubleClicked(Node node) {}

    @Override
    public void keep(Trial trial) {}

    private static final class Blank implements Surface {
        @Override
        public void fill(Shape shape, Colour colour) {}

        @Override
        public void stroke(Shape shape, Colour colour, double width, boolean isDashed) {}

        @Override
        public void text(String text, double x, double y, Typeface face, double size, Colour colour) {}

        @Override
        public double scale() {
            return 1;
        }

        @Override
        public void at(double x, double y, double scale, Runnable painting) {
            painting.run();
        }

        @Override
        public void clipped(Rect area, Runnable painting) {
            painting.run();
        }

        @Override
        public void translucent(double opacity, Runnable painting) {
            painting.run();
        }
    }
}
