package org.plyscope.view.draw.paint;

import java.util.ArrayList;
import java.util.List;
import org.plyscope.game.Player;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Trait;
import org.plyscope.text.Words;
import org.plyscope.tree.SearchTree;
import org.plyscope.view.draw.model.DrawnGraph;
import org.plyscope.view.draw.model.ValueScale;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;

/** What the colours mean. A line of it has as many entries as there is room for. */
public record Legend(DrawnGraph drawn, boolean showsPruning, double size) {
    private interface Swatch {
        void paint(Pen pen, double x, double y);
    }

    private record Entry(Swatch swatch, String meaning) {}

    /** Paints the meaning of the lines from x to the right, and returns where it ends. */
    public double paintLines(Pen pen, double x, double y, double right, boolean isOver) {
        List<Entry> entries = new ArrayList<>(List.of(line(Ink.SEARCHED, "searched")));
        if (showsPruning) {
            entries.add(line(Ink.PRUNED_LINE, isOver ? "pruned: never searched" : "pruned"));
        }
        if (!isOver) {
            entries.add(line(Ink.WAITING_LINE, "to come"));
        }
        entries.add(line(Ink.PATH, isOver ? "best play" : "current path"));
        return paint(pen, entries, x, y, right);
    }

    public double paintDots(Pen pen, double x, double y, double right) {
        if (drawn.hasTuples()) {
            return x;
        }
        SearchTree search = drawn.searches().get(0);
        Words words = new Words(search.rootPosition());
        ValueScale values = drawn.values();
        boolean areResults = words.scoresResults() && drawn.searches().stream().allMatch(Legend::findsResults);
        String ahead = areResults ? " wins" : " is ahead";
        String even = words.number(values.even());
        // Under negamax a number's sign depends on who moves.
        boolean hasOneSide = drawn.searches().stream()
                .noneMatch(each -> each.plan().algorithm().fromMoversSide());
        String above = words.player(Player.MAX) + ahead + (hasOneSide ? " (+)" : "");
        String below = words.player(Player.MIN) + ahead + (hasOneSide ? " (−)" : "");
        List<Entry> entries = new ArrayList<>(List.of(
                dot(values.ofMax(), false, values.even() == 0 ? above : "above " + even),
                dot(Ink.MUTED, false, areResults ? "a draw (0)" : values.even() == 0 ? "even" : even),
                dot(values.ofMin(), false, values.even() == 0 ? below : "below " + even)));
        if (showsPruning) {
            entries.add(dot(Ink.MUTED, true, "only a bound"));
        }
        return paint(pen, entries, x, y, right);
    }

    /** An estimate is no win, and neither is a mean. */
    private static boolean findsResults(SearchTree search) {
        Algorithm algorithm = search.plan().algorithm();
        return !search.plan().hasDepth() && !algorithm.has(Trait.PASSES) && !algorithm.has(Trait.CHANCE);
    }

    private double paint(Pen pen, List<Entry> entries, double left, double y, double right) {
        TextStyle type = TextStyle.plain(size, Ink.TEXT);
        double x = left;
        for (Entry entry : entries) {
            double end = x + 1.4 * size + type.width(entry.meaning);
            if (end > right) {
                break;
            }
            entry.swatch.paint(pen, x + size / 2, y);
            pen.left(entry.meaning, x + 1.4 * size, y, type, right - left);
            x = end + size;
        }
        return x;
    }

    private Entry line(Ink ink, String meaning) {
        return new Entry((pen, x, y) -> pen.line(x - size / 2, y, x + size / 2, y, ink, 3), meaning);
    }

    private Entry dot(Ink ink, boolean isHollow, String meaning) {
        return new Entry((pen, x, y) -> ShapePainter.paintDot(pen, x, y, 0.38 * size, ink, isHollow), meaning);
    }
}
