package org.plyscope.view.draw.layout;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.draw.model.NodeLook;
import org.plyscope.view.geom.Point;
import org.plyscope.view.geom.Rect;

/**
 * A node, placed.
 *
 * @param x where its edges meet it: the middle of its card or shape
 * @param y the top
 * @param scale the size of its card or shape, where 1 is natural
 * @param room how far it may reach to the left of x, in the units of its card or shape
 * @param stem how far it stands below the cards of its row; its edge comes straight down from there
 * @param hidden for {@link Form#MORE}, how many siblings it stands for; the node is the nearest of them
 */
public record Box(
        Node node,
        Form form,
        double x,
        double y,
        double scale,
        double room,
        CardSize card,
        double stem,
        int hidden,
        @Nullable Box parent) {
    /** The size of the smallest text on a node of natural size. */
    public static final double SMALL_TEXT = 14;

    /** What is drawn for a node. The width of a card depends on its numbers; those here are the usual ones. */
    public enum Form {
        /** A card with the value beside the picture, and α and β at its side. */
        CARD_WITH_TAB(209, 60),
        /** The same without α and β. */
        CARD(144, 60),
        /** A card that is only its picture, or has its value under the picture. */
        SMALL_CARD(60, 60),
        /** A value alone; or until there is one, a tiny picture. */
        TILE(36, 36),
        /** A stand-in for siblings that are too many for their row. */
        MORE(52, 44),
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
            return (this == TRIANGLE_BESIDE_CHIP ? TRIANGLE.width : width) / 2;
        }

        public boolean isCard() {
            return this == CARD_WITH_TAB || this == CARD || this == SMALL_CARD;
        }

        /** Whether it shows a node of its own, with text. */
        public boolean hasText() {
            return this != DOT && this != MORE;
        }
    }

    /** In its own units. A narrow one goes by steps of 2, so that few sizes of it need be kept as images. */
    public double width() {
        double most = Math.max(2, 2 * Math.floor(room - 1));
        return switch (form) {
            case CARD_WITH_TAB -> card.width() + card.tab();
            case CARD -> card.width();
            case SMALL_CARD -> Math.min(most, Math.max(card.height(), card.leastSmall() + 12));
            case TILE -> Math.min(most, card.leastSmall());
            case MORE -> Math.min(most, form.width);
            default -> form.width;
        };
    }

    /** In its own units. */
    public double height() {
        return switch (form) {
            case CARD_WITH_TAB, CARD, SMALL_CARD -> card.height();
            case TILE -> Math.min(card.height(), Math.max(30, Math.min(form.height, width())));
            case MORE -> Math.min(card.height(), form.height);
            default -> form.height;
        };
    }

    /** Where α stands over β, in its own units; nowhere, if it has no place for them. */
    public Optional<Rect> chip() {
        return Optional.ofNullable(
                switch (form) {
                    case CARD_WITH_TAB -> new Rect(width() / 2 - card.tab(), 3, card.tab() - 3, card.height() - 6);
                    case TRIANGLE_BESIDE_CHIP -> new Rect(32, 3, 60, 38);
                    case TRIANGLE_OVER_CHIP -> new Rect(-30, 45, 60, 37);
                    default -> null;
                });
    }

    public Rect bounds() {
        double left = form == Form.TRIANGLE_BESIDE_CHIP ? form.left() : width() / 2;
        return new Rect(x - left * scale, y, width() * scale, height() * scale);
    }

    public double bottom() {
        return y + height() * scale;
    }

    /** Among cards an edge is a curve, which keeps to the gap between the rows. */
    public boolean hasCurvedEdge() {
        return form.isCard() || stem > 0;
    }

    /** The point at a share of the way from the parent down to it. */
    public Point alongEdge(double share) {
        Box from = Objects.requireNonNull(parent);
        double across = hasCurvedEdge() ? share * share * (3 - 2 * share) : share;
        return new Point(from.x + across * (x - from.x), from.bottom() + share * (y - from.bottom()));
    }

    /** The end of the window that is shown at a point, if either is. */
    public Optional<NodeLook.End> endAt(Point point) {
        double down = (point.y() - y) / scale;
        return chip().filter(chip -> chip.contains((point.x() - x) / scale, down))
                .map(chip -> down < chip.centreY() ? NodeLook.End.ALPHA : NodeLook.End.BETA);
    }

    /** This box with its middle at a height, in a row whose cards start at another. */
    Box centredAt(double middle, double cardTop) {
        double top = middle - height() * scale / 2;
        return new Box(node, form, x, top, scale, room, card, Math.max(0.01, top - cardTop), hidden, parent);
    }
}
