package org.plyscope.view.draw.paint;

import java.util.List;
import java.util.Optional;
import org.plyscope.game.Position;
import org.plyscope.text.Words;
import org.plyscope.view.draw.layout.Box;
import org.plyscope.view.draw.layout.Box.Form;
import org.plyscope.view.draw.layout.CardSize;
import org.plyscope.view.draw.model.Mover;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.draw.model.NodeLook;
import org.plyscope.view.geom.Line;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.geom.Shape;
import org.plyscope.view.look.Picture;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;

/**
 * Paints a card around its top middle: the picture, the value over its caption, and α over β, as far as it has room.
 *
 * @param look has a remark only if that found no place beside the card
 */
record CardPainter(Pen pen, Box box, NodeLook look, Mover mover) {
    private static final double RADIUS = 7;
    private static final double PADDING = CardSize.PADDING;

    /** What a small card keeps for its value. */
    private static final double FOOT = 19;

    private static final double TAG = 16;

    /** A card that the sentence may speak of names its moves. */
    void paintCard(boolean namesMoves) {
        CardSize card = box.card();
        NodeLook.Bounds window = look.state().isOnPath() ? look.window() : null;
        Optional<Rect> tab = box.chip().filter(chip -> window != null);
        double width = box.form() == Form.CARD_WITH_TAB && window == null ? card.width() : box.width();
        paintBlank(width, card.height(), tab);
        if (window != null) {
            TextStyle type = TextStyle.bold(card.height() < 50 ? Box.SMALL_TEXT : 15, Ink.ON_CHIP);
            tab.ifPresent(chip -> NodeFrames.paintWindow(pen, chip, window, type));
        }
        if (box.form() == Form.SMALL_CARD) {
            paintSmall(width, namesMoves);
            paintMoveTag(width);
            return;
        }
        paintPicture(new Rect(PADDING - width / 2, PADDING, card.picture(), card.picture()), namesMoves);
        double x = card.height() + card.text() / 2 - width / 2;
        boolean hasValue =
                look.state() != NodeLook.State.WAITING || !look.value().text().isEmpty();
        boolean hasCaption =
                paintCaption(x, card.height() / 2 + (hasValue ? Math.min(14, 0.26 * card.height()) : 0), card.text());
        paintValue(x, card.height() / 2 - (hasCaption ? 9 : 0), card.text(), CardSize.VALUE_TEXT);
        if (!look.caption().text().isEmpty() || !look.remark().equals(NodeLook.Remark.NONE)) {
            paintMoveTag(width);
        }
    }

    /** The sentences name the moves of the root and of the path, so a card that has no room for that name wears it on its corner. */
    private void paintMoveTag(double width) {
        Node node = box.node();
        TextStyle type = TextStyle.bold(Box.SMALL_TEXT, Ink.TEXT);
        double length = Math.max(TAG, type.width(node.moveName()) + 6);
        boolean isNamed = node.depth() == 1 || (node.depth() > 0 && look.state().isOnPath());
        if (isNamed && look.edge() != NodeLook.Edge.SOURCE && node.picture().isPresent() && length <= width / 2) {
            Rect tag = new Rect(-width / 2 - 2, 5 - TAG, length, TAG);
            pen.framed(Pen.rounded(tag, 4), Ink.CARD, Ink.GRID, 1);
            pen.centred(node.moveName(), tag.centreX(), tag.centreY(), type, length);
        }
    }

    /** A value that is too wide for a tile has its sign above it. If that is not enough, the node is only a dot. */
    void paintTile() {
        double width = box.width();
        double height = box.height();
        TextStyle type = TextStyle.bold(
                Box.SMALL_TEXT, NodeFrames.valueInk(look, look.value().ink()));
        String value = look.value().text();
        List<String> lines = height >= 30
                        && type.width(value) > width - 2
                        && look.value().tuple().isEmpty()
                ? List.of(value.split(" ", 2))
                : List.of(value);
        if (lines.stream().anyMatch(line -> type.width(line) > width - 2)) {
            EdgePainter.stroke(pen, new Line(0, 0, 0, height), look.edge(), 0.7);
            pen.at(0, height / 2 - 5.5, 5.5 / Form.DOT.left(), () -> ShapePainter.paintDot(pen, look));
            return;
        }
        paintBlank(width, height, Optional.empty());
        if (value.isEmpty()) {
            paintPicture(new Rect(1.5 - width / 2, 1.5, width - 3, height - 3), false);
        }
        for (int i = 0; i < lines.size(); i++) {
            inside().centred(lines.get(i), 0, height / 2 + 14 * (i - (lines.size() - 1) / 2.0), type, width);
        }
    }

    static void paintStandIn(Pen pen, Box box) {
        double width = box.width();
        double middle = box.height() / 2;
        Shape card = Pen.rounded(-width / 2, 0, width, box.height(), Math.min(RADIUS, width / 3));
        pen.framed(card, Ink.BAND, Ink.GRID, 1);
        TextStyle bold = TextStyle.bold(Box.SMALL_TEXT, Ink.TEXT);
        TextStyle plain = TextStyle.plain(Box.SMALL_TEXT, Ink.MUTED);
        String count = pen.fitting(bold, width - 2, Words.count(box.hidden()), "…");
        String more = box.height() < 36 || count.equals("…") ? "" : pen.fitting(plain, width - 2, "more");
        if (box.height() >= Box.SMALL_TEXT) {
            pen.centred(count, 0, more.isEmpty() ? middle : middle - 9, bold, width - 2);
            pen.centred(more, 0, middle + 9, plain, width - 2);
        }
    }

    private void paintBlank(double width, double height, Optional<Rect> tab) {
        Rect bounds = new Rect(-width / 2 - 3, -3, width + 6, height + 6);
        pen.stamp(List.of(look.state(), bounds, tab), bounds, blank -> {
            Shape card = Pen.rounded(-width / 2, 0, width, height, Math.min(RADIUS, width / 6));
            blank.fill(card, Ink.CARD);
            tab.ifPresent(chip -> blank.fill(Pen.rounded(chip, 5), Ink.CHIP));
            NodeFrames.paint(blank, card, look.state(), Ink.LINE);
        });
    }

    private void paintSmall(double width, boolean namesMoves) {
        double height = box.height();
        boolean isBare = look.value().text().isEmpty()
                && prunedText(width - 2, Box.SMALL_TEXT).isEmpty();
        paintPicture(
                new Rect(
                        PADDING - width / 2,
                        PADDING,
                        width - 2 * PADDING,
                        height - PADDING - (isBare ? PADDING : FOOT)),
                namesMoves && isBare);
        if (!isBare) {
            paintValue(0, height - FOOT / 2 - 1, width - 2, 17);
        }
    }

    private void paintPicture(Rect area, boolean namesMoves) {
        Node node = box.node();
        Optional<Picture> picture = node.picture();
        if (picture.isPresent()) {
            Rect bounds = area.grown(2);
            inside().stamp(List.of(picture.get(), area, namesMoves), bounds, board -> {
                picture.get().paint(board, area);
                if (namesMoves) {
                    picture.get().paintMoveNames(board, area, Box.SMALL_TEXT);
                }
            });
            return;
        }
        // A typed node shows who moves over its name. An illegal move has no position to show.
        Position position = node.position();
        boolean hasMover = position != null && !position.isOver() && area.height() >= 32;
        if (hasMover) {
            inside().fill(mover.shape(area.centreX(), area.centreY() - 9, 15, 12), mover.ink());
        }
        TextStyle type = TextStyle.bold(box.form() == Form.TILE ? Box.SMALL_TEXT : 16, Ink.TEXT);
        String name = position == null
                ? "?"
                : box.form() == Form.TILE ? pen.fitting(type, area.width() + 2, node.name()) : node.name();
        inside().centred(name, area.centreX(), area.centreY() + (hasMover ? 8 : 0), type, area.width() + 2);
    }

    /** Returns whether there is one. */
    private boolean paintCaption(double x, double y, double room) {
        if (!look.remark().equals(NodeLook.Remark.NONE)) {
            ScenePainter.paintPill(
                    pen,
                    look,
                    new Rect(x - room / 2, y - 9.5, room, 19),
                    look.remark().brief(),
                    Box.SMALL_TEXT);
            return true;
        }
        Node node = box.node();
        TextStyle small =
                TextStyle.plain(Box.SMALL_TEXT, look.state() == NodeLook.State.PRUNED ? Ink.PRUNED : Ink.MUTED);
        // A typed node without a picture has its name in that place.
        String caption = !look.caption().text().isEmpty()
                ? pen.fitting(small, room, look.caption().text(), look.caption().brief())
                : node.name().isEmpty() || node.picture().isPresent()
                        ? pen.fitting(small, room, node.movePhrase(), node.moveName())
                        : "";
        pen.centred(caption, x, y, small, room);
        return !caption.isEmpty();
    }

    private void paintValue(double x, double y, double room, double size) {
        String value = look.value().text();
        TextStyle type =
                TextStyle.bold(size, NodeFrames.valueInk(look, look.value().ink()));
        if (value.isEmpty() && look.state() == NodeLook.State.PRUNED) {
            pen.centred(prunedText(room, size - 3), x, y, TextStyle.bold(size - 3, Ink.PRUNED), room);
        } else if (!look.value().tuple().isEmpty()) {
            pen.at(
                    x,
                    0,
                    1,
                    () -> NodeFrames.writeTuple(
                            inside(), look.value(), mover.entry(), TextStyle.bold(size, mover.ink()), y, room));
        } else {
            inside().centred(value.isEmpty() && look.state().isOnPath() ? "…" : value, x, y, type, room);
        }
    }

    private String prunedText(double room, double size) {
        return look.state() == NodeLook.State.PRUNED
                ? pen.fitting(TextStyle.bold(size, Ink.PRUNED), room, "pruned")
                : "";
    }

    private Pen inside() {
        return NodeFrames.inside(pen, look.state());
    }
}
