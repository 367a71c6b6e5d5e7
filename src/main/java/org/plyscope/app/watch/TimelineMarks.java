package org.plyscope.app.watch;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.plyscope.app.model.Playhead;
import org.plyscope.app.model.Workbench;
import org.plyscope.search.Trait;
import org.plyscope.tree.SearchTree;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;
import org.plyscope.view.replay.Replay;

/** Marks a timeline: with a tick above it wherever there is a cutoff, and with a number at the start of each pass. */
public final class TimelineMarks {
    private static final int TICK_SPACING = 3;

    private final Workbench bench;

    /** The cutoffs at each tick's place, which are counted once for a replay, its range and a width. */
    private int[] ticks = new int[0];

    private List<Object> countedFor = List.of();

    public TimelineMarks(Workbench bench) {
        this.bench = bench;
    }

    /** Paints along a track that starts at the origin. A class that is being asked gets no marks. */
    public void paint(Pen pen, double width) {
        if (bench.presentation().asksClass()) {
            return;
        }
        Playhead playhead = bench.playhead();
        int places = Math.max(1, (int) width / TICK_SPACING);
        List<Object> now = List.of(playhead, playhead.first(), playhead.last(), places);
        if (!now.equals(countedFor)) {
            ticks = countTicks(playhead, places);
            countedFor = now;
        }
        int most = Arrays.stream(ticks).max().orElse(0);
        for (int place = 0; place < places; place++) {
            if (ticks[place] > 0) {
                // Where cutoffs crowd, the height of a tick tells how many it stands for.
                int height = 4 + 5 * ticks[place] / most;
                pen.block(Math.floor((place + 0.5) * width / places), -5 - height, 1, height, Ink.PRUNED);
            }
        }
        for (int lane = 0; lane < playhead.replay().searches().size(); lane++) {
            paintPasses(pen, playhead, lane, width);
        }
    }

    private static int[] countTicks(Playhead playhead, int places) {
        int[] counts = new int[places];
        int before = cutoffsUpTo(playhead.replay(), playhead.first());
        for (int place = 0; place < places; place++) {
            int upTo = cutoffsUpTo(
                    playhead.replay(),
                    playhead.first() + (int) ((place + 1.0) * (playhead.last() - playhead.first()) / places));
            counts[place] = upTo - before;
            before = upTo;
        }
        return counts;
    }

    private static int cutoffsUpTo(Replay replay, int moment) {
        return IntStream.range(0, replay.searches().size())
                .map(lane -> replay.searches()
                        .get(lane)
                        .cutoffsUpTo(replay.timeline().step(lane, moment)))
                .sum();
    }

    private static void paintPasses(Pen pen, Playhead playhead, int lane, double width) {
        SearchTree tree = playhead.replay().searches().get(lane);
        int[] roots = tree.plan().algorithm().has(Trait.PASSES) ? tree.roots() : new int[0];
        double free = Double.POSITIVE_INFINITY;
        // Early passes are short and crowd together, so the later ones get their labels first.
        for (int pass = roots.length - 1; pass >= 0; pass--) {
            int step = tree.at(tree.enterStep(roots[pass])).before().step().number();
            double x = width
                    * (playhead.replay().timeline().moment(lane, step) - playhead.first())
                    / Math.max(1, playhead.last() - playhead.first());
            String label = free - x > 50 ? "pass " + (pass + 1) : free - x > 12 ? "" + (pass + 1) : "";
            pen.line(x, -4, x, 15, Ink.TEXT, 1);
            pen.left(label, x + 3, 11, TextStyle.bold(12, Ink.TEXT), Double.POSITIVE_INFINITY);
            free = x;
        }
    }
}
