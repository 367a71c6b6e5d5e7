package org.plyscope.desktop.play;

import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.play.GameTable;
import org.plyscope.app.play.MovePointer;
import org.plyscope.desktop.kit.Painted;
import org.plyscope.game.BoardGame;
import org.plyscope.teach.play.Hint;
import org.plyscope.teach.play.Move;
import org.plyscope.view.geom.Point;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.geom.Shape;
import org.plyscope.view.look.BoardPicture;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;

/** The large board: it shows each free move's name and hint, and takes clicks and digits. */
final class BoardView extends Painted {
    private static final double MARGIN = 22;

    private final GameTable table;
    private final MovePointer pointer;
    private @Nullable Point mouse;

    BoardView(GameTable table, MovePointer pointer) {
        super("Board");
        this.table = table;
        this.pointer = pointer;
        setFocusable(true);
        listenToMouse();
        for (int digit = 0; digit <= 9; digit++) {
            int typed = digit;
            registerKeyboardAction(
                    event -> pointer.type(typed),
                    KeyStroke.getKeyStroke(Character.forDigit(digit, 10)),
                    WHEN_IN_FOCUSED_WINDOW);
        }
        table.changed().listen(this::refresh);
        refresh();
    }

    @Override
    protected void paint(Pen pen, double width, double height) {
        pen.block(0, 0, width, height, Ink.PAPER);
        BoardGame game = table.position();
        BoardPicture picture = picture();
        Rect area = area();
        OptionalInt hovered =
                mouse == null || !table.isHumansTurn() ? OptionalInt.empty() : picture.moveAt(mouse, area);
        for (int move : game.moves()) {
            if (hovered.equals(OptionalInt.of(move))) {
                pen.fill(reachOf(move), Ink.PATH_TINT);
            }
        }
        picture.paint(pen, area);
        picture.paintRulers(pen, area);
        for (int move : game.moves()) {
            paintMove(pen, move, picture.placeOf(move, area));
        }
        pointer.move().ifPresent(move -> pen.outline(reachOf(move), Ink.PATH, 3));
    }

    private void paintMove(Pen pen, int move, Rect place) {
        Optional<Hint> hint = table.analysis().hints().map(hints -> hints.forMove(move));
        picture().paintFreeMove(pen, move, place, hint.map(known -> known.value() > 0 ? Ink.PATH_TINT : Ink.CARD));
        hint.ifPresent(known -> paintHint(pen, known, place));
    }

    private static void paintHint(Pen pen, Hint hint, Rect place) {
        double size = place.width();
        double x = place.centreX();
        double y = place.centreY();
        Ink ink = hint.value() > 0 ? Ink.PATH : hint.value() < 0 ? Ink.PRUNED : Ink.TEXT;
        if (size < BoardPicture.ROOMY) {
            pen.centred(hint.number(), x, y, TextStyle.bold(size * 0.45, ink), size * 0.8);
        } else {
            // The words lead: a large 0 would pass for an O.
            double letters = Math.max(13, size * 0.17);
            pen.centred(hint.label(), x, y - letters * 0.3, TextStyle.bold(letters, ink), size * 0.84);
            pen.centred(hint.number(), x, y + letters, TextStyle.plain(letters, ink), size);
        }
    }

    private Shape reachOf(int move) {
        Rect reach = picture().reachOf(move, area());
        double inset = reach.height() * 0.03;
        return Pen.rounded(reach.grown(-inset), 3 * inset);
    }

    private BoardPicture picture() {
        List<Move> moves = table.match().moves();
        int last = moves.isEmpty() ? -1 : moves.get(moves.size() - 1).move();
        return table.match().game().picture(table.position(), last);
    }

    private Rect area() {
        return picture().insideRulers(new Rect(MARGIN, MARGIN, width() - 2 * MARGIN, height() - 2 * MARGIN));
    }

    private void refresh() {
        BoardGame game = table.position();
        StringJoiner words =
                new StringJoiner(" ").add(game + ":").add(table.match().result());
        pointer.move().ifPresent(move -> words.add("Pointing at " + game.movePhrase(move) + "."));
        table.analysis()
                .hints()
                .ifPresent(hints -> hints.moves()
                        .forEach(hint -> words.add(game.movePhrase(hint.move()) + ": " + hint.label() + ".")));
        describe(words.toString());
        repaint();
    }

    private void listenToMouse() {
        MouseAdapter listener = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                requestFocusInWindow();
                if (SwingUtilities.isLeftMouseButton(event)) {
                    pointer.clear();
                    picture()
                            .moveAt(pointOf(event), area())
                            .ifPresent(move -> table.play(table.position().moveName(move)));
                }
            }

            @Override
            public void mouseMoved(MouseEvent event) {
                mouse = pointOf(event);
                repaint();
            }

            @Override
            public void mouseExited(MouseEvent event) {
                mouse = null;
                repaint();
            }
        };
        addMouseListener(listener);
        addMouseMotionListener(listener);
    }
}
