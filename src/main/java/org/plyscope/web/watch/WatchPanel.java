package org.plyscope.web.watch;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.plyscope.app.edit.Edits;
import org.plyscope.app.edit.tree.NodeCommands;
import org.plyscope.app.edit.tree.TreeEdits;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.Shell;
import org.plyscope.app.model.Signal;
import org.plyscope.app.model.Workbench;
import org.plyscope.app.watch.ExamplePick;
import org.plyscope.app.watch.SearchOptions;
import org.plyscope.app.watch.SymbolKey;
import org.plyscope.app.watch.WatchCommands;
import org.plyscope.app.watch.WatchTree;
import org.plyscope.view.draw.model.Node;
import org.plyscope.web.kit.Canvas;
import org.plyscope.web.kit.Controls;
import org.plyscope.web.kit.Dialog;
import org.plyscope.web.kit.Dom;
import org.plyscope.web.kit.Theme;
import org.plyscope.web.kit.TreeCanvas;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.TimerHandler;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;

/** Puts the parts of Watch together. Each part follows the workbench for itself. */
public final class WatchPanel {
    private static final int LEAST_FOR_A_LECTURE = 640;

    private final Shell shell;
    private final Workbench bench;
    private final Theme theme;
    private final WatchCommands commands;
    private final NodeCommands nodes;
    private final OwnTree ownTree;
    private final SearchOptions main;
    private final SearchOptions second;

    public WatchPanel(Shell shell, Theme theme) {
        this.shell = shell;
        this.theme = theme;
        bench = shell.bench();
        Edits edits = new Edits(bench);
        nodes = new NodeCommands(shell, new TreeEdits(edits));
        WatchTree tree = new WatchTree(bench, shell.settings(), nodes);
        tree.leaveCodeOut();
        commands = new WatchCommands(shell, tree, nodes, () -> ScoreboardDialog.open(shell));
        // On a phone, a slide's text would be too small to read.
        commands.lecture.when(
                () -> bench.presentation().isLecture() || Window.current().getInnerWidth() >= LEAST_FOR_A_LECTURE);
        ownTree = new OwnTree(edits, nodes);
        main = new SearchOptions(shell, true);
        second = new SearchOptions(shell, false);

        new NodePopup(tree, nodes, ownTree, new TreeCanvas("tree", theme, tree));
        new Canvas("legend", theme, tree.changed(), tree::paintLegend);
        new SidePanel(shell, theme, ownTree);
        new TransportBar(bench, commands, theme);

        Controls controls = new Controls(bench.changed());
        controls.list("position", new ExamplePick(shell, "Position"));
        controls.button("own", ownTree.toggle);
        controls.button("compare", commands.compare);
        controls.list("second", second);
        controls.button("secondOptions", second.options());
        controls.list("search", main);
        controls.button("options", main.options());
        controls.follow(this::refresh);
    }

    /** What only moves through the search or changes its view. */
    public List<List<Command>> steppingCommands() {
        return Stream.of(commands.steps(), commands.views(), List.of(List.of(commands.ask, commands.lecture, help())))
                .flatMap(List::stream)
                .toList();
    }

    public List<Command> unlisted() {
        return commands.unlisted();
    }

    /** All whose keys work. */
    public List<List<Command>> commands() {
        return Stream.of(
                        List.of(commands.unlisted(), List.of(commands.lecture, help())),
                        commands.groups(),
                        commands.views(),
                        editing())
                .flatMap(List::stream)
                .toList();
    }

    /** The menu has all that a narrow toolbar leaves out. */
    public List<List<Command>> menu() {
        List<Command> searches = new ArrayList<>(List.of(main.asMenu(), main.options()));
        searches.addAll(bench.lesson().with() == null ? List.of() : List.of(second.asMenu(), second.options()));
        return List.of(
                List.of(ownTree.toggle, Command.menu("Edit", this::editing)),
                searches,
                List.of(Command.menu("Go", commands::groups), Command.menu("View", commands::views), commands.lecture),
                List.of(help(), commands.lesson.start));
    }

    private Command help() {
        return new Command(SymbolKey.TITLE, () -> {
                    SymbolKey key = new SymbolKey(bench);
                    Dialog dialog = new Dialog(SymbolKey.TITLE);
                    HTMLElement canvas = Dom.add(dialog.body(), "canvas", "")
                            .withAttr("id", "symbols")
                            .withAttr("role", "img")
                            .withAttr("aria-label", key.description());
                    dialog.open("Close");
                    canvas.getStyle().setProperty("height", key.height(canvas.getClientWidth()) + "px");
                    new Canvas("symbols", theme, new Signal(), key);
                    Dom.byId("dialog").setScrollTop(0);
                })
                .keys("F1");
    }

    private List<List<Command>> editing() {
        Node current = bench.playhead().leading().current();
        List<List<Command>> groups = new ArrayList<>(List.of(List.of(
                new Command("Undo", bench::undo).when(bench::canUndo).keys("menu Z"),
                new Command("Redo", bench::redo).when(bench::canRedo).keys("menu Y", "menu shift Z"))));
        groups.addAll(nodes.at(current.path()));
        return groups;
    }

    private void refresh() {
        Dom.setFlag(Dom.body(), "data-comparing", bench.lesson().with() != null);
        boolean isLecture = bench.presentation().isLecture();
        if (isLecture != Dom.body().hasAttribute("data-lecture")) {
            Dom.setFlag(Dom.body(), "data-lecture", isLecture);
            fillScreen(isLecture, () -> shell.bench().present(false));
        }
    }

    /** A frame may forbid the full screen, and the lecture view then fills the frame. The browser takes Esc for itself. */
    @JSBody(
            params = {"fills", "left"},
            script = "document.onfullscreenchange = function() { if (!document.fullscreenElement) left(); };"
                    + "if (fills && document.fullscreenEnabled) document.documentElement.requestFullscreen().then(null, function() {});"
                    + "if (!fills && document.fullscreenElement) document.exitFullscreen();")
    private static native void fillScreen(boolean fills, TimerHandler left);
}
