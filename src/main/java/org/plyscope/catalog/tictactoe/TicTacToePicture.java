package org.plyscope.catalog.tictactoe;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.Mark;
import org.plyscope.game.TicTacToe;
import org.plyscope.view.look.BoardPicture;
import org.plyscope.view.look.CellGrid;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;

/** A tic-tac-toe board. A completed line is struck through. */
record TicTacToePicture(TicTacToe board, int lastMove) implements BoardPicture {
    @Override
    public void paint(Pen pen, Rectangle2D area) {
        CellGrid cells = CellGrid.in(area, 3, 3);
        if (lastMove >= 0) {
            pen.fill(placeOf(lastMove, area), Ink.LAST_MOVE);
        }
        Rectangle2D grid = cells.bounds();
        double thin = Math.max(0.8, cells.size() / 40);
        for (int i = 1; i < 3; i++) {
            double offset = i * cells.size();
            pen.line(grid.getX() + offset, grid.getY(), grid.getX() + offset, grid.getMaxY(), Ink.GRID, thin);
            pen.line(grid.getX(), grid.getY() + offset, grid.getMaxX(), grid.getY() + offset, Ink.GRID, thin);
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
    public void paintMoveNames(Pen pen, Rectangle2D area, double size) {
        for (int cell : area.getHeight() / 3 >= 0.8 * size ? board.moves() : new int[0]) {
            Rectangle2D place = placeOf(cell, area);
            pen.centred(
                    board.moveName(cell),
                    place.getCenterX(),
                    place.getCenterY(),
                    TextStyle.plain(size, Ink.MUTED),
                    size);
        }
    }

    @Override
    public Rectangle2D placeOf(int cell, Rectangle2D area) {
        return CellGrid.in(area, 3, 3).cell(cell % 3, cell / 3);
    }

    @Override
    public OptionalInt moveAt(Point2D point, Rectangle2D area) {
        CellGrid cells = CellGrid.in(area, 3, 3);
        return cells.bounds().contains(point)
                ? OptionalInt.of(3 * cells.rowAt(point) + cells.columnAt(point))
                : OptionalInt.empty();
    }

    @Override
    public void paintFreeMove(Pen pen, int cell, Rectangle2D place, Optional<Ink> underHint) {
        double size = place.getWidth();
        pen.left(
                board.moveName(cell),
                place.getX() + size * 0.08,
                place.getY() + size * 0.13,
                TextStyle.plain(Math.max(13, size * 0.12), Ink.MUTED),
                size);
    }

    @Override
    public void clearForValue(Pen pen, int cell, Rectangle2D place, boolean hasValue) {
        pen.left(board.moveName(cell), place.getX() + 3, place.getY() + 8, TextStyle.plain(10, Ink.MUTED), 12);
    }

    private static void strike(Pen pen, Rectangle2D from, Rectangle2D to) {
        double overX = (to.getX() - from.getX()) / 5;
        double overY = (to.getY() - from.getY()) / 5;
        pen.line(
                from.getCenterX() - overX,
                from.getCenterY() - overY,
                to.getCenterX() + overX,
                to.getCenterY() + overY,
                Ink.WINNING_LINE,
                from.getWidth() * 0.3);
    }

    private static void paintMark(Pen pen, Rectangle2D cell, Mark mark, Ink ink) {
        double x = cell.getCenterX();
        double y = cell.getCenterY();
        double reach = cell.getWidth() * 0.27;
        double width = Math.max(Math.min(1.7, cell.getWidth() * 0.16), cell.getWidth() * 0.08);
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
