package org.plyscope.ui.edit;

import java.util.List;
import org.plyscope.draw.Node;
import org.plyscope.ui.kit.Command;
import org.plyscope.ui.kit.NodeActions;
import org.plyscope.ui.kit.Shell;
import org.plyscope.ui.model.Workbench;

/** The Edit menu, and what can be done to a node on the canvas. */
public final class Editing implements NodeActions {
    private final List<List<Command>> commands;
    private final Command edit = new Command("Edit the position…", () -> {});

    public Editing(Shell shell) {
        Workbench bench = shell.bench();
        commands = List.of(
                List.of(
                        new Command("Undo", bench::undo).when(bench::canUndo).keys("menu Z"),
                        new Command("Redo", bench::redo).when(bench::canRedo).keys("menu Y", "menu shift Z")),
                List.of(edit));
    }

    public Command editCommand() {
        return edit;
    }

    public List<List<Command>> commands() {
        return commands;
    }

    @Override
    public List<List<Command>> commandsFor(Node node) {
        return List.of();
    }

    @Override
    public void doubleClicked(Node node) {}
}
