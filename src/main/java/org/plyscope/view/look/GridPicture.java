package org.plyscope.view.look;

import java.util.List;
import java.util.Map;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;

/** A board of symbols, each in its colour. The cells that differ from the board before the move are marked. */
record GridPicture(SymbolGrid board, SymbolGrid before, Map<String, Ink> inks, Coordinates names) implements Picture {
    /** A smaller picture has no room for its coordinates. */
    private static final double LEAST_FOR_NAMES = 76;

    private static final double MARGIN = 13;
    /** A smaller letter cannot be read, and a disc stands for it. */
    private static final double LEAST_FOR_LETTERS = 8;

    @Override
    public void paint(Pen pen, Rect whole) {
        boolean hasNames = Math.min(whole.width(), whole.height()) >= LEAST_FOR_NAMES;
        double left = hasNames && !names.rows().isEmpty() ? MARGIN : 0;
        double top = hasNames && !names.columns().isEmpty() ? MARGIN : 0;
        Rect area = new Rect(whole.x() + left, whole.y() + top, whole.width() - left, whole.height() - top);
        int rows = board.rows().size();
        double width = Math.min(area.width() / board.columns(), area.height() / rows);
        // The cells of a long strip are narrow, and would be specks if they were square.
        double height = Math.min(area.height() / rows, rows == 1 ? Math.max(width, 18) : width);
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < board.columns(); column++) {
                Rect cell = new Rect(
                        area.centreX() + (column - board.columns() / 2.0) * width,
                        area.centreY() + (row - rows / 2.0) * height,
                        width,
                        height);
                String symbol = board.at(column, row);
                if (!symbol.equals(before.at(column, row))) {
                    pen.fill(cell, Ink.LAST_MOVE);
                }
                pen.outline(cell, Ink.GRID, Math.min(0.8, width / 10));
                if (!symbol.isEmpty()) {
                    paintSymbol(pen, cell, symbol);
                }
                if (hasNames) {
                    paintNames(pen, cell, column, row);
                }
            }
        }
    }

    @Override
    public boolean isBoard() {
        return true;
    }

    private void paintNames(Pen pen, Rect cell, int column, int row) {
        TextStyle type = TextStyle.plain(12, Ink.MUTED);
        if (row == 0) {
            pen.centred(
                    pen.fitting(type, cell.width(), names.columns().getOrDefault(column, "")),
                    cell.centreX(),
                    cell.y() - MARGIN / 2 - 1,
                    type,
                    cell.width());
        }
        if (column == 0 && cell.height() >= 10) {
            pen.centred(
                    pen.fitting(type, MARGIN + 2, names.rows().getOrDefault(row, "")),
                    cell.x() - MARGIN / 2,
                    cell.centreY(),
                    type,
                    MARGIN + 2);
        }
        if (board.at(column, row).isEmpty()) {
            pen.centred(
                    pen.fitting(type, cell.width(), names.cells().getOrDefault(List.of(column, row), "")),
                    cell.centreX(),
                    cell.centreY(),
                    type,
                    cell.width());
        }
    }

    private void paintSymbol(Pen pen, Rect cell, String symbol) {
        Ink ink = inks.getOrDefault(symbol, Ink.TEXT);
        double room = cell.width();
        TextStyle type = TextStyle.bold(room, ink);
        type = type.sized(Math.floor(Math.min(0.95 * cell.height(), 0.95 * room * room / type.width(symbol))));
        if (type.size() >= LEAST_FOR_LETTERS && pen.canWrite(type.size())) {
            pen.centred(symbol, cell.centreX(), cell.centreY(), type, room);
        } else {
            pen.fill(Pen.rounded(cell.grown(-0.14 * room), 0.36 * room), ink);
        }
    }
}
