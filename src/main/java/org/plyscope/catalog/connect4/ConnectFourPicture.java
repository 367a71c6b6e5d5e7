package org.plyscope.catalog.connect4;

import java.awt.Shape;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.plyscope.game.ConnectFour;
import org.plyscope.game.Mark;
import org.plyscope.view.look.BoardPicture;
import org.plyscope.view.look.CellGrid;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;

/** A Connect Four board. X's discs are solid and O's are rings, so that they differ without colour too. */
record ConnectFourPicture(ConnectFour board, int lastMove) implements BoardPicture {
    private static final double RULER = 22;

    @Override
    public void paint(Pen pen, Rectangle2D area) {
        CellGrid cells = cells(area);
        Rectangle2D grid = cells.bounds();
        // The empty board recurs from card to card. The column that was played last is lit.
        pen.stamp(List.of(cells, lastMove), grid, plate -> {
            plate.fill(Pen.rounded(grid, cells.size() / 4), Ink.BOARD);
            if (lastMove >= 0) {
                plate.fill(cell(cells, lastMove, 0).createUnion(cells.cell(lastMove, 0)), Ink.LAST_MOVE);
            }
            for (int i = 0; i < cells.columns() * cells.rows(); i++) {
                plate.fill(hole(cells.cell(i % cells.columns(), i / cells.columns()), 0.4), Ink.CARD);
            }
        });
        boolean won = board.winner().isPresent();
        for (int column = 0; column < board.columns(); column++) {
            for (int row = 0; row < board.height(column); row++) {
                Rectangle2D cell = cell(cells, column, row);
                if (won && board.isInWinningLine(column, row)) {
                    pen.framed(cell, Ink.WINNING_LINE, Ink.TEXT, Math.max(0.75, cells.size() / 27));
                }
                paintDisc(pen, cell, Objects.requireNonNull(board.at(column, row)));
            }
        }
    }

    @Override
    public Rectangle2D placeOf(int column, Rectangle2D area) {
        return cell(cells(area), column, Math.min(board.height(column), board.rows() - 1));
    }

    @Override
    public OptionalInt moveAt(Point2D point, Rectangle2D area) {
        CellGrid cells = cells(area);
        return cells.bounds().contains(point) ? OptionalInt.of(cells.columnAt(point)) : OptionalInt.empty();
    }

    @Override
    public Rectangle2D insideRulers(Rectangle2D room) {
        return new Rectangle2D.Double(room.getX(), room.getY(), room.getWidth(), room.getHeight() - RULER);
    }

    @Override
    public void paintRulers(Pen pen, Rectangle2D area) {
        for (int column = 0; column < board.columns(); column++) {
            Rectangle2D foot = cell(cells(area), column, 0);
            pen.centred(
                    board.moveName(column),
                    foot.getCenterX(),
                    foot.getMaxY() + RULER * 0.8,
                    TextStyle.plain(16, Ink.MUTED),
                    foot.getWidth());
        }
    }

    private static void paintDisc(Pen pen, Rectangle2D cell, Mark mark) {
        double size = cell.getWidth();
        pen.fill(hole(cell, size > 14 ? 0.42 : 0.5), Ink.of(mark));
        if (mark == Mark.O) {
            pen.fill(hole(cell, size > 14 ? 0.22 : 0.14), Ink.CARD);
        } else if (size > 14 && pen.canWrite(size * 0.45)) {
            pen.centred("X", cell.getCenterX(), cell.getCenterY(), TextStyle.bold(size * 0.45, Ink.CARD), size);
        }
    }

    private static Shape hole(Rectangle2D cell, double share) {
        return Pen.circle(cell.getCenterX(), cell.getCenterY(), share * cell.getWidth());
    }

    private CellGrid cells(Rectangle2D area) {
        return CellGrid.in(area, board.columns(), board.rows());
    }

    private Rectangle2D cell(CellGrid cells, int column, int row) {
        return cells.cell(column, board.rows() - 1 - row);
    }
}
