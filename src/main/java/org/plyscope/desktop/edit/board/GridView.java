package org.plyscope.desktop.edit.board;

import java.awt.Cursor;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.List;
import javax.swing.SwingUtilities;
import org.plyscope.app.edit.board.BoardDraft;
import org.plyscope.app.edit.board.GridSketch;
import org.plyscope.app.edit.board.Sketch;
import org.plyscope.desktop.kit.Painted;
import org.plyscope.desktop.kit.Widgets;
import org.plyscope.game.BoardGame;
import org.plyscope.game.ConnectFour;
import org.plyscope.game.TicTacToe;
import org.plyscope.view.geom.Point;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.look.CellGrid;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;

/** A board of tic-tac-toe or Connect Four whose cells are set by mouse or keys. */
final class GridView extends Painted {
    private static final double MARGIN = 4;

    private final BoardDraft draft;
    private int column;
    private int row;

    GridView(BoardDraft draft) {
        super("Board to edit");
        this.draft = draft;
        setOpaque(false);
        setFocusable(true);
        setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        Widgets.onPress(this, event -> {
            requestFocusInWindow();
            click(pointOf(event), SwingUtilities.isRightMouseButton(event) || event.isPopupTrigger());
        });
        addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                if (!event.isControlDown() && !event.isMetaDown() && !event.isAltDown()) {
                    press(event.getKeyCode());
                }
            }
        });
        Widgets.onFocus(this, event -> repaint());
    }

    GridSketch sketch() {
        return (GridSketch) draft.value();
    }

    void refresh() {
        moveTo(column, row);
    }

    @Override
    protected void paint(Pen pen, double width, double height) {
        GridSketch sketch = sketch();
        Rect area = cells().bounds();
        pen.fill(Pen.rounded(area.grown(MARGIN), 6), Ink.CARD);
        if (sketch.isPossible()) {
            paintBoard(pen, sketch.board(), area);
        } else {
            paintBoard(pen, sketch.cleared().board(), area);
            for (int i = 0; i < sketch.columns() * sketch.rows(); i++) {
                paintAlone(pen, i % sketch.columns(), i / sketch.columns());
            }
        }
        if (isFocusOwner()) {
            pen.outline(cells().cell(column, row).grown(-0.04 * cells().size()), Ink.PATH, 2);
        }
    }

    /** An impossible board has no picture, so each mark is cut out of the picture of a board that holds only it. */
    private void paintAlone(Pen pen, int x, int y) {
        String mark = String.valueOf(sketch().at(x, y));
        Rect cell = cells().cell(x, y);
        boolean isDisc = sketch().hasGravity();
        BoardGame alone = isDisc ? ConnectFour.of(List.of(mark), null) : TicTacToe.of("...." + mark + "....");
        Rect cut = cell.grown(-0.07 * cell.width());
        Rect inCut = new Rect(cell.x() - cut.x(), cell.y() - cut.y(), cell.width(), cell.height());
        pen.within(cut, () -> paintBoard(pen, alone, isDisc ? inCut : inCut.grown(cell.width())));
    }

    private void paintBoard(Pen pen, BoardGame board, Rect area) {
        Sketch.picture(board.withMax(draft.max())).paint(pen, area);
    }

    private void click(Point point, boolean isRight) {
        CellGrid cells = cells();
        if (cells.bounds().contains(point)) {
            moveTo(cells.columnAt(point), cells.rowAt(point));
            draft.change(isRight ? sketch().rightClicked(column, row) : sketch().clicked(column, row));
        }
    }

    private void press(int key) {
        switch (key) {
            case KeyEvent.VK_LEFT -> moveTo(column - 1, row);
            case KeyEvent.VK_RIGHT -> moveTo(column + 1, row);
            case KeyEvent.VK_UP -> moveTo(column, row - 1);
            case KeyEvent.VK_DOWN -> moveTo(column, row + 1);
            case KeyEvent.VK_SPACE, KeyEvent.VK_ENTER -> draft.change(sketch().clicked(column, row));
            case KeyEvent.VK_X -> draft.change(sketch().with(column, row, 'X'));
            case KeyEvent.VK_O -> draft.change(sketch().with(column, row, 'O'));
            case KeyEvent.VK_DELETE, KeyEvent.VK_BACK_SPACE, KeyEvent.VK_PERIOD ->
                draft.change(sketch().with(column, row, GridSketch.EMPTY));
            default -> {}
        }
    }

    private void moveTo(int x, int y) {
        column = Math.max(0, Math.min(sketch().columns() - 1, x));
        row = Math.max(0, Math.min(sketch().rows() - 1, y));
        describe("Rows " + String.join(", ", sketch().grid()) + "; at row " + (row + 1) + ", column " + (column + 1));
        repaint();
    }

    private CellGrid cells() {
        Rect room = new Rect(MARGIN, MARGIN, width() - 2 * MARGIN, height() - 2 * MARGIN);
        return CellGrid.in(room, sketch().columns(), sketch().rows());
    }
}
