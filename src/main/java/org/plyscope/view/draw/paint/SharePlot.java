package org.plyscope.view.draw.paint;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.plyscope.text.NodeNames;
import org.plyscope.text.NodePath;
import org.plyscope.tree.MonteCarloTree;
import org.plyscope.tree.MonteCarloTree.Phase;
import org.plyscope.tree.MonteCarloTree.Step;
import org.plyscope.tree.SearchTree;
import org.plyscope.view.explain.step.MonteCarloWords;
import org.plyscope.view.geom.Contour;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;

/** Each root move's share of the playouts over the iterations, with the playhead on it. */
public final class SharePlot {
    private static final int SAMPLES = 80;

    /** Fewer make no curve, as in an exam's question on the next iteration. */
    private static final int FEWEST_ITERATIONS = 5;

    private final MonteCarloTree tree;
    private final MonteCarloWords words;
    private final Optional<Set<Integer>> bestMoves;

    /** What the green lines are. Lines lie close together, so a single best move is named. */
    private final String truth;

    private final int[] iterations;

    /** For each child of the root, its share after each of those iterations. */
    private final Map<Integer, double[]> shares = new LinkedHashMap<>();

    /** The share at the top of the plot. Among many even moves, lines drawn against 100% would lie on each other. */
    private final double top;

    /** The truly best moves are marked, if they are known. */
    public SharePlot(MonteCarloTree tree, Optional<Set<Integer>> bestMoves) {
        this.tree = tree;
        this.bestMoves = bestMoves;
        words = new MonteCarloWords(tree);
        truth = bestMoves
                .filter(moves -> moves.size() == 1)
                .map(moves ->
                        "truly best: " + new NodeNames(tree.rootPosition()).move(NodePath.of(Collections.min(moves))))
                .orElse("truly best");
        int last = tree.plan().iterations();
        iterations = IntStream.rangeClosed(0, SAMPLES)
                .map(i -> (int) ((long) i * last / SAMPLES))
                .distinct()
                .toArray();
        for (int child : tree.graph(tree.step(tree.steps())).outgoingEdgesOf(0)) {
            shares.put(
                    child,
                    Arrays.stream(iterations)
                            .mapToDouble(iteration -> share(child, tree.step(tree.lastStepOf(iteration))))
                            .toArray());
        }
        double highest =
                shares.values().stream().flatMapToDouble(Arrays::stream).reduce(0.1, Math::max);
        // A tenth more leaves room above the lines, and whole tens of percent make a label that is easy to read.
        top = Math.min(1, Math.ceil(11 * highest) / 10);
    }

    /** Paints into an area, with text of a size. For a class that is being asked, it tells nothing of what is to come. */
    public void paint(Pen pen, Rect area, double size, Step step, boolean hidesFuture) {
        TextStyle type = TextStyle.plain(size, Ink.MUTED);
        if (shares.isEmpty()
                || tree.plan().iterations() < FEWEST_ITERATIONS
                || area.width() < 8 * size
                || area.height() < 4 * size) {
            return;
        }
        pen.framed(Pen.rounded(area, 6), Ink.CARD, Ink.GRID, 1);
        boolean marksBest = bestMoves.isPresent() && !hidesFuture;
        double room = area.width() - size;
        TextStyle green = TextStyle.bold(size, Ink.CHANCE);
        double forKey = room - type.width("Playouts") - size / 2;
        String key = marksBest ? pen.fitting(green, forKey, "━ " + truth, "━ truly best", "━ best") : "";
        double forTitle = room - Math.min(forKey, green.width(key)) - size / 2;
        String title = pen.fitting(
                type,
                forTitle,
                "Each move's share of the playouts",
                "Share of the playouts",
                "Share of playouts",
                "Playouts");
        pen.left(title, area.x() + size / 2, area.y() + 0.8 * size, type, forTitle);
        pen.right(key, area.right() - size / 2, area.y() + 0.8 * size, green, forKey);
        double axis = type.width(percent(top)) + size / 2;
        Rect plot = new Rect(area.x() + size / 2 + axis, area.y() + 2 * size, room - axis, area.height() - 2.7 * size);

        int shown = step.phase() == Phase.DONE
                ? iterations.length
                : (int) Arrays.stream(iterations)
                        .filter(iteration -> iteration < step.iteration())
                        .count();
        paintLines(pen, plot, type, shown, marksBest);
        paintPlayhead(pen, plot, size, step);
    }

    private void paintLines(Pen pen, Rect plot, TextStyle type, int shown, boolean marksBest) {
        for (double share : List.of(0.0, top)) {
            pen.right(percent(share), plot.x() - type.size() / 2, y(plot, share), type, Double.POSITIVE_INFINITY);
            pen.line(plot.x(), y(plot, share), plot.right(), y(plot, share), Ink.GRID, 1);
        }
        for (boolean isBest : List.of(false, true)) {
            Contour lines = new Contour();
            shares.forEach((child, own) -> {
                if (isBest == (marksBest && bestMoves.orElseThrow().contains(tree.move(child)))) {
                    lines.moveTo(plot.x(), y(plot, own[0]));
                    IntStream.range(1, shown).forEach(i -> lines.lineTo(x(plot, iterations[i]), y(plot, own[i])));
                }
            });
            pen.outline(lines, isBest ? Ink.CHANCE : Ink.LINE, isBest ? 2.4 : 1);
        }
    }

    /** The move that leads has its name and its share beside the playhead. */
    private void paintPlayhead(Pen pen, Rect plot, double size, Step step) {
        double x = x(plot, step.iteration());
        pen.line(x, plot.y(), x, plot.bottom(), Ink.PATH, 2);
        int leader = tree.best(step);
        if (leader != SearchTree.NONE && share(leader, step) > 0) {
            double y = y(plot, share(leader, step));
            TextStyle type = TextStyle.bold(size, Ink.TEXT);
            String percent = percent(share(leader, step));
            String text = pen.fitting(
                    type,
                    plot.width() / 2 - 8,
                    words.move(leader) + ": " + percent,
                    tree.rootPosition().moveName(tree.move(leader)) + ": " + percent,
                    percent);
            double width = type.width(text) + 4;
            double left = x < plot.centreX() ? x + 6 : x - 6 - width;
            double middle = y - 1.3 * size > plot.y() ? y - 0.8 * size : y + size;
            pen.fill(Pen.circle(x, y, 4), Ink.PATH);
            pen.block(left, middle - 0.55 * size, width, 1.1 * size, Ink.CARD);
            pen.left(text, left + 2, middle, type, width);
        }
    }

    private double share(int child, Step step) {
        int all = tree.graph(step).outgoingEdgesOf(0).stream()
                .mapToInt(each -> tree.counts(each, step).visits())
                .sum();
        return (double) tree.counts(child, step).visits() / Math.max(1, all);
    }

    private double x(Rect plot, int iteration) {
        return plot.x() + plot.width() * iteration / tree.plan().iterations();
    }

    private double y(Rect plot, double share) {
        return plot.bottom() - Math.min(1, share / top) * plot.height();
    }

    private static String percent(double share) {
        return Math.round(100 * share) + "%";
    }
}
