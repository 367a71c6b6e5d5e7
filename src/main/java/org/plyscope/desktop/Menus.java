package org.plyscope.desktop;

import java.awt.event.KeyEvent;
import java.awt.event.WindowEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JPopupMenu;
import javax.swing.KeyStroke;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.Settings;
import org.plyscope.app.watch.SymbolKey;
import org.plyscope.desktop.edit.Editing;
import org.plyscope.desktop.figures.FigureCommands;
import org.plyscope.desktop.files.FileCommands;
import org.plyscope.desktop.kit.DesktopShell;
import org.plyscope.desktop.kit.Theme;
import org.plyscope.desktop.kit.Widgets;
import org.plyscope.desktop.watch.WatchMode;

/** The menu bar. Every command is in it, and its keys are those of the commands. A menu is filled as it opens. */
record Menus(DesktopShell shell, FileCommands files, Editing editing, WatchMode watch, Modes modes) {

    JMenuBar bar() {
        JMenuBar bar = new JMenuBar() {
            /** The items only show their keys. Were they to act on them too, typing in a text field would run commands. */
            @Override
            protected boolean processKeyBinding(KeyStroke stroke, KeyEvent event, int condition, boolean pressed) {
                return (event.isAltDown() || event.getKeyCode() == KeyEvent.VK_F10)
                        && super.processKeyBinding(stroke, event, condition, pressed);
            }
        };
        add(bar, "File", this::fillFile);
        JMenu edit = add(bar, "Edit", menu -> editing.commands().forEach(group -> Widgets.addGroup(menu, group)));
        JMenu mode = add(
                bar, modes.title(), menu -> modes.front().commands().forEach(group -> Widgets.addGroup(menu, group)));
        modes.switched().listen(() -> {
            edit.setEnabled(modes.isWatching());
            mode.setText(modes.title());
            mode.setMnemonic(modes.title().charAt(0));
        });
        add(
                bar,
                "View",
                menu -> Stream.of(List.of(modes.switches()), treeViews(), List.of(List.of(darkTheme())))
                        .flatMap(List::stream)
                        .forEach(group -> Widgets.addGroup(menu, group)));
        add(bar, "Teach", menu -> Widgets.addGroups(menu, teaching()));
        add(bar, "Help", menu -> Widgets.addGroup(menu, help()));
        return bar;
    }

    /** The commands whose keys work now. Of two with one key, the first that is possible wins. */
    List<Command> keyed() {
        List<List<Command>> groups = new ArrayList<>(modes.front().commands());
        groups.addAll(modes.isWatching() ? editing.commands() : List.of());
        groups.addAll(treeViews());
        groups.addAll(List.of(files.opening(), files.saving(), modes.switches(), help(), List.of(darkTheme(), quit())));
        groups.addAll(teaching());
        groups.add(0, modes.isWatching() ? watch.commands.unlisted() : List.of());
        if (cancel().isPossible()) {
            groups.add(0, List.of(cancel()));
        }
        return Command.allIn(groups);
    }

    private List<List<Command>> treeViews() {
        return modes.isWatching() ? watch.viewCommands() : List.of();
    }

    private void fillFile(JPopupMenu menu) {
        Widgets.addGroup(menu, files.opening());
        JMenu recent = Widgets.menu("Open recent", list -> Widgets.addGroup(list, files.recent()));
        recent.setEnabled(!files.recent().isEmpty());
        menu.add(recent, 1);
        List.of(files.saving(), stop().isPossible() ? List.of(stop()) : List.<Command>of(), List.of(quit()))
                .forEach(group -> Widgets.addGroup(menu, group));
    }

    /** All that is for a lecturer alone. */
    private List<List<Command>> teaching() {
        Settings settings = shell.settings();
        Command largeText = new Command(
                        "Large text", () -> restyle(() -> settings.setLargeText(!settings.hasLargeText())))
                .ticked(settings::hasLargeText)
                .keys("menu L");
        return List.of(
                modes.isWatching() ? List.of(watch.commands.lecture, largeText) : List.of(largeText),
                new FigureCommands(shell).commands());
    }

    private Command darkTheme() {
        Settings settings = shell.settings();
        return new Command("Dark theme", () -> restyle(() -> settings.setDark(!settings.isDark())))
                .ticked(settings::isDark)
                .keys("menu D");
    }

    private List<Command> help() {
        return List.of(new Command(SymbolKey.TITLE, () -> Help.show(shell)).keys("F1"), watch.commands.lesson.start);
    }

    private Command quit() {
        return new Command(
                        "Quit",
                        () -> shell.frame().dispatchEvent(new WindowEvent(shell.frame(), WindowEvent.WINDOW_CLOSING)))
                .keys("menu Q");
    }

    private Command cancel() {
        return new Command("Cancel the search", shell.bench()::cancel)
                .when(shell.bench().worker()::isBusy)
                .keys("ESCAPE");
    }

    private Command stop() {
        return new Command("Cancel the export", shell.writes()::cancel).when(shell.writes()::isBusy);
    }

    private void restyle(Runnable change) {
        change.run();
        Theme.apply(shell.settings());
        shell.bench().changed().fire();
    }

    private static JMenu add(JMenuBar bar, String title, Consumer<JPopupMenu> filler) {
        JMenu menu = Widgets.menu(title, filler);
        menu.setMnemonic(title.charAt(0));
        return bar.add(menu);
    }
}
