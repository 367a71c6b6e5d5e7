package org.plyscope.desktop.edit;

import java.awt.EventQueue;
import java.util.List;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import net.miginfocom.swing.MigLayout;
import org.plyscope.app.edit.Draft;
import org.plyscope.app.edit.Edits;
import org.plyscope.app.edit.TitleDraft;
import org.plyscope.app.edit.board.BoardDraft;
import org.plyscope.app.edit.tree.TreeDraft;
import org.plyscope.app.model.Command;
import org.plyscope.desktop.edit.board.BoardPage;
import org.plyscope.desktop.edit.page.Page;
import org.plyscope.desktop.edit.tree.TreePage;
import org.plyscope.desktop.kit.CommandAction;
import org.plyscope.desktop.kit.DesktopShell;
import org.plyscope.desktop.kit.Keys;
import org.plyscope.desktop.kit.Widgets;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Position;

/** Edits the open position, in the side panel's place. It changes its page with the game. */
final class Editor {

    private final DesktopShell shell;
    private final Edits edits;
    private final Runnable swapPlayers;
    private final List<Command> history;
    private final JPanel panel = new JPanel(new MigLayout("insets 2 10 8 10, fill, wrap 1", "[grow, fill]"));
    private final JTabbedPane tabs = new JTabbedPane();
    private final TitleDraft words;
    private final TitlePage wordsPage;
    private Page page;
    private boolean isOpen = true;

    /** The history's commands are undo and redo. */
    Editor(DesktopShell shell, Edits edits, Runnable swapPlayers, List<Command> history) {
        this.shell = shell;
        this.edits = edits;
        this.swapPlayers = swapPlayers;
        this.history = history;

        words = new TitleDraft(shell.bench());
        wordsPage = new TitlePage(words);
        words.changed().listen(this::refreshSoon);
        page = newPage();
        tabs.addTab(page.title(), page.component());
        tabs.addTab("Title and note", wordsPage.component());

        Command done = new Command("Done", this::close)
                .tip("Close the editor; the edits stay")
                .keys("ESCAPE");
        panel.setName("Editor");
        panel.add(tabs, "push, grow, wmin 0, hmin 0");
        panel.add(Widgets.button(history.get(0)), "split 3, growx 0");
        panel.add(Widgets.button(history.get(1)), "growx 0");
        panel.add(Widgets.button(done), "gapleft push, growx 0");
        new CommandAction(done).bindIn(panel);
        Keys.leavePlainKeysTo(panel);
        refresh();
    }

    void show() {
        shell.bench().presentation().setLecture(false);
        shell.dock(panel);
        refresh();
        tabs.setSelectedIndex(0);
        page.firstControl().requestFocusInWindow();
    }

    /** It stays open, with its text, while another mode hides it. */
    boolean isOpen() {
        return isOpen;
    }

    List<Draft<?>> drafts() {
        return List.of(words, page.draft());
    }

    /** Catches up with the workbench. */
    void follow() {
        drafts().forEach(Draft::follow);
        refreshSoon();
    }

    /** Makes edits of what was just typed, asks about text that is no tree yet, and returns whether it may go. */
    boolean mayDropDraft() {
        words.submit();
        if (!(page.draft() instanceof TreeDraft tree)) {
            return true;
        }
        tree.settle();
        if (tree.isAhead() && !tree.value().isBlank()) {
            String why = tree.problem().isEmpty() ? "It is still being read." : tree.problem();
            String question = "The text in the editor is no tree yet, and would be lost.\n" + why;
            if (shell.ask("Unfinished tree", question, "Keep editing", "Discard the text") != 1) {
                show();
                return false;
            }
        }
        if (tree.isAhead()) {
            tree.revert();
        }
        return true;
    }

    private void close() {
        if (mayDropDraft()) {
            isOpen = false;
            shell.dock(null);
        }
    }

    private Page newPage() {
        Position position = shell.bench().lesson().position();
        Page made = position instanceof BoardGame board
                ? BoardPage.of(new BoardDraft(edits, board))
                : new TreePage(new TreeDraft(edits), swapPlayers);
        made.draft().changed().listen(this::refreshSoon);
        return made;
    }

    /** A text box cannot be changed while it reports a keystroke. */
    private void refreshSoon() {
        EventQueue.invokeLater(this::refresh);
    }

    private void refresh() {
        if (!page.suits(shell.bench().lesson().position())) {
            page = newPage();
            tabs.setComponentAt(0, page.component());
            tabs.setTitleAt(0, page.title());
            page.firstControl().requestFocusInWindow();
        }
        page.refresh();
        wordsPage.refresh();
        history.forEach(Command::refresh);
    }
}
