package org.plyscope.view.draw.paint;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Trait;
import org.plyscope.view.draw.layout.Pane;
import org.plyscope.view.draw.layout.Rows;
import org.plyscope.view.draw.layout.Scene;
import org.plyscope.view.draw.model.DrawnTree;
import org.plyscope.view.draw.model.Mover;
import org.plyscope.view.pen.FinePen;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;

/** Shades every other row, and says in the gutter who moves there. */
record RowPainter(Scene scene, DrawnTree drawn, Algorithm search) {
    /** Rows thinner than this get no bands and no names. */
    static final double LEAST_ROW = 15;

    void paintBands(FinePen pen) {
        pen.band(0, scene.pane().height(), Ink.PAPER);
        for (int row : rowsInSight()) {
            if (drawn.movers().isShaded(row)) {
                pen.band(scene.rows().top(row), scene.rows().height(row), Ink.BAND);
            }
        }
    }

    /** The gutter covers what has been panned under it. */
    void paintGutter(Pen pen) {
        double width = scene.pane().gutter() - 4;
        pen.block(0, 0, width, scene.pane().height(), Ink.PAPER);
        for (int row : rowsInSight()) {
            if (drawn.movers().isShaded(row)) {
                pen.block(0, scene.rows().top(row), width, scene.rows().height(row), Ink.BAND);
            }
            paintName(pen, row);
        }
    }

    private void paintName(Pen pen, int row) {
        Pane pane = scene.pane();
        boolean isNarrow = pane.gutter() < 70;
        double size = Math.max(isNarrow ? 11 : 13, pane.leastText());
        double left = pane.gutter() <= Pane.SIGN_GUTTER ? 3 : isNarrow ? 5 : 8;
        double room = pane.gutter() - 4 - left;
        double line = 1.25 * size;
        Optional<Mover> mover = drawn.movers().at(row, search);
        boolean moves = !drawn.holdsOnlyLeaves(row);
        List<Note> notes = mover.map(one -> notes(one.turn(), moves)).orElse(List.of());
        int fitting = Math.max(0, (int) (scene.rows().height(row) / line - 1.3));
        notes = notes.subList(Math.max(0, notes.size() - fitting), notes.size());
        double y = scene.rows().middle(row) - line / 2 * notes.size();
        if (drawn.isHorizon(row)) {
            write(pen, "Horizon", left, y, TextStyle.bold(size, Ink.MUTED), room);
        } else if (moves && mover.isPresent()) {
            Ink ink = mover.get().nameInk();
            // A longer name needs the room of its sign.
            double sign = mover.get().kind() == Mover.Kind.MAX_OR_MIN ? size * 1.1 : 0;
            if (sign > 0) {
                pen.fill(mover.get().shape(left + size * 0.4, y, size * 0.8, size * 0.7), ink);
            }
            write(pen, mover.get().name(), left + sign, y, TextStyle.bold(size, ink), room - sign);
        }
        for (Note note : notes) {
            y += line;
            write(pen, note.text, left, y, TextStyle.plain(Math.max(size - 1.5, pane.leastText()), note.ink), room);
        }
    }

    private record Note(String text, Ink ink) {}

    /** What the game calls the player, and under negamax whose side the numbers are from. */
    private List<Note> notes(Player turn, boolean moves) {
        Position root = drawn.movers().root();
        String name = root.playerName(turn);
        boolean hasName = !name.equals(turn.name());
        List<Note> notes = new ArrayList<>();
        if (hasName && moves) {
            notes.add(new Note(name + " moves", drawn.look().inkOf(root, turn)));
        }
        if (search.has(Trait.MOVERS_SIDE)) {
            notes.add(new Note(hasName ? name + "'s side" : moves ? "own side" : "for " + name, Ink.MUTED));
        }
        return notes;
    }

    private static void write(Pen pen, String text, double x, double y, TextStyle type, double room) {
        pen.left(pen.fitting(type, room + 3, text), x, y, type, room + 3);
    }

    private int[] rowsInSight() {
        Rows rows = scene.rows();
        return IntStream.range(0, scene.hasRows() ? rows.count() : 0)
                .filter(row -> rows.height(row) >= LEAST_ROW
                        && rows.top(row + 1) > 0
                        && rows.top(row) < scene.pane().height())
                .toArray();
    }
}
