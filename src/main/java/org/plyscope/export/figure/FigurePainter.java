package org.plyscope.export.figure;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.plyscope.export.format.Drawing;
import org.plyscope.export.format.RecordingCanvas;
import org.plyscope.view.draw.layout.Pane;
import org.plyscope.view.draw.layout.Scene;
import org.plyscope.view.draw.paint.Legend;
import org.plyscope.view.explain.step.Narration;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.TextStyle;
import org.plyscope.view.replay.Lane;

/** Draws a figure at its natural size: the title, each search's tree under its name, and the step's sentence. */
final class FigurePainter {
    private static final double MARGIN = 16;
    private static final double BARE_MARGIN = 4;
    private static final double LEAST_WIDTH = 560;
    /** Two trees up to this width stand side by side, and wider ones one above the other. */
    private static final double BESIDE = 700;

    private static final double LONGEST_LINE = 1_000;

    private static final double OVERVIEW_WIDTH = 1_600;

    private FigurePainter() {}

    static Drawing of(Figure figure) {
        List<FigurePanel> panels = figure.panels();
        double paneWidth =
                panels.stream().mapToDouble(FigurePainter::width).max().orElseThrow();
        boolean beside = paneWidth <= BESIDE;
        double width = beside ? panels.size() * (paneWidth + MARGIN) - MARGIN : paneWidth;
        double line = Math.min(width, LONGEST_LINE);

        RecordingCanvas canvas = new RecordingCanvas();
        double top = canvas.write(
                figure.isBare() ? "" : figure.title(), MARGIN, MARGIN, TextStyle.bold(19, Ink.TEXT), width, 2);
        double y = top;
        List<String> labels = new ArrayList<>();
        boolean hasFringes = false;
        for (int i = 0; i < panels.size(); i++) {
            FigurePanel panel = panels.get(i);
            double x = MARGIN + (beside ? i * (paneWidth + MARGIN) : 0);
            double start = (beside ? top : y) + 2;
            double treeTop = figure.isBare() ? start : heading(canvas, panel, x, start, paneWidth);
            Scene scene = figure.isBare() ? scene(panel, paneWidth).withoutRows() : scene(panel, paneWidth);
            panel.paint(canvas, x, treeTop, scene);
            hasFringes |= !scene.fringes().isEmpty();
            panel.labels(scene).forEach(labels::add);
            y = Math.max(y, treeTop + scene.pane().height() + 10);
        }
        y = canvas.write(Captions.inFull(labels.stream(), canvas), MARGIN, y, TextStyle.plain(12, Ink.MUTED), line, 20);
        if (figure.isBare()) {
            return canvas.finish(width + 2 * MARGIN, y).trimmed(BARE_MARGIN);
        }
        Optional<Legend> legend = Optional.ofNullable(panels.get(0).lane())
                .flatMap(first -> first.legend(figure.replay().searches(), 13));
        if (hasFringes && legend.isPresent()) {
            boolean isOver = figure.moment() == figure.replay().timeline().length();
            legend.get().paintRow(canvas.pen(), MARGIN, y + 4, width, isOver, true);
            y += 24;
        }
        if (figure.isBlank()) {
            for (String task : panels.stream().map(Captions::task).distinct().toList()) {
                y = canvas.write(task, MARGIN, y, TextStyle.plain(14, Ink.TEXT), line, 3);
            }
        } else {
            if (figure.replay().isOfTrace()) {
                y = canvas.write(
                                figure.replay().standing(figure.moment()),
                                MARGIN,
                                y,
                                TextStyle.bold(14, Ink.PRUNED),
                                line,
                                4)
                        + 4;
            }
            y = sentence(canvas, figure.replay().narrate(figure.moment()), MARGIN, y, 15, line);
        }
        return canvas.finish(Math.ceil(width + 2 * MARGIN), Math.ceil(y + MARGIN));
    }

    /** Writes the search's name and how far it has come, and returns the y below them. */
    private static double heading(RecordingCanvas canvas, FigurePanel panel, double x, double top, double width) {
        double y = canvas.write(panel.caption(), x, top, TextStyle.bold(14, Ink.TEXT), width, 2);
        Lane lane = panel.lane();
        return 6 + (lane == null ? y : canvas.write(lane.progress(), x, y, TextStyle.plain(13, Ink.MUTED), width, 1));
    }

    private static double sentence(
            RecordingCanvas canvas, Narration narration, double x, double top, double size, double width) {
        double y = canvas.write(narration.headline(), x, top, TextStyle.bold(size, Ink.TEXT), width, 3);
        return canvas.write(narration.detail(), x, y + 2, TextStyle.plain(size - 1, Ink.MUTED), width, 4);
    }

    private static double width(FigurePanel panel) {
        double natural = panel.layout().naturalPane().width();
        boolean isOverview = natural > Figure.LARGEST.width();
        return isOverview ? OVERVIEW_WIDTH : Math.max(LEAST_WIDTH, natural);
    }

    private static Scene scene(FigurePanel panel, double width) {
        return panel.place(new Pane(
                width,
                Math.min(Figure.LARGEST.height(), panel.layout().naturalPane().height())));
    }
}
