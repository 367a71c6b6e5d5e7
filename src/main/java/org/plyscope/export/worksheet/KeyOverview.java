package org.plyscope.export.worksheet;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.plyscope.export.format.Drawing;
import org.plyscope.export.format.RecordingCanvas;
import org.plyscope.text.NodeNames;
import org.plyscope.tree.SearchTree;
import org.plyscope.view.explain.step.SearchWords;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.TextStyle;

/** The table that an exam's key starts with, so that a marker need not turn to a page for each variant. */
final class KeyOverview {
    private static final double MARGIN = 44;
    private static final double GAP = 14;
    private static final double PADDING = 4;

    /** Where each column starts, from the left margin. The last takes the rest of the page. */
    private static final List<Integer> COLUMNS = List.of(0, 80, 190, 320);

    private static final List<String> HEADS = List.of("Exercise", "Value", "Best move", "Pruned: the branches to");

    /** A cell is cut after so many lines. The exercise's own page shows all. */
    private static final int MOST_LINES = 6;

    private static final TextStyle BODY = TextStyle.plain(13.5, Ink.TEXT);
    private static final TextStyle BOLD = TextStyle.bold(13.5, Ink.TEXT);

    private final PageStyle style;
    private final String origin;
    private final List<List<String>> rows = new ArrayList<>();

    KeyOverview(PageStyle style, String origin) {
        this.style = style;
        this.origin = origin;
    }

    /** Adds the next exercise. */
    void add(SearchTree search, boolean hasUnknown) {
        String number = Integer.toString(rows.size() + 1);
        if (hasUnknown) {
            rows.add(List.of(number, "", "", "It has an unknown leaf: see the cases on its page."));
            return;
        }
        SearchWords terms = new SearchWords(search);
        NodeNames names = new NodeNames(search.rootPosition());
        int root = search.root();
        int best = terms.bestMove(root);
        String pruned = terms.pruned(search.enterStep(root))
                .map(path -> names.label(path).isEmpty() ? String.join("–", names.line(path)) : names.label(path))
                .collect(Collectors.joining(", "));
        rows.add(List.of(
                number,
                terms.hasTuples() ? terms.value(root) : terms.claim(root, search.result(root)),
                best == SearchTree.NONE ? "" : terms.move(best),
                pruned.isEmpty() ? "none" : pruned));
    }

    List<Drawing> pages() {
        double height = style.perPage() * style.height();
        List<Drawing> pages = new ArrayList<>();
        RecordingCanvas canvas = new RecordingCanvas();
        double y = head(canvas);
        for (List<String> row : rows) {
            // A row is tried on a canvas of its own, to see whether it still fits.
            if (row(new RecordingCanvas(), row, y, BODY) > height - MARGIN) {
                pages.add(canvas.finish(style.width(), height));
                canvas = new RecordingCanvas();
                y = head(canvas);
            }
            y = row(canvas, row, y, BODY);
        }
        pages.add(canvas.finish(style.width(), height));
        return pages;
    }

    private double head(RecordingCanvas canvas) {
        double width = style.width() - 2 * MARGIN;
        String title = style.heading().isBlank() ? "Key to the exam" : "Key: " + style.heading();
        double y = canvas.write(title, MARGIN, 36, TextStyle.bold(21, Ink.TEXT), width, 2);
        y = canvas.write(origin, MARGIN, y + 2, BODY, width, 2);
        return row(canvas, HEADS, y + 10, BOLD);
    }

    /** Returns the y below it. */
    private double row(RecordingCanvas canvas, List<String> cells, double top, TextStyle type) {
        double right = style.width() - MARGIN;
        double bottom = top;
        for (int i = 0; i < cells.size(); i++) {
            double x = MARGIN + COLUMNS.get(i);
            double end = i + 1 < cells.size() ? MARGIN + COLUMNS.get(i + 1) - GAP : right;
            bottom = Math.max(bottom, canvas.write(cells.get(i), x, top + PADDING, type, end - x, MOST_LINES));
        }
        canvas.pen().line(MARGIN, bottom + PADDING / 2, right, bottom + PADDING / 2, Ink.GRID, 0.8);
        return bottom + PADDING / 2;
    }
}
