package org.plyscope.desktop.kit;

import org.plyscope.view.geom.Rect;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;
import org.plyscope.view.pen.TwoLines;

/** A headline and a line of detail, as large as the room allows. Users' text stays text. */
public final class Sentences extends Painted {
    private static final double LEAST = 11;

    private double largest;
    private String headline = "";
    private String detail = "";
    private Ink ink = Ink.TEXT;
    private boolean isProblem;

    public Sentences(String name, double largest) {
        super(name);
        this.largest = largest;
        setOpaque(false);
    }

    /** A few lines under an editor or a form. */
    public static Sentences status() {
        return new Sentences("Status", 14.5);
    }

    public void setLargest(double size) {
        largest = size;
    }

    /** Shows what is wrong in a marked box or, if nothing is, a muted hint. */
    public void showStatus(String problem, String hint) {
        isProblem = !problem.isEmpty();
        ink = isProblem ? Ink.TEXT : Ink.MUTED;
        setToolTipText(isProblem ? problem : null);
        show("", isProblem ? problem : hint);
    }

    public void show(String newHeadline, String newDetail) {
        headline = newHeadline.replace('\n', ' ');
        detail = newDetail.replace('\n', ' ');
        describe((headline + " " + detail).strip());
        repaint();
    }

    @Override
    protected void paint(Pen pen, double width, double height) {
        if (isProblem) {
            pen.fill(Pen.rounded(0, 0, width, height, 6), Ink.PRUNED_TINT);
            pen.fill(Pen.circle(14, height / 2, 8), Ink.PRUNED);
            pen.centred("!", 14, height / 2, TextStyle.bold(12, Ink.PAPER), 16);
        }
        new TwoLines(headline, detail, ink)
                .paint(pen, new Rect(isProblem ? 28 : 0, 0, isProblem ? width - 34 : width, height), largest, LEAST);
    }
}
