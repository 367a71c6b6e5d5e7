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
import org.plyscope.view.geom.Rect;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;

/** What the colours mean. It has as many entries as there is room for. */
public record Legend(DrawnGraph drawn, boolean showsPruning, double size) {
    /** The legend of a tree, among the trees of some searches. */
    public static Legend of(DrawnGraph drawn, List<SearchTree> searches, double size) {
        return new Legend(
                drawn,
                searches.stream().anyMatch(search -> search.plan().algorithm().prunes()),
                size);
    }

    private interface Swatch {
        void paint(Pen pen, double x, double y);
    }

    private record Entry(Swatch swatch, String meaning) {}

    /** Paints the meaning of the lines, and perhaps of the dots, in one row from x to the right. */
    public void paintRow(Pen pen, double x, double y, double right, boolean isOver, boolean hasDots) {
        double end = paint(pen, lines(isOver), x, y, right);
        paint(pen, hasDots ? dots() : List.of(), end + size, y, right);
    }

    /** Paints the lines' meanings over the dots', each on as many rows as it takes. */
    public void paintBlock(Pen pen, Rect area, boolean isOver) {
        double pitch = 1.45 * size;
        List<List<Entry>> rows = new ArrayList<>(wrapped(lines(isOver), area.width()));
        rows.addAll(wrapped(dots(), area.width()));
        if (rows.size() * pitch > area.height()) {
            rows = wrapped(rows.stream().flatMap(List::stream).toList(), area.width());
        }
        int shown = Math.min(rows.size(), Math.max(2, (int) (area.height() / pitch)));
        for (int i = 0; i < shown; i++) {
            paint(pen, rows.get(i), area.x(), area.centreY() + (i + 0.5 - shown / 2.0) * pitch, area.right());
        }
    }

    private List<List<Entry>> wrapped(List<Entry> entries, double width) {
        List<List<Entry>> rows = new ArrayList<>();
        double x = Double.POSITIVE_INFINITY;
        for (Entry entry : entries) {
            if (x + width(entry) > width) {
                rows.add(new ArrayList<>());
                x = 0;
            }
            rows.get(rows.size() - 1).add(entry);
            x += width(entry) + size;
        }
        return rows;
    }

    private double width(Entry entry) {
        return 1.4 * size + TextStyle.plain(size, Ink.TEXT).width(entry.meaning);
    }

    private List<Entry> lines(boolean isOver) {
        List<Entry> entries = new ArrayList<>();
        // It comes first, so that it is the last to go.
        if (showsPruning) {
            entries.add(line(Ink.PRUNED_LINE, isOver ? "pruned: never searched" : "pruned"));
        }
        entries.add(line(Ink.SEARCHED, "searched"));
        if (!isOver) {
            entries.add(line(Ink.WAITING_LINE, "to come"));
        }
        entries.add(line(Ink.PATH, isOver ? "best play" : "current path"));
        return entries;
    }

    private List<Entry> dots() {
        if (drawn.hasTuples()) {
            return List.of();
        }
        SearchTree search = drawn.searches().get(0);
        Words words = new Words(search.rootPosition());
        ValueScale values = drawn.values();
        boolean areResults = words.scoresResults() && drawn.searches().stream().allMatch(Legend::findsResults);
        String ahead = areResults ? " wins" : " is ahead";
        String even = words.number(values.even());
        // Under negamax a number's sign depends on who moves.
        boolean hasOneSide = drawn.searches().stream()
                .noneMatch(each -> each.plan().algorithm().has(Trait.MOVERS_SIDE));
        String above = words.player(Player.MAX) + ahead + (hasOneSide ? " (+)" : "");
        String below = words.player(Player.MIN) + ahead + (hasOneSide ? " (−)" : "");
        List<Entry> entries = new ArrayList<>(List.of(
                dot(values.ofMax(), false, values.even() == 0 ? above : "above " + even),
                dot(Ink.MUTED, false, areResults ? "a draw (0)" : values.even() == 0 ? "even" : even),
                dot(values.ofMin(), false, values.even() == 0 ? below : "below " + even)));
        if (showsPruning) {
            entries.add(dot(Ink.MUTED, true, "only a bound"));
        }
        return entries;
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
            double end = x + width(entry);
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
