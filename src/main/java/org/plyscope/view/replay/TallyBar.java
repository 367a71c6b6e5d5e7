package org.plyscope.view.replay;

import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import org.plyscope.text.Words;
import org.plyscope.view.draw.layout.Box;
import org.plyscope.view.draw.layout.Pane;
import org.plyscope.view.explain.NodeTally;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;

/** Over each pane of a comparison: the search's name, and a bar that spans the game tree: entered, pruned, still to come. */
record TallyBar(Stage stage, int index) {
    private static final double MARGIN = 10;

    /** A wide pane has it all in one line. */
    static double height(Pane area, boolean isWide) {
        return Math.round((isWide && area.width() >= 700 ? 30 : 42) * unit(area));
    }

    private static double unit(Pane area) {
        return area.leastText() == 0 ? 1 : Math.min(1, area.leastText() / Box.SMALL_TEXT);
    }

    /** Paints above the area of a tree. */
    void paint(Pen pen, Rectangle2D tree) {
        Lane lane = stage.lanes().get(index);
        NodeTally tally = stage.replay().tally(index, lane);
        String state = lane.hasMoved() || stage.isOverview() ? "" : lane.hasFinished() ? "finished · " : "waiting · ";
        pen.recurring(() -> Optional.of(List.of(index, tree, tally, state)), () -> paint(pen, tree, tally, state));
    }

    private void paint(Pen pen, Rectangle2D tree, NodeTally tally, String state) {
        Replay replay = stage.replay();
        double unit = unit(stage.pane());
        double height = stage.corners().get(0).getY();
        double top = tree.getY() - height;
        double left = tree.getX() + MARGIN;
        double right = tree.getMaxX() - MARGIN;

        TextStyle bold = TextStyle.bold(17 * unit, Ink.TEXT);
        TextStyle plain = TextStyle.plain(15 * unit, Ink.TEXT);
        String entered = Words.nodes(tally.entered());
        String pruned =
                tally.saved().orElse(0) == 0 ? "" : Words.count(tally.saved().getAsLong()) + " pruned";
        pen.block(tree.getX(), top, tree.getWidth(), height, Ink.PANEL);
        pen.block(tree.getX() - 1, top, 1, height + tree.getHeight(), Ink.GRID);
        if (height < 36 * unit) {
            // Both bars start and end alike, so that they can be set against each other.
            double names =
                    Math.min(tree.getWidth() / 3, Math.max(bold.width(replay.name(0)), bold.width(replay.name(1))));
            double counts = bold.width(Words.count(tally.whole()).replaceAll("\\d", "4") + " nodes");
            Rectangle2D bar = new Rectangle2D.Double(
                    left + names + 14, top + 5 * unit, right - left - names - counts - 28, height - 10 * unit);
            pen.left(replay.name(index), left, bar.getCenterY(), bold, names);
            pen.right(entered, right, bar.getCenterY(), bold, counts + 10);
            Rectangle2D pink = paintBar(pen, bar, tally);
            TextStyle label = TextStyle.bold(Box.SMALL_TEXT * unit, Ink.ON_SOURCE);
            pen.centred(
                    pen.fitting(label, pink.getWidth() - 4, pruned),
                    pink.getCenterX(),
                    pink.getCenterY(),
                    label,
                    pink.getWidth());
        } else {
            String both = pruned.isEmpty() ? entered : entered + " · " + pruned;
            double free = Math.max((right - left) / 2, right - left - bold.width(replay.name(index)) - 12);
            String counts = pen.fitting(plain, free, state + both, both, entered);
            pen.left(
                    replay.name(index),
                    left,
                    top + 14 * unit,
                    bold,
                    right - left - Math.min(free, plain.width(counts)) - 8);
            pen.right(counts, right, top + 14 * unit, plain, free);
            paintBar(pen, new Rectangle2D.Double(left, top + 28 * unit, right - left, 9 * unit), tally);
        }
    }

    /** Returns the part that is pruned. */
    private static Rectangle2D paintBar(Pen pen, Rectangle2D bar, NodeTally tally) {
        double entered = Math.rint(bar.getWidth() * tally.entered() / tally.whole());
        double pruned = Math.min(
                bar.getWidth() - entered,
                Math.ceil(bar.getWidth() * tally.saved().orElse(0) / tally.whole()));
        pen.block(bar.getX(), bar.getY(), bar.getWidth(), bar.getHeight(), Ink.WAITING);
        pen.block(bar.getX() + entered, bar.getY(), pruned, bar.getHeight(), Ink.PRUNED_LINE);
        pen.block(
                bar.getX(), bar.getY(), tally.entered() == 0 ? 0 : Math.max(1, entered), bar.getHeight(), Ink.SEARCHED);
        return new Rectangle2D.Double(bar.getX() + entered, bar.getY(), pruned, bar.getHeight());
    }
}
