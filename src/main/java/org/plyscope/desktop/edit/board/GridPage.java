package org.plyscope.desktop.edit.board;

import java.util.List;
import javax.swing.JComponent;
import javax.swing.JSpinner;
import org.plyscope.app.edit.board.BoardDraft;
import org.plyscope.app.edit.board.GridSketch;
import org.plyscope.desktop.edit.page.Controls;
import org.plyscope.desktop.kit.Choice;
import org.plyscope.desktop.kit.Widgets;
import org.plyscope.game.ConnectFour;
import org.plyscope.game.TicTacToe;

/** The editor of tic-tac-toe, with its rules, and of Connect Four, with its size. */
final class GridPage extends BoardPage {
    private final GridView view;
    private final Choice<TicTacToe.Rules> rules;
    private final JSpinner columns;
    private final JSpinner rows;

    GridPage(BoardDraft draft) {
        super(draft);
        view = new GridView(draft);
        rules = new Choice<>(
                "Rules",
                "",
                rule -> rule == TicTacToe.Rules.FIRST_LINE ? "The first line wins" : "Fill the board, count lines",
                rule -> change(() -> view.sketch().withRules(rule)));
        columns = Controls.spinner(
                1,
                ConnectFour.MAX_COLUMNS,
                count -> change(() -> view.sketch().resized(count, view.sketch().rows())));
        rows = Controls.spinner(
                1,
                ConnectFour.MAX_ROWS,
                count -> change(() -> view.sketch().resized(view.sketch().columns(), count)));
        lay(view);
        if (view.sketch().hasGravity()) {
            component().add(Widgets.labelFor(columns, "Columns", "The board's width"));
            component().add(columns, "split 3, growx, wmin 0");
            component().add(Widgets.labelFor(rows, "Rows", "The board's height"), "growx 0");
            component().add(rows, "growx, wmin 0");
        } else {
            addRow("Rules", "When the game ends, and how it is scored", rules);
        }
    }

    @Override
    public JComponent firstControl() {
        return view;
    }

    @Override
    String showControls() {
        GridSketch sketch = view.sketch();
        view.refresh();
        columns.setValue(sketch.columns());
        rows.setValue(sketch.rows());
        TicTacToe.Rules chosen = sketch.rules();
        if (chosen == null) {
            return "Click a column to drop a disc, or a disc to remove it; right-click for the other side. Keys: arrows, X, O, Delete.";
        }
        rules.show(List.of(TicTacToe.Rules.values()), chosen);
        return "Click a cell for X, again for O, and again to empty it. Keys: arrows, X, O, Delete.";
    }
}
