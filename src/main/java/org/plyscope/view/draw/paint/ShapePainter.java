package org.plyscope.view.draw.paint;

import java.util.List;
import java.util.Objects;
import org.plyscope.game.Position;
import org.plyscope.search.Bound;
import org.plyscope.view.draw.layout.Box;
import org.plyscope.view.draw.layout.Box.Form;
import org.plyscope.view.draw.layout.WholeLayout;
import org.plyscope.view.draw.model.Mover;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.draw.model.NodeLook;
import org.plyscope.view.geom.Line;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.geom.Shape;
import org.plyscope.view.pen.FinePen;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;

/** Paints the textbook's shapes around the top middle of their boxes: ▲ for MAX, ▼ for MIN, a circle for chance,
 * a square for a leaf. */
final class ShapePainter {
    private static final TextStyle NAME = TextStyle.bold(Box.SMALL_TEXT - 1, Ink.MUTED);

    private ShapePainter() {}

    static void paintInner(Pen pen, Box box, NodeLook look, Mover mover) {
        double height = Form.TRIANGLE.height;
        paintFrame(pen, mover.shape(0, height / 2, Form.TRIANGLE.width, height), look, mover);
        // In a triangle the value sits at the wide end, and the name beside the tip.
        int wideEnd = mover.isChance() ? 0 : mover.turn().sign();
        pen.centred(
                look.value().text(),
                0,
                height / 2 + wideEnd * 12,
                TextStyle.bold(WholeLayout.TRIANGLE_TEXT, NodeFrames.valueInk(look, Ink.TEXT)),
                41);
        double gap = mover.isChance() ? 21 : 12;
        double room = Math.max(Form.TRIANGLE.left() + gap - 12, box.room()) - gap;
        pen.right(label(pen, box, look, room), -gap, height / 2 - (mover.isChance() ? 17 : wideEnd * 15), NAME, room);
        paintChip(pen, box, look);
    }

    private static void paintFrame(Pen pen, Shape shape, NodeLook look, Mover mover) {
        Ink ink = mover.ink();
        boolean isSearched = look.state() != NodeLook.State.WAITING && look.state() != NodeLook.State.PRUNED;
        pen.fill(shape, isSearched ? mover.tint() : Ink.CARD);
        NodeFrames.paint(pen, shape, look.state(), ink);
        if (look.state() == NodeLook.State.WAITING) {
            NodeFrames.inside(pen, look.state()).outline(shape, ink, 1);
        }
    }

    /** The mover's own entry is bold. */
    static void paintTuple(Pen pen, Box box, NodeLook look, Mover mover) {
        Node node = box.node();
        Position position = Objects.requireNonNull(node.position());

        TextStyle own = TextStyle.bold(WholeLayout.TRIANGLE_TEXT + 1, mover.ink());
        double height = Form.TUPLE.height;
        double width = Math.max(
                Form.TUPLE.width,
                Math.min(2 * box.room() - 3, own.width(look.value().text()) + 8));
        if (position.isOver()) {
            Shape square = Pen.rounded(-width / 2, 0, width, height, 3);
            pen.fill(square, Ink.CARD);
            NodeFrames.paint(pen, square, look.state(), Ink.TEXT);
            pen.centred(node.name(), 0, height + 11, NAME, width);
        } else {
            paintFrame(pen, mover.shape(0, height / 2, width, height), look, mover);
            pen.right(node.name(), -width / 2 - 4, height / 2, NAME, Math.max(20, box.room() - width / 2));
        }
        NodeFrames.writeTuple(
                NodeFrames.inside(pen, look.state()), look.value(), mover.entry(), own, height / 2, width - 6);
    }

    static void paintLeaf(Pen pen, Box box, NodeLook look) {
        double size = Form.SQUARE.width;
        NodeLook.Value value = look.value();
        TextStyle type = TextStyle.bold(WholeLayout.LEAF_TEXT, Ink.TEXT);
        double room = Math.max(size, 2 * box.room() - 3);
        boolean isUnknown = !value.unknown().isEmpty();
        boolean lacksRoomForName = isUnknown
                && !value.number().isEmpty()
                && pen.fitting(type.sized(WholeLayout.TRIANGLE_TEXT), room - 4, value.text())
                        .isEmpty();
        String text = value.isEstimate() ? "≈" + value.number() : lacksRoomForName ? value.number() : value.text();
        // A long number gets a wider leaf, where the row has the room.
        double width = Math.min(room, Math.max(size, type.width(text) + 6));
        Shape square = Pen.rounded(-width / 2, 0, width, size, 3);
        pen.faded(look.state() == NodeLook.State.PRUNED ? 0.5 : 1)
                .fill(
                        square,
                        look.state() == NodeLook.State.PRUNED
                                ? Ink.PRUNED_TINT
                                : value.isEstimate() ? Ink.WAITING : Ink.CARD);
        if (isUnknown) {
            pen.faded(0.35).fill(square, Ink.SOURCE);
        }
        NodeFrames.paint(pen, square, look.state(), Ink.TEXT);
        NodeFrames.inside(pen, look.state()).centred(text, 0, size / 2, type, width - 4);
        pen.centred(label(pen, box, look, room), 0, size + 11, NAME, room);
    }

    /** A node that has not been entered is only a knot in its line. */
    static void paintDot(Pen pen, NodeLook look) {
        double middle = Form.DOT.left();
        boolean isKnot = look.state() == NodeLook.State.WAITING || look.state() == NodeLook.State.PRUNED;
        double radius = middle * (isKnot ? 0.5 : look.state() == NodeLook.State.CURRENT ? 1.5 : 1);
        Ink ink = isKnot ? FringePainter.inkOf(look.edge()) : dotInk(look);
        pen.stamp(
                List.of("dot", radius, ink, isHollow(look)),
                new Rect(-radius, middle - radius, 2 * radius, 2 * radius),
                stamp -> paintDot(stamp, 0, middle, radius, ink, isHollow(look)));
    }

    static void paintDot(Pen pen, double x, double y, double radius, Ink ink, boolean isHollow) {
        pen.fill(Pen.circle(x, y, radius), ink);
        if (isHollow) {
            pen.fill(Pen.circle(x, y, radius - FinePen.ring(radius)), Ink.PAPER);
        }
    }

    /** A finished node's dot has the colour of whoever is ahead. */
    static Ink dotInk(NodeLook look) {
        return look.state() == NodeLook.State.SOURCE
                ? Ink.SOURCE
                : look.state().isOnPath() ? Ink.PATH : look.value().ink();
    }

    static boolean isHollow(NodeLook look) {
        return look.state() == NodeLook.State.DONE && look.value().bound() != Bound.EXACT;
    }

    /** The node's name and, if there is room, a word on what is unusual about this visit. */
    private static String label(Pen pen, Box box, NodeLook look, double room) {
        String name = box.node().name();
        String longer = switch (look.caption().kind()) {
            case SECOND_SEARCH -> name + " again";
            case TABLE_HIT -> name + ", table";
            case ILLEGAL -> "illegal";
            case DETAIL, SAVING -> name;
        };
        return name.isEmpty() || !pen.fitting(NAME, room, longer).isEmpty() ? longer : name;
    }

    /** A pruned node has no window, and tells in that place what it saves. */
    private static void paintChip(Pen pen, Box box, NodeLook look) {
        NodeLook.Bounds window = look.window();
        boolean isBelow = box.form() == Form.TRIANGLE_OVER_CHIP;
        Rect chip = box.chip().orElse(null);
        if (window != null && chip != null) {
            boolean isLive = look.state().isOnPath();
            Shape shape = Pen.rounded(chip, 5);
            Rect bounds = chip.grown(1);
            pen.stamp(List.of("chip", chip, isLive), bounds, stamp -> {
                stamp.framed(shape, isLive ? Ink.CHIP : Ink.CARD, isLive ? Ink.CHIP : Ink.GRID, 1);
            });
            NodeFrames.paintWindow(
                    pen,
                    chip,
                    window,
                    isLive ? TextStyle.bold(Box.SMALL_TEXT, Ink.ON_CHIP) : TextStyle.plain(Box.SMALL_TEXT, Ink.TEXT));
        } else if (isBelow) {
            // The edges start below the chip, so a node without one is joined to them by a stem.
            EdgePainter.stroke(
                    pen,
                    new Line(0, Form.TRIANGLE.height, 0, box.form().height),
                    look.edge() == NodeLook.Edge.BEST ? NodeLook.Edge.PLAIN : look.edge(),
                    1);
        }
        double room = box.form() == Form.TRIANGLE_BESIDE_CHIP ? 58 : box.room() - 34;
        if (look.caption().kind() == NodeLook.Caption.Kind.SAVING) {
            TextStyle type = TextStyle.plain(Box.SMALL_TEXT - 1, Ink.PRUNED);
            pen.left(pen.fitting(type, room, look.caption().text()), 32, Form.TRIANGLE.height / 2, type, room);
        }
    }
}
