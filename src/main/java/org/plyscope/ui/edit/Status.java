package org.plyscope.ui.edit;

import java.util.List;
import org.plyscope.draw.Ink;
import org.plyscope.draw.Pen;
import org.plyscope.draw.Type;
import org.plyscope.ui.kit.Painted;

/** A few lines under an editor: how to use it, or in a marked box what is wrong. */
final class Status extends Painted {
    private static final long serialVersionUID = 1L;
    private static final double LEADING = 1.3;
    private static final double SMALLEST = 10;

    private String text = "";
    private boolean isProblem;

    Status() {
        super("Status");
        setOpaque(false);
        setFocusable(false);
    }

    /** Shows the problem, or if there is none the hint. */
    void show(String problem, String hint) {
        isProblem = !problem.isEmpty();
        text = isProblem ? problem : hint;
        describe(text);
        setToolTipText(isProblem ? problem : null);
        repaint();
    }

    @Override
    protected void paint(Pen pen, double width, double height) {
        double left = isProblem ? 28 : 0;
        double room = width - left - (isProblem ? 6 : 0);
        if (isProblem) {
            pen.fill(Pen.rounded(0, 0, width, height, 6), Ink.PRUNED_TINT);
            pen.fill(Pen.circle(14, height / 2, 8), Ink.PRUNED);
            pen.centred("!", 14, height / 2, Type.bold(12, Ink.PAPER), 16);
        }
        Type type = Type.plain(13, isProblem ? Ink.TEXT : Ink.MUTED);
        while (type.size() > SMALLEST && type.wrap(text, room).size() * LEADING * type.size() > height - 4) {
            type = Type.plain(type.size() - 1, type.ink());
        }
        List<String> lines = type.wrap(text, room);
        double top = Math.max(0, height - lines.size() * LEADING * type.size()) / 2;
        for (int i = 0; i < lines.size(); i++) {
            pen.left(lines.get(i), left, top + (i + 0.5) * LEADING * type.size(), type, room);
        }
    }
}
