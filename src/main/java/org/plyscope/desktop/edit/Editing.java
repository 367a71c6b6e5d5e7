package org.plyscope.desktop.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.edit.DerivedLessons;
import org.plyscope.app.edit.Draft;
import org.plyscope.app.edit.Edits;
import org.plyscope.app.edit.tree.NodeCommands;
import org.plyscope.app.edit.tree.TreeDraft;
import org.plyscope.app.edit.tree.TreeEdits;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.Workbench;
import org.plyscope.app.watch.NodeActions;
import org.plyscope.catalog.Games;
import org.plyscope.desktop.edit.tree.RandomTreeForm;
import org.plyscope.desktop.kit.DesktopShell;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Position;
import org.plyscope.view.draw.model.Node;

/** The Edit menu, and the editor. */
public final class Editing {
    private final DesktopShell shell;
    private final Workbench bench;
    private final Edits edits;

    private final NodeCommands nodes;
    private final RandomTreeForm randomTrees;
    private final Command edit;
    private @Nullable Editor editor;

    public Editing(DesktopShell shell) {
        this.shell = shell;
        this.bench = shell.bench();
        this.edits = new Edits(bench);

        this.nodes = new NodeCommands(shell, new TreeEdits(edits));
        this.randomTrees = new RandomTreeForm(shell);
        this.edit = new Command("Edit the position…", this::showEditor)
                .tip("Change the board or the tree, its title and its note")
                .keys("menu E");
        bench.changed().listen(() -> openEditor().ifPresent(Editor::follow));
    }

    public NodeActions nodeActions() {
        return nodes;
    }

    public Command editCommand() {
        return edit;
    }

    /** The Edit menu, in groups. Its last commands act on the current node. */
    public List<List<Command>> commands() {
        Node current = bench.playhead().leading().current();
        return List.of(
                history(),
                List.of(
                        edit,
                        Command.menu("New", () -> List.of(starts())),
                        Command.menu("This node", () -> nodes.at(current.path()))));
    }

    /** Asks about text in the editor that is no tree yet, if there is any, and returns whether it may be dropped. */
    public boolean mayDropDraft() {
        return openEditor().map(Editor::mayDropDraft).orElse(true);
    }

    /** The text of a tree in the editor, while that is no edit yet; else nothing. */
    public String typedText() {
        return treeDraft().filter(Draft::isAhead).map(Draft::value).orElse("");
    }

    /** Opens the editor on a tree's text. If a board is open, a tree takes its place. */
    public void goOnTyping(String text) {
        if (bench.lesson().position() instanceof BoardGame) {
            bench.visit(DerivedLessons.fresh(DerivedLessons.firstTree(), bench.lesson()));
        }
        showEditor();
        treeDraft().ifPresent(draft -> draft.change(text));
    }

    private Optional<TreeDraft> treeDraft() {
        return draft(TreeDraft.class::isInstance).map(TreeDraft.class::cast);
    }

    private List<Command> history() {
        return List.of(
                new Command("Undo", () -> draft(Draft::isAhead).ifPresentOrElse(Draft::undo, bench::undo))
                        .when(() -> draft(Draft::isAhead).isPresent() || bench.canUndo())
                        .tip("Take back the last edit")
                        .keys("menu Z"),
                new Command("Redo", () -> draft(Draft::canRedo).ifPresentOrElse(Draft::redo, bench::redo))
                        .when(() -> draft(Draft::canRedo).isPresent()
                                || (bench.canRedo() && draft(Draft::isAhead).isEmpty()))
                        .tip("Bring back what Undo took")
                        .keys("menu Y", "menu shift Z"));
    }

    private List<Command> starts() {
        List<Command> starts = new ArrayList<>();
        starts.add(start("New tree", DerivedLessons::firstTree).keys("menu N"));
        Games.boards()
                .forEach(game -> game.blank().ifPresent(blank -> starts.add(start(blank.title(), blank::position))));
        starts.add(new Command("Random tree…", randomTrees::ask).keys("menu shift N"));
        return starts;
    }

    private Command start(String name, Supplier<Position> position) {
        return new Command(
                name,
                () -> shell.dropEditsFor(() -> {
                    bench.open(DerivedLessons.fresh(position.get(), bench.lesson()));
                    showEditor();
                }));
    }

    private void showEditor() {
        shell.showWatch();
        Editor shown = openEditor().orElseGet(() -> new Editor(shell, edits, nodes::swapPlayers, history()));
        editor = shown;
        shown.show();
    }

    private Optional<Editor> openEditor() {
        return Optional.ofNullable(editor).filter(Editor::isOpen);
    }

    private Optional<Draft<?>> draft(Predicate<Draft<?>> test) {
        return openEditor().flatMap(open -> open.drafts().stream().filter(test).findFirst());
    }
}
