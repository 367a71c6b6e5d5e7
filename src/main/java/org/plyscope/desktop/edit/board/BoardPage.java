package org.plyscope.desktop.edit.board;

import java.util.List;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.plyscope.app.edit.Draft;
import org.plyscope.app.edit.board.BoardDraft;
import org.plyscope.app.edit.board.NimSketch;
import org.plyscope.app.edit.board.Sketch;
import org.plyscope.desktop.edit.page.Page;
import org.plyscope.desktop.kit.Choice;
import org.plyscope.desktop.kit.Sentences;
import org.plyscope.desktop.kit.Widgets;
import org.plyscope.game.Mark;
import org.plyscope.game.Position;

/** What the editors of all board games have: a picture, the game's own controls, and the side to move. */
public abstract class BoardPage implements Page {
    final BoardDraft draft;
    private final JPanel panel = new JPanel(new MigLayout("insets 8 0 0 0, fill, wrap 2", "[][grow, fill]"));
    private final Sentences status = Sentences.status();
    private final Choice<Mark> mover;
    private boolean isShowing;

    BoardPage(BoardDraft draft) {
        this.draft = draft;
        this.mover = new Choice<>(
                "To move", "", Mark::name, mark -> draft.change(draft.value().withMover(mark)));
    }

    /** Shows the game's own controls as the draft has them, and returns how to use the picture. */
    abstract String showControls();

    /** Adds the picture, and under it the status and the side to move. The game's own controls follow. */
    final void lay(JComponent picture) {
        panel.add(picture, "span, push, grow, w 0:100, h 60:100");
        panel.add(status, "span, growx, h 58!, wmin 0");
        addRow("To move", "Whose turn it is", mover);
    }

    final void addRow(String name, String tip, JComponent control) {
        panel.add(Widgets.labelFor(control, name, tip));
        panel.add(control, "wmin 0");
    }

    /** Takes a change from a control, unless the control is only being brought up to date. */
    final void change(Supplier<Sketch> sketch) {
        if (!isShowing) {
            draft.change(sketch.get());
        }
    }

    /** Returns the page for the draft's game. */
    public static Page of(BoardDraft draft) {
        return draft.value() instanceof NimSketch ? new NimPage(draft) : new GridPage(draft);
    }

    @Override
    public final String title() {
        return "Board";
    }

    @Override
    public final JPanel component() {
        return panel;
    }

    @Override
    public final Draft<?> draft() {
        return draft;
    }

    @Override
    public final boolean suits(Position position) {
        return draft.value().suits(position);
    }

    @Override
    public final void refresh() {
        isShowing = true;
        String hint = showControls();
        isShowing = false;
        mover.show(List.of(Mark.values()), draft.value().mover());
        status.showStatus(draft.problem().isEmpty() ? "" : "Not searched: " + draft.problem(), hint);
        panel.repaint();
    }
}
