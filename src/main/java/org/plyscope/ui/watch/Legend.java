package org.plyscope.ui.watch;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.plyscope.search.SearchPlan;
import org.plyscope.tree.View;
import org.plyscope.ui.kit.Painted;
import org.plyscope.ui.model.Workbench;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;

/** What the colours and signs mean, in one line. It comes with the first step, and has as many entries as there is room for. */
final class Legend extends Painted {
    private static final long serialVersionUID = 1L;

    private interface Swatch {
        void paint(Pen pen, double x, double y);
    }

    private record Entry(Swatch swatch, String meaning) {}

    private static final List<Entry> ENTRIES = List.of(
            new Entry(block(Ink.PATH), "current path"),
            new Entry(block(Ink.MAP_ENTERED), "entered"),
            new Entry(
                    (pen, x, y) -> {
                        block(Ink.MAP_PRUNED).paint(pen, x, y);
                        pen.dashed(new Rectangle2D.Double(x, y - 5, 16, 10), Ink.PRUNED, 1);
                    },
                    "pruned"),
            new Entry(block(Ink.MAP_WAITING), "to come"),
            new Entry(sign("≤≥"), "only a bound"),
            new Entry((pen, x, y) -> pen.line(x, y, x + 16, y, Ink.TEXT, 2.4), "best move"));

    private static final Entry ESTIMATE = new Entry(sign("≈"), "estimate");

    private final transient Workbench bench;

    Legend(Workbench bench) {
        super("Legend");
        this.bench = bench;
        setOpaque(false);
        setToolTipText("Help › Reading the picture says more (F1)");
        bench.changed().listen(this::repaint);
    }

    @Override
    protected void paint(Pen pen, double width, double height) {
        View view = bench.playhead().main().view();
        if (bench.playhead().moment() == 0) {
            return;
        }
        List<Entry> entries = new ArrayList<>(ENTRIES);
        if (view.tree().horizon(view.step().visit()) != SearchPlan.NO_DEPTH) {
            entries.add(5, ESTIMATE);
        }
        TextStyle type = TextStyle.plain(12, Ink.MUTED);
        double x = 12;
        for (Entry entry : entries) {
            double end = x + 22 + type.width(entry.meaning);
            if (end <= width) {
                entry.swatch.paint(pen, x, height / 2);
                pen.left(entry.meaning, x + 22, height / 2, type, width);
            }
            x = end + 16;
        }
    }

    private static Swatch block(Ink ink) {
        return (pen, x, y) -> pen.block(x, y - 5, 16, 10, ink);
    }

    private static Swatch sign(String text) {
        return (pen, x, y) -> pen.centred(text, x + 8, y, TextStyle.bold(13, Ink.TEXT), 20);
    }
}
