package org.plyscope.view.replay;

import org.plyscope.text.Words;
import org.plyscope.view.draw.layout.Box;
import org.plyscope.view.draw.layout.Pane;
import org.plyscope.view.explain.NodeTally;
import org.plyscope.view.geom.Rect;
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
    void paint(Pen pen, Rect tree) {
        Lane lane = stage.lanes().get(index);
        NodeTally tally = stage.replay().tally(index, lane);
        String state = lane.hasMoved() || stage.isOverview() ? "" : lane.hasFinished() ? "finished · " : "waiting · ";
        paint(pen, tree, tally, state);
    }

    private void paint(Pen pen, Rect tree, NodeTally tally, String state) {
        Replay replay = stage.replay();
        double unit = unit(stage.pane());
        double height = stage.corners().get(0).y();
        double top = tree.y() - height;
        double left = tree.x() + MARGIN;
        double right = tree.right() - MARGIN;

        TextStyle bold = TextStyle.bold(17 * unit, Ink.TEXT);
        TextStyle plain = TextStyle.plain(15 * unit, Ink.TEXT);
        String entered = Words.nodes(tally.entered());
        String pruned =
                tally.saved().orElse(0) == 0 ? "" : Words.count(tally.saved().getAsLong()) + " pruned";
        pen.block(tree.x(), top, tree.width(), height, Ink.PANEL);
        pen.block(tree.x() - 1, top, 1, height + tree.height(), Ink.GRID);
        if (height < 36 * unit) {
            // Both bars start and end alike, so that they can be set against each other.
            double names = Math.min(tree.width() / 3, Math.max(bold.width(replay.name(0)), bold.width(replay.name(1))));
            double counts = bold.width(Words.count(tally.whole()).replaceAll("\\d", "4") + " nodes");
            Rect bar =
                    new Rect(left + names + 14, top + 5 * unit, right - left - names - counts - 28, height - 10 * unit);
            pen.left(replay.name(index), left, bar.centreY(), bold, names);
            pen.right(entered, right, bar.centreY(), bold, counts + 10);
            Rect pink = paintBar(pen, bar, tally);
            TextStyle label = TextStyle.bold(Box.SMALL_TEXT * unit, Ink.ON_SOURCE);
            pen.centred(
                    pen.fitting(label, pink.width() - 4, pruned), pink.centreX(), pink.centreY(), label, pink.width());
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
            paintBar(pen, new Rect(left, top + 28 * unit, right - left, 9 * unit), tally);
        }
    }

    /** Returns the part that is pruned. */
    private static Rect paintBar(Pen pen, Rect bar, NodeTally tally) {
        double entered = Math.rint(bar.width() * tally.entered() / tally.whole());
        double pruned = Math.min(
                bar.width() - entered, Math.ceil(bar.width() * tally.saved().orElse(0) / tally.whole()));
        pen.block(bar.x(), bar.y(), bar.width(), bar.height(), Ink.WAITING);
        pen.block(bar.x() + entered, bar.y(), pruned, bar.height(), Ink.PRUNED_LINE);
        pen.block(bar.x(), bar.y(), tally.entered() == 0 ? 0 : Math.max(1, entered), bar.height(), Ink.SEARCHED);
        return new Rect(bar.x() + entered, bar.y(), pruned, bar.height());
    }
}
