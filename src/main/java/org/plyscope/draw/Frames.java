package org.plyscope.draw;

import java.awt.Shape;
import java.awt.geom.Rectangle2D;

/** The border that tells a node's state, by weight and dashes as well as by colour. */
final class Frames {
    private Frames() {}

    static void paint(Pen pen, Shape shape, Look.State state, Ink own) {
        switch (state) {
            case WAITING, HIDDEN -> pen.outline(shape, Ink.GRID, 1);
            case DONE -> pen.outline(shape, own, 1.2);
            case ON_PATH -> pen.outline(shape, Ink.PATH, 1.8);
            case CURRENT -> pen.outline(shape, Ink.PATH, 4);
            case SOURCE -> pen.outline(shape, Ink.SOURCE, 4);
            case PRUNED -> pen.dashed(shape, Ink.PRUNED, 1.2);
        }
    }

    /** What is not searched, or not yet, is paler. */
    static Pen inside(Pen pen, Look.State state) {
        return state == Look.State.WAITING || state == Look.State.PRUNED ? pen.faded(0.62) : pen;
    }

    /** A number that proves nothing yet is muted. */
    static Ink valueInk(Look look, Ink own) {
        return look.value().startsWith("v") ? Ink.MUTED : own;
    }

    /** Paints {@code α 3} into a part of a chip, highlighted if it is the bound in play. */
    static void paintBound(Pen pen, Rectangle2D area, String letter, Look.Bounds window, Type type) {
        boolean isLit = window.lit().equals(letter);
        if (isLit) {
            pen.fill(Pen.rounded(area.getX(), area.getY(), area.getWidth(), area.getHeight(), 5), Ink.SOURCE);
        }
        String text = letter + " " + (letter.equals("α") ? window.alpha() : window.beta());
        pen.centred(
                text,
                area.getCenterX(),
                area.getCenterY(),
                isLit ? Type.bold(type.size(), Ink.ON_SOURCE) : type,
                area.getWidth() - 3);
    }
}
