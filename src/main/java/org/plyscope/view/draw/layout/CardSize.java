package org.plyscope.view.draw.layout;

import org.plyscope.view.draw.model.LookSource;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.TextStyle;

/**
 * How large the cards of a row are, in units in which their smallest text is {@link Box#SMALL_TEXT}.
 *
 * @param number the width of the widest number in that text, so that none need be cut short
 */
public record CardSize(double height, double number) {
    public static final double HEIGHT = 60;

    /** Two lines of text, as α over β. */
    static final double LEAST_HEIGHT = 40;

    public static final double PADDING = 4;
    public static final double VALUE_TEXT = 21;

    /** The widths of "≤ " and of "α = " in small text. */
    private static final double SIGN = 13;

    private static final double LETTER = 26;
    private static final double WIDEST_NUMBER = 110;

    public static CardSize of(LookSource looks) {
        double number = TextStyle.bold(Box.SMALL_TEXT, Ink.TEXT)
                .width(looks.drawn().values().widest());
        return new CardSize(HEIGHT, Math.min(WIDEST_NUMBER, Math.ceil(Math.max(number, 19))));
    }

    CardSize withHeight(double other) {
        return new CardSize(other, number);
    }

    /** The side of the square for the picture. */
    public double picture() {
        return height - 2 * PADDING;
    }

    /** The width for the value and its caption. */
    public double text() {
        return Math.max(80, Math.ceil((SIGN + number) * VALUE_TEXT / Box.SMALL_TEXT) + 6);
    }

    public double width() {
        return height + text() + PADDING;
    }

    /** What α and β add to the width. */
    public double tab() {
        return LETTER + number + 20;
    }

    /** The width of a small card that shows a value under its picture. */
    double leastSmall() {
        return Math.max(40, SIGN + number + 6);
    }
}
