package org.plyscope.ui.play;

import java.awt.Shape;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import org.plyscope.draw.BoardPicture;
import org.plyscope.draw.Ink;
import org.plyscope.draw.Pen;
import org.plyscope.draw.Type;
import org.plyscope.game.BoardGame;
import org.plyscope.game.ConnectFour;
import org.plyscope.game.Nim;
import org.plyscope.game.TicTacToe;
import org.plyscope.play.Hint;
import org.plyscope.play.Move;
import org.plyscope.ui.kit.Painted;

/** The large board: it shows each free move's name and hint, and takes clicks and digits. */
final class BoardView extends Painted {
    private static final long serialVersionUID = 1L;
    private static final double MARGIN = 22;
    /** Room for the numbers of Connect Four's columns, and of Nim's heaps. */
    private static final double FOOT = 22;

    private static final double SIDE = 70;
    /** In a cell smaller than this, there is room only for a hint's number. */
    private static final double ROOMY = 54;

    private final transient GameTable table;
    private final transient Aim aim;
    private transient @Nullable Point2D mouse;

    BoardView(GameTable table, Aim aim) {
        super("Board");
        this.table = table;
        this.aim = aim;
        setFocusable(true);
        listenToMouse();
        for (int digit = 0; digit <= 9; digit++) {
            int typed = digit;
            registerKeyboardAction(
                    event -> aim.type(typed),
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
        Rectangle2D area = area();
        OptionalInt hovered =
                mouse == null || !table.isHumansTurn() ? OptionalInt.empty() : picture.moveAt(mouse, area);
        for (int move : game.moves()) {
            if (hovered.equals(OptionalInt.of(move))) {
                pen.fill(reachOf(move), Ink.PATH_TINT);
            }
        }
        picture.paint(pen, area);
        paintRulers(pen, game, picture, area);
        for (int move : game.moves()) {
            paintMove(pen, move, picture.placeOf(move, area));
        }
        aim.move().ifPresent(move -> pen.outline(reachOf(move), Ink.PATH, 3));
    }

    private void paintMove(Pen pen, int move, Rectangle2D place) {
        BoardGame game = table.position();
        double size = place.getWidth();
        Optional<Hint> hint = table.analysis().hints().map(hints -> hints.forMove(move));
        hint.ifPresent(known -> paintHint(pen, known, place));
        if (game instanceof TicTacToe) {
            Type type = Type.plain(Math.max(13, size * 0.12), Ink.MUTED);
            pen.left(game.moveName(move), place.getX() + size * 0.08, place.getY() + size * 0.13, type, size);
        } else if (game instanceof Nim && hint.isEmpty() && size >= ROOMY) {
            Type type = Type.bold(Math.min(20, size * 0.22), Ink.PAPER);
            pen.centred(game.moveName(move), place.getCenterX(), place.getCenterY(), type, size * 0.6);
        }
    }

    private void paintHint(Pen pen, Hint hint, Rectangle2D place) {
        double size = place.getWidth();
        double x = place.getCenterX();
        double y = place.getCenterY();
        Ink ink = hint.value() > 0 ? Ink.PATH : hint.value() < 0 ? Ink.PRUNED : Ink.TEXT;
        if (table.position() instanceof Nim) {
            Shape object = Pen.circle(x, y, size * 0.45);
            pen.fill(object, hint.value() > 0 ? Ink.PATH_TINT : Ink.CARD);
            pen.outline(object, Ink.MAP_ENTERED, Math.min(2, size / 20));
        }
        if (size < ROOMY) {
            pen.centred(hint.number(), x, y, Type.bold(size * 0.45, ink), size * 0.8);
        } else {
            // The words lead: a large 0 would pass for an O.
            double letters = Math.max(13, size * 0.17);
            pen.centred(hint.label(), x, y - letters * 0.3, Type.bold(letters, ink), size * 0.84);
            pen.centred(hint.number(), x, y + letters, Type.plain(letters, ink), size);
        }
    }

    private static void paintRulers(Pen pen, BoardGame game, BoardPicture picture, Rectangle2D area) {
        Type type = Type.plain(16, Ink.MUTED);
        if (game instanceof ConnectFour board) {
            for (int column = 0; column < board.columns(); column++) {
                Rectangle2D cell = picture.placeOf(column, area);
                double floor = area.getCenterY() + cell.getHeight() * board.rows() / 2;
                pen.centred(board.moveName(column), cell.getCenterX(), floor + FOOT * 0.8, type, cell.getWidth());
            }
        } else if (game instanceof Nim nim) {
            for (int heap = 0; heap < nim.heaps().size(); heap++) {
                Rectangle2D row = picture.placeOf(Nim.move(heap, nim.heaps().get(heap)), area);
                Type fitted = Type.plain(Math.min(type.size(), row.getHeight()), type.ink());
                pen.right("Heap " + (heap + 1) + ":", row.getX() - row.getWidth(), row.getCenterY(), fitted, SIDE);
            }
        }
    }

    /** A move's cell; in Nim, all the objects that it takes. */
    private Shape reachOf(int move) {
        Rectangle2D place = picture().placeOf(move, area());
        int cells = table.position() instanceof Nim ? Nim.countOf(move) : 1;
        double inset = place.getWidth() * 0.03;
        return Pen.rounded(
                place.getX() + inset,
                place.getY() + inset,
                cells * place.getWidth() - 2 * inset,
                place.getHeight() - 2 * inset,
                3 * inset);
    }

    private BoardPicture picture() {
        List<Move> moves = table.match().moves();
        int last = moves.isEmpty() ? -1 : moves.get(moves.size() - 1).move();
        return BoardPicture.of(table.position(), last).orElseThrow();
    }

    private Rectangle2D area() {
        double side = table.position() instanceof Nim ? SIDE : 0;
        double foot = table.position() instanceof ConnectFour ? FOOT : 0;
        return new Rectangle2D.Double(MARGIN + side, MARGIN, width() - 2 * MARGIN - side, height() - 2 * MARGIN - foot);
    }

    private void refresh() {
        BoardGame game = table.position();
        StringJoiner words =
                new StringJoiner(" ").add(game + ":").add(table.match().result());
        aim.move().ifPresent(move -> words.add("Pointing at " + game.movePhrase(move) + "."));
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
                    aim.clear();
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
