package org.plyscope.teach.whatif;

import java.util.List;
import org.plyscope.text.Words;
import org.plyscope.view.geom.Shape;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;

/** Under the tree of a trial: a number line with the value's handle, and a panel for each case. */
public record CaseStrip(Trial trial, double width) {
    public static final double HEIGHT = 168;

    private static final double MARGIN = 22;
    private static final double LINE = 58;
    private static final double PANEL_TOP = 74;

    /** The value that the handle takes at an x. */
    public double valueAt(double x) {
        return trial.scale().valueAt((x - MARGIN) / length());
    }

    /** Paints from (0, 0). For a class that is being asked, the cases are kept back. */
    public void paint(Pen pen, boolean hidesCases) {
        CaseWords words = new CaseWords(trial.whatIf());
        List<Case> cases = trial.whatIf().cases();
        pen.block(0, 0, width, HEIGHT, Ink.PAPER);
        pen.block(0, 0, width, 1, Ink.GRID);
        pen.left(
                words.question() + " Drag " + trial.whatIf().unknown() + ".",
                MARGIN,
                17,
                TextStyle.bold(18, Ink.TEXT),
                length());
        pen.line(MARGIN, LINE, width - MARGIN, LINE, Ink.LINE, 1.5);
        double each = length() / cases.size();
        for (int i = 0; i < cases.size() && !hidesCases; i++) {
            Case one = cases.get(i);
            double left = MARGIN + i * each;
            paintPanel(pen, words, one, left, each);
            if (one.isPoint()) {
                paintTick(pen, one.from(), left + each / 2, each);
                continue;
            }
            if (i == 0 || !cases.get(i - 1).isPoint()) {
                paintTick(pen, one.from(), left, each);
            }
            if (i == cases.size() - 1) {
                paintTick(pen, one.to(), left + each, each);
            }
        }
        Shape handle = Pen.circle(MARGIN + length() * trial.scale().shareOf(trial.value()), LINE, 11);
        pen.framed(handle, Ink.SOURCE, Ink.TEXT, 1.5);
    }

    private void paintPanel(Pen pen, CaseWords words, Case one, double left, double width) {
        boolean isNow = one.contains(trial.value());
        double gap = Math.min(2, width / 6);
        Shape panel = Pen.rounded(left + gap, PANEL_TOP, width - 2 * gap, HEIGHT - PANEL_TOP - 8, 8);
        pen.framed(panel, isNow ? Ink.PATH_TINT : Ink.BAND, isNow ? Ink.PATH : Ink.GRID, isNow ? 2 : 1);
        double x = left + width / 2;
        double room = width - 10;
        int count = one.pruned().size();
        write(pen, x, 18, TextStyle.bold(20, Ink.TEXT), room, words.condition(one));
        write(pen, x, 44, TextStyle.plain(18, Ink.TEXT), room, words.result(one), "Value " + words.value(one));
        if (words.whatIf().searchPrunes()) {
            TextStyle type = TextStyle.plain(17, count == 0 ? Ink.MUTED : Ink.PRUNED);
            write(pen, x, 68, type, room, words.pruned(one), count + " pruned");
        }
    }

    private static void write(Pen pen, double x, double y, TextStyle type, double room, String... texts) {
        pen.centred(pen.fitting(type, room, texts), x, PANEL_TOP + y, type, room);
    }

    private static void paintTick(Pen pen, double value, double x, double room) {
        if (Double.isFinite(value)) {
            TextStyle type = TextStyle.bold(16, Ink.TEXT);
            pen.line(x, LINE - 7, x, LINE + 7, Ink.TEXT, 2);
            pen.centred(pen.fitting(type, room, Words.plain(value)), x, LINE - 20, type, room);
        }
    }

    private double length() {
        return Math.max(1, width - 2 * MARGIN);
    }
}
