package org.plyscope.view.draw.layout;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.draw.model.NodeLook;

/**
 * A node, placed.
 *
 * @param x where its edges meet it: the middle of its shape, or of its card's board
 * @param y the top
 * @param scale the size of its card or shape, where 1 is natural
 * @param room how far it may reach to the left of x, for its name, in the units of its card or shape
 * @param hidden for {@link Form#MORE} and {@link Form#FOLD}, how many nodes it stands for; the node is the nearest of them
 */
public record Box(
        Node node,
        Form form,
        double x,
        double y,
        double scale,
        double room,
        boolean isFolded,
        int hidden,
        @Nullable Box parent) {
    /** The size of the smallest text on a node of natural size. */
    public static final double SMALL_TEXT = 14;

    /** What is drawn for a node. */
    public enum Form {
        /** A card that is only its board, or has its value under the board. */
        SMALL_CARD(60, 60),
        /** A card with the value beside the board. */
        CARD(144, 60),
        /** The same, with α and β at its side. */
        CARD_WITH_TAB(216, 60),
        /** A stand-in for siblings that do not fit the row. */
        MORE(60, 60),
        /** A stand-in for the rows of a path that does not fit the pane. */
        FOLD(144, 60),
        /** The textbook's ▲ or ▼, or its circle for chance. */
        TRIANGLE(60, 44),
        /** The same, with α and β at its side. */
        TRIANGLE_BESIDE_CHIP(122, 44),
        /** The same, with α and β beneath. */
        TRIANGLE_OVER_CHIP(60, 82),
        /** The textbook's leaf. */
        SQUARE(36, 36),
        /** A box for a tuple of utilities: a leaf, or a node of one of several players. */
        TUPLE(76, 34),
        /** A node too small for any text. */
        DOT(8, 8);

        public final double width;
        public final double height;

        Form(double width, double height) {
            this.width = width;
            this.height = height;
        }

        /** From the left side to where the edges meet it. */
        public double left() {
            return (this == TUPLE ? width : Math.min(width, SMALL_CARD.width)) / 2;
        }

        public boolean isCard() {
            return height == CARD.height;
        }

        /** Whether it shows a node of its own, with text. */
        public boolean hasText() {
            return this != DOT && this != MORE && this != FOLD;
        }

        /** Where α stands over β, in the form's own units; nowhere, if it has no place for them. */
        public Optional<Rectangle2D> chip() {
            return Optional.ofNullable(
                    switch (this) {
                        case CARD_WITH_TAB -> new Rectangle2D.Double(113, 3, 70, 54);
                        case TRIANGLE_BESIDE_CHIP -> new Rectangle2D.Double(32, 3, 60, 38);
                        case TRIANGLE_OVER_CHIP -> new Rectangle2D.Double(-30, 45, 60, 37);
                        default -> null;
                    });
        }
    }

    public Rectangle2D bounds() {
        return new Rectangle2D.Double(x - form.left() * scale, y, form.width * scale, form.height * scale);
    }

    public double bottom() {
        return y + form.height * scale;
    }

    /** The point at a share of the way from the parent down to it. */
    public Point2D alongEdge(double share) {
        Box from = Objects.requireNonNull(parent);
        double across = form.isCard() ? share * share * (3 - 2 * share) : share;
        return new Point2D.Double(from.x + across * (x - from.x), from.bottom() + share * (y - from.bottom()));
    }

    /** The end of the window that is shown at a point, if either is. */
    public Optional<NodeLook.End> endAt(Point2D point) {
        double down = (point.getY() - y) / scale;
        return form.chip()
                .filter(chip -> chip.contains((point.getX() - x) / scale, down))
                .map(chip -> down < chip.getCenterY() ? NodeLook.End.ALPHA : NodeLook.End.BETA);
    }

    Box movedTo(double newX, double newY, double newScale, @Nullable Box newParent) {
        return new Box(node, form, newX, newY, newScale, room, isFolded, hidden, newParent);
    }
}
