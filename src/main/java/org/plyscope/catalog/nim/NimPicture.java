package org.plyscope.catalog.nim;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.plyscope.game.Nim;
import org.plyscope.view.geom.Point;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.geom.Shape;
import org.plyscope.view.look.BoardPicture;
import org.plyscope.view.look.CellGrid;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;

/** Nim's heaps, one a row, each after its size. An object stands for the move that takes it and all to its right. */
record NimPicture(Nim game, int lastMove) implements BoardPicture {
    private static final int LEAST_COLUMNS = 6;
    private static final double RULER = 70;

    @Override
    public void paint(Pen pen, Rect area) {
        List<Integer> heaps = game.heaps();
        CellGrid cells = cells(area);
        for (int heap = 0; heap < heaps.size(); heap++) {
            Rect label = cells.cell(0, heap);
            int taken = lastMove >= 0 && Nim.heapOf(lastMove) == heap ? Nim.countOf(lastMove) : 0;
            double size = Math.min(cells.size(), 6 + cells.size() * 0.3);
            if (pen.canWrite(size)) {
                pen.centred(
                        heaps.get(heap).toString(),
                        label.centreX(),
                        label.centreY(),
                        TextStyle.bold(size, Ink.MUTED),
                        cells.size() * 1.2);
            }
            for (int object = 1; object <= heaps.get(heap) + taken; object++) {
                Rect cell = cells.cell(object, heap);
                Shape dot = Pen.circle(cell.centreX(), cell.centreY(), cells.size() * 0.34);
                if (object <= heaps.get(heap)) {
                    pen.fill(dot, Ink.SEARCHED);
                } else {
                    pen.fill(cell, Ink.LAST_MOVE);
                    pen.outline(dot, Ink.LINE, cells.size() / 14);
                }
            }
        }
    }

    @Override
    public Rect placeOf(int move, Rect area) {
        int heap = Nim.heapOf(move);
        return cells(area).cell(game.heaps().get(heap) - Nim.countOf(move) + 1, heap);
    }

    @Override
    public OptionalInt moveAt(Point point, Rect area) {
        return Arrays.stream(game.moves())
                .filter(move -> placeOf(move, area).contains(point))
                .findFirst();
    }

    @Override
    public Rect reachOf(int move, Rect area) {
        Rect first = placeOf(move, area);
        return new Rect(first.x(), first.y(), Nim.countOf(move) * first.width(), first.height());
    }

    @Override
    public Rect insideRulers(Rect room) {
        return new Rect(room.x() + RULER, room.y(), room.width() - RULER, room.height());
    }

    @Override
    public void paintRulers(Pen pen, Rect area) {
        for (int heap = 0; heap < game.heaps().size(); heap++) {
            Rect row = cells(area).cell(0, heap);
            pen.right(
                    "Heap " + (heap + 1) + ":",
                    row.x(),
                    row.centreY(),
                    TextStyle.plain(Math.min(16, row.height()), Ink.MUTED),
                    RULER);
        }
    }

    @Override
    public void paintFreeMove(Pen pen, int move, Rect place, Optional<Ink> underHint) {
        double size = place.width();
        if (underHint.isPresent()) {
            Shape object = Pen.circle(place.centreX(), place.centreY(), size * 0.45);
            pen.framed(object, underHint.get(), Ink.SEARCHED, Math.min(2, size / 20));
        } else if (size >= ROOMY) {
            pen.centred(
                    game.moveName(move),
                    place.centreX(),
                    place.centreY(),
                    TextStyle.bold(Math.min(20, size * 0.22), Ink.PAPER),
                    size * 0.6);
        }
    }

    /** There is room for what the last move took, too. */
    private CellGrid cells(Rect area) {
        int longest = Collections.max(game.heaps());
        if (lastMove >= 0) {
            longest = Math.max(longest, game.heaps().get(Nim.heapOf(lastMove)) + Nim.countOf(lastMove));
        }
        return CellGrid.in(
                area, Math.max(LEAST_COLUMNS, longest + 1), game.heaps().size());
    }
}
