package org.plyscope.draw;

import java.awt.Shape;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import org.plyscope.game.Nim;

/** Nim's heaps, one a row, each after its size. An object stands for the move that takes it and all to its right. */
record NimPicture(Nim game, int lastMove) implements BoardPicture {
    private static final int LEAST_COLUMNS = 6;

    @Override
    public void paint(Pen pen, Rectangle2D area) {
        List<Integer> heaps = game.heaps();
        Cells cells = cells(area);
        for (int heap = 0; heap < heaps.size(); heap++) {
            Rectangle2D label = cells.cell(0, heap);
            int taken = lastMove >= 0 && Nim.heapOf(lastMove) == heap ? Nim.countOf(lastMove) : 0;
            pen.centred(
                    heaps.get(heap).toString(),
                    label.getCenterX(),
                    label.getCenterY(),
                    Type.bold(Math.min(cells.size(), 6 + cells.size() * 0.3), Ink.MUTED),
                    cells.size() * 1.2);
            for (int object = 1; object <= heaps.get(heap) + taken; object++) {
                Rectangle2D cell = cells.cell(object, heap);
                Shape dot = Pen.circle(cell.getCenterX(), cell.getCenterY(), cells.size() * 0.34);
                if (object <= heaps.get(heap)) {
                    pen.fill(dot, Ink.MAP_ENTERED);
                } else {
                    pen.fill(cell, Ink.LAST_MOVE);
                    pen.outline(dot, Ink.LINE, cells.size() / 14);
                }
            }
        }
    }

    @Override
    public Rectangle2D placeOf(int move, Rectangle2D area) {
        int heap = Nim.heapOf(move);
        return cells(area).cell(game.heaps().get(heap) - Nim.countOf(move) + 1, heap);
    }

    @Override
    public OptionalInt moveAt(Point2D point, Rectangle2D area) {
        return Arrays.stream(game.moves())
                .filter(move -> placeOf(move, area).contains(point))
                .findFirst();
    }

    /** There is room for what the last move took, too. */
    private Cells cells(Rectangle2D area) {
        int longest = Collections.max(game.heaps());
        if (lastMove >= 0) {
            longest = Math.max(longest, game.heaps().get(Nim.heapOf(lastMove)) + Nim.countOf(lastMove));
        }
        return Cells.in(area, Math.max(LEAST_COLUMNS, longest + 1), game.heaps().size());
    }
}
