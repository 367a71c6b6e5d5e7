package org.plyscope.view.draw.paint;

import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import org.plyscope.game.Position;
import org.plyscope.text.Words;
import org.plyscope.view.draw.layout.Box;
import org.plyscope.view.draw.layout.Box.Form;
import org.plyscope.view.draw.model.Mover;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.draw.model.NodeLook;
import org.plyscope.view.look.Picture;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;

/** Paints a card around the top middle of its board: then come the value over its caption, and α over β. */
final class CardPainter {
    private static final double HEIGHT = Form.CARD.height;
    private static final double LEFT = -Form.CARD.left();
    private static final double RADIUS = 7;
    private static final Rectangle2D PICTURE = new Rectangle2D.Double(-26, 4, 52, 52);
    private static final Rectangle2D SMALL_PICTURE = new Rectangle2D.Double(-26, 3.5, 52, 33);
    private static final double TEXT_MIDDLE = 70;
    private static final double TEXT_ROOM = 80;
    private static final double VALUE_SIZE = 21;

    /** A card with nothing on it yet. A second one peeps out from under a subtree that is folded away. */
    private record Blank(NodeLook.State state, Form form, boolean isStack) {
        Rectangle2D bounds() {
            return new Rectangle2D.Double(LEFT - 3, -3, form.width + 6, HEIGHT + 8);
        }

        void paint(Pen pen) {
            Shape card = Pen.rounded(LEFT, 0, form.width, HEIGHT, RADIUS);
            if (isStack) {
                pen.fill(Pen.rounded(LEFT + 4, 12, form.width - 8, HEIGHT - 8.5, RADIUS), Ink.GRID);
            }
            pen.fill(card, Ink.CARD);
            form.chip()
                    .ifPresent(tab -> pen.fill(
                            Pen.rounded(tab.getX(), tab.getY(), tab.getWidth(), tab.getHeight(), 5), Ink.CHIP));
            NodeFrames.paint(pen, card, state, Ink.LINE);
        }
    }

    private CardPainter() {}

    static void paint(Pen pen, Box box, NodeLook look, Mover mover) {
        NodeLook.Bounds window = look.state().isOnPath() ? look.window() : null;
        Form form = box.form() == Form.CARD_WITH_TAB && window == null ? Form.CARD : box.form();
        Blank blank = new Blank(look.state(), form, box.isFolded() && look.state() == NodeLook.State.DONE);
        pen.stamp(List.of(blank.state, blank.form, blank.isStack), blank.bounds(), blank::paint);
        if (window != null) {
            form.chip().ifPresent(tab -> NodeFrames.paintWindow(pen, tab, window, TextStyle.bold(16, Ink.ON_CHIP)));
        }

        Node node = box.node();
        boolean isBare = look.value().text().isEmpty() && look.state() != NodeLook.State.PRUNED;
        Pen inside = NodeFrames.inside(pen, look.state());
        if (form == Form.SMALL_CARD) {
            paintPicture(inside, node, mover, isBare ? PICTURE : SMALL_PICTURE);
            paintValue(pen, node, mover, look, 0, 47.5, form.width - 4);
            return;
        }
        paintPicture(inside, node, mover, PICTURE);
        TextStyle small =
                TextStyle.plain(Box.SMALL_TEXT, look.state() == NodeLook.State.PRUNED ? Ink.PRUNED : Ink.MUTED);
        // A typed node's name is in its picture.
        String caption = !look.caption().text().isEmpty()
                ? pen.fitting(
                        small, TEXT_ROOM, look.caption().text(), look.caption().brief())
                : node.name().isEmpty() ? pen.fitting(small, TEXT_ROOM, node.movePhrase(), node.moveName()) : "";
        paintValue(pen, node, mover, look, TEXT_MIDDLE, caption.isEmpty() ? HEIGHT / 2 : 21, TEXT_ROOM);
        pen.centred(caption, TEXT_MIDDLE, 44, small, TEXT_ROOM);
    }

    static void paintStandIn(Pen pen, Box box) {
        boolean isFold = box.form() == Form.FOLD;
        double width = box.form().width;
        Shape card = Pen.rounded(LEFT, 0, width, HEIGHT, RADIUS);
        pen.fill(card, isFold ? Ink.PATH_TINT : Ink.BAND);
        pen.outline(card, isFold ? Ink.PATH : Ink.GRID, 1);
        pen.centred(Words.count(box.hidden()), LEFT + width / 2, 21, TextStyle.bold(16, Ink.TEXT), width - 6);
        pen.centred(
                isFold ? "moves folded" : "more",
                LEFT + width / 2,
                41,
                TextStyle.plain(Box.SMALL_TEXT, Ink.MUTED),
                width - 6);
    }

    private static void paintPicture(Pen pen, Node node, Mover mover, Rectangle2D area) {
        Position position = node.position();
        Optional<Picture> picture = node.picture();
        if (picture.isPresent()) {
            pen.stamp(
                    List.of(picture.get(), area),
                    new Rectangle2D.Double(LEFT, 0, -2 * LEFT, HEIGHT),
                    board -> picture.get().paint(board, area));
            return;
        }
        // A typed node shows who moves over its name. An illegal move has no position to show.
        boolean hasMover = position != null && !position.isOver();
        if (position != null && hasMover) {
            pen.fill(mover.shape(0, area.getCenterY() - 9, 15, 12), mover.ink(position));
        }
        pen.centred(
                position == null ? "?" : node.name(),
                0,
                area.getCenterY() + (hasMover ? 8 : 0),
                TextStyle.bold(16, Ink.TEXT),
                PICTURE.getWidth());
    }

    private static void paintValue(Pen pen, Node node, Mover mover, NodeLook look, double x, double y, double room) {
        String value = look.value().text();
        if (value.isEmpty() && look.state() == NodeLook.State.PRUNED) {
            pen.centred("pruned", x, y, TextStyle.bold(room < TEXT_ROOM ? Box.SMALL_TEXT : 18, Ink.PRUNED), room);
            return;
        }
        Position position = node.position();
        Ink ink = NodeFrames.valueInk(look, position == null ? Ink.TEXT : mover.ink(position));
        if (!look.value().tuple().isEmpty()) {
            pen.at(
                    x,
                    0,
                    1,
                    () -> NodeFrames.writeTuple(
                            NodeFrames.inside(pen, look.state()),
                            look.value(),
                            mover.entry(),
                            TextStyle.bold(VALUE_SIZE, ink),
                            y,
                            room));
            return;
        }
        NodeFrames.inside(pen, look.state())
                .centred(
                        value.isEmpty() && look.state().isOnPath() ? "…" : value,
                        x,
                        y,
                        TextStyle.bold(VALUE_SIZE, ink),
                        room);
    }
}
