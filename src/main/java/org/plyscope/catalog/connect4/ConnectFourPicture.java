package org.plyscope.catalog.connect4;

import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.plyscope.game.ConnectFour;
import org.plyscope.game.Mark;
import org.plyscope.view.geom.Point;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.geom.Shape;
import org.plyscope.view.look.BoardPicture;
import org.plyscope.view.look.CellGrid;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;

/** A Connect Four board. X's discs are solid and O's are rings, so that they differ without colour too. */
record ConnectFourPicture(ConnectFour board, int lastMove) implements BoardPicture {
    private static final double RULER = 22;

    @Override
    public void paint(Pen pen, Rect area) {
        CellGrid cells = cells(area);
        Rect grid = cells.bounds();
        // The empty board recurs from card to card. The column that was played last is lit.
        pen.stamp(List.of(cells, lastMove), grid, plate -> {
            plate.fill(Pen.rounded(grid, cells.size() / 4), Ink.BOARD);
            if (lastMove >= 0) {
                plate.fill(cell(cells, lastMove, 0).union(cells.cell(lastMove, 0)), Ink.LAST_MOVE);
            }
            for (int i = 0; i < cells.columns() * cells.rows(); i++) {
                plate.fill(hole(cells.cell(i % cells.columns(), i / cells.columns()), 0.4), Ink.CARD);
            }
        });
        boolean won = board.winner().isPresent();
        for (int column = 0; column < board.columns(); column++) {
            for (int row = 0; row < board.height(column); row++) {
                Rect cell = cell(cells, column, row);
                if (won && board.isInWinningLine(column, row)) {
                    pen.framed(cell, Ink.WINNING_LINE, Ink.TEXT, Math.max(0.75, cells.size() / 27));
                }
                paintDisc(pen, cell, Objects.requireNonNull(board.at(column, row)));
            }
        }
    }

    @Override
    public Rect placeOf(int column, Rect area) {
        return cell(cells(area), column, Math.min(board.height(column), board.rows() - 1));
    }

    @Override
    public OptionalInt moveAt(Point point, Rect area) {
        CellGrid cells = cells(area);
        return cells.bounds().contains(point) ? OptionalInt.of(cells.columnAt(point)) : OptionalInt.empty();
    }

    @Override
    public Rect insideRulers(Rect room) {
        return new Rect(room.x(), room.y(), room.width(), room.height() - RULER);
    }

    @Override
    public void paintRulers(Pen pen, Rect area) {
        for (int column = 0; column < board.columns(); column++) {
            Rect foot = cell(cells(area), column, 0);
            pen.centred(
                    board.moveName(column),
                    foot.centreX(),
                    foot.bottom() + RULER * 0.8,
                    TextStyle.plain(16, Ink.MUTED),
                    foot.width());
        }
    }

    private static void paintDisc(Pen pen, Rect cell, Mark mark) {
        double size = cell.width();
        pen.fill(hole(cell, size > 14 ? 0.42 : 0.5), Ink.of(mark));
        if (mark == Mark.O) {
            pen.fill(hole(cell, size > 14 ? 0.22 : 0.14), Ink.CARD);
        } else if (size > 14 && pen.canWrite(size * 0.45)) {
            pen.centred("X", cell.centreX(), cell.centreY(), TextStyle.bold(size * 0.45, Ink.CARD), size);
        }
    }

    private static Shape hole(Rect cell, double share) {
        return Pen.circle(cell.centreX(), cell.centreY(), share * cell.width());
    }

    private CellGrid cells(Rect area) {
        return CellGrid.in(area, board.columns(), board.rows());
    }

    private Rect cell(CellGrid cells, int column, int row) {
        return cells.cell(column, board.rows() - 1 - row);
    }
}
