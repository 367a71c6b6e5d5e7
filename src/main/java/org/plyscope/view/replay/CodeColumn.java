package org.plyscope.view.replay;

import java.util.List;
import java.util.stream.IntStream;
import org.plyscope.view.draw.paint.CodePainter;
import org.plyscope.view.explain.guide.Pseudocode;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;

/** The pseudocode of each search, large, to the right of the trees. */
public final class CodeColumn {
    private static final double ROOM = 262;
    private static final double MARGIN = 14;
    private static final double HEADING = 30;

    private CodeColumn() {}

    public static double width(Replay replay) {
        return Math.round((ROOM + 2 * MARGIN) * (replay.lanes() == 1 ? 1.5 : 1.2));
    }

    /** Paints from x to the right, and returns how much of the height the code takes. That may be infinite. */
    public static double paint(Pen pen, Replay replay, List<Lane> lanes, double x, double height) {
        double width = width(replay);
        if (Double.isFinite(height)) {
            pen.block(x, 0, width, height, Ink.PAPER);
            pen.block(x, 0, 1, height, Ink.GRID);
        }
        List<List<Pseudocode.Line>> codes = lanes.stream().map(Lane::code).toList();
        double needed = MARGIN
                + codes.stream()
                        .mapToDouble(code -> HEADING + code.size() * CodePainter.LINE)
                        .sum();
        double scale = Math.min(width / (ROOM + 2 * MARGIN), height / needed);
        double top = 0;
        for (int i = 0; i < codes.size(); i++) {
            int lane = i;
            pen.at(x + MARGIN * scale, (top + HEADING) * scale, scale, () -> {
                pen.left(replay.name(lane), 0, -12, TextStyle.bold(13, Ink.MUTED), ROOM);
                CodePainter.paint(pen, ROOM, codes.get(lane), lanes.get(lane).isAtCutoff());
            });
            top += HEADING + codes.get(i).size() * CodePainter.LINE;
        }
        return needed * scale;
    }

    /** Where the lit lines of the search that has just moved have their middle, if the code has all the height it wants. */
    public static double litAt(Replay replay, List<Lane> lanes) {
        int lane = lanes.get(lanes.size() - 1).hasMoved() ? lanes.size() - 1 : 0;
        List<Pseudocode.Line> code = lanes.get(lane).code();
        double line = IntStream.range(0, code.size())
                .filter(i -> code.get(i).isLit())
                .average()
                .orElse(0);
        double above = lane * (HEADING + lanes.get(0).code().size() * CodePainter.LINE);
        return (above + HEADING + (line + 0.5) * CodePainter.LINE) * width(replay) / (ROOM + 2 * MARGIN);
    }
}
