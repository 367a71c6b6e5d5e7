package org.plyscope.catalog.tictactoe;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.Mark;
import org.plyscope.game.TicTacToe;
import org.plyscope.view.geom.Point;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.look.BoardPicture;
import org.plyscope.view.look.CellGrid;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;

/** A tic-tac-toe board. A completed line is struck through. */
record TicTacToePicture(TicTacToe board, int lastMove) implements BoardPicture {
    @Override
    public void paint(Pen pen, Rect area) {
        CellGrid cells = CellGrid.in(area, 3, 3);
        if (lastMove >= 0) {
            pen.fill(placeOf(lastMove, area), Ink.LAST_MOVE);
        }
        Rect grid = cells.bounds();
        double thin = Math.max(0.8, cells.size() / 40);
        for (int i = 1; i < 3; i++) {
            double offset = i * cells.size();
            pen.line(grid.x() + offset, grid.y(), grid.x() + offset, grid.bottom(), Ink.GRID, thin);
            pen.line(grid.x(), grid.y() + offset, grid.right(), grid.y() + offset, Ink.GRID, thin);
        }
        for (List<Integer> line : board.completedLines()) {
            strike(pen, placeOf(line.get(0), area), placeOf(line.get(2), area));
        }
        for (int cell = 0; cell < 9; cell++) {
            Mark mark = board.at(cell);
            if (mark != null) {
                paintMark(pen, placeOf(cell, area), mark, Ink.of(mark));
            }
        }
    }

    @Override
    public void paintMoveNames(Pen pen, Rect area, double size) {
        for (int cell : area.height() / 3 >= 0.8 * size ? board.moves() : new int[0]) {
            Rect place = placeOf(cell, area);
            pen.centred(board.moveName(cell), place.centreX(), place.centreY(), TextStyle.plain(size, Ink.MUTED), size);
        }
    }

    @Override
    public Rect placeOf(int cell, Rect area) {
        return CellGrid.in(area, 3, 3).cell(cell % 3, cell / 3);
    }

    @Override
    public OptionalInt moveAt(Point point, Rect area) {
        CellGrid cells = CellGrid.in(area, 3, 3);
        return cells.bounds().contains(point)
                ? OptionalInt.of(3 * cells.rowAt(point) + cells.columnAt(point))
                : OptionalInt.empty();
    }

    @Override
    public void paintFreeMove(Pen pen, int cell, Rect place, Optional<Ink> underHint) {
        double size = place.width();
        pen.left(
                board.moveName(cell),
                place.x() + size * 0.08,
                place.y() + size * 0.13,
                TextStyle.plain(Math.max(13, size * 0.12), Ink.MUTED),
                size);
    }

    @Override
    public void clearForValue(Pen pen, int cell, Rect place, boolean hasValue) {
        pen.left(board.moveName(cell), place.x() + 3, place.y() + 8, TextStyle.plain(10, Ink.MUTED), 12);
    }

    private static void strike(Pen pen, Rect from, Rect to) {
        double overX = (to.x() - from.x()) / 5;
        double overY = (to.y() - from.y()) / 5;
        pen.line(
                from.centreX() - overX,
                from.centreY() - overY,
                to.centreX() + overX,
                to.centreY() + overY,
                Ink.WINNING_LINE,
                from.width() * 0.3);
    }

    private static void paintMark(Pen pen, Rect cell, Mark mark, Ink ink) {
        double x = cell.centreX();
        double y = cell.centreY();
        double reach = cell.width() * 0.27;
        double width = Math.max(Math.min(1.7, cell.width() * 0.16), cell.width() * 0.08);
        if (mark == Mark.O) {
            pen.outline(Pen.circle(x, y, reach * 1.05), ink, width);
        } else {
            pen.line(x - reach, y - reach, x + reach, y + reach, ink, width);
            pen.line(x - reach, y + reach, x + reach, y - reach, ink, width);
        }
    }

    // Written out, since a record's own would slow the start.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TicTacToePicture picture && board.equals(picture.board) && lastMove == picture.lastMove;
    }

    @Override
    public int hashCode() {
        return 31 * board.hashCode() + lastMove;
    }
}
