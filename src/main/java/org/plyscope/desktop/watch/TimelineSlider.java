package org.plyscope.desktop.watch;

import com.formdev.flatlaf.ui.FlatSliderUI;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.Arrays;
import java.util.stream.IntStream;
import javax.swing.JSlider;
import org.plyscope.app.model.Playhead;
import org.plyscope.app.model.Workbench;
import org.plyscope.desktop.kit.Theme;
import org.plyscope.desktop.kit.Widgets;
import org.plyscope.jvm.Java2dSurface;
import org.plyscope.search.Trait;
import org.plyscope.tree.SearchTree;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;
import org.plyscope.view.replay.Replay;

/** The timeline, with a tick above it wherever there is a cutoff, and a number at the start of each pass. */
final class TimelineSlider extends JSlider {
    private static final int TICK_SPACING = 3;

    private final Workbench bench;
    private Playhead playhead;
    /** The cutoffs at each tick's place, which are counted once for a replay and a width. */
    private int[] ticks = new int[0];

    private boolean isBeingSet;

    TimelineSlider(Workbench bench) {
        this.bench = bench;
        this.playhead = bench.playhead();
        Widgets.named(this, "Timeline", "The timeline. The ticks above it are cutoffs.");
        setFocusable(false);
        addChangeListener(event -> {
            if (!isBeingSet) {
                bench.playhead().goTo(getValue());
            }
        });
        bench.changed().listen(this::refresh);
        refresh();
    }

    @Override
    public void updateUI() {
        setUI(new Track());
    }

    private void refresh() {
        if (!playhead.equals(bench.playhead())) {
            playhead = bench.playhead();
            ticks = new int[0];
        }
        repaint();
        isBeingSet = true;
        getModel().setRangeProperties(playhead.moment(), 0, 0, playhead.length(), getValueIsAdjusting());
        isBeingSet = false;
    }

    private int cutoffsUpTo(int moment) {
        Replay replay = playhead.replay();
        return IntStream.range(0, replay.searches().size())
                .map(lane -> replay.searches()
                        .get(lane)
                        .cutoffsUpTo(replay.timeline().step(lane, moment)))
                .sum();
    }

    private final class Track extends FlatSliderUI {
        @Override
        public void paintTrack(Graphics graphics) {
            super.paintTrack(graphics);
            if (bench.presentation().asksClass()) {
                return;
            }
            int spacing = UIScale.scale(TICK_SPACING);
            int places = Math.max(1, trackRect.width / spacing);
            if (ticks.length != places) {
                ticks = countTicks(places);
            }
            int most = Arrays.stream(ticks).max().orElse(0);
            int base = trackRect.y + trackRect.height / 2 - UIScale.scale(5);
            graphics.setColor(Theme.colour(Ink.PRUNED));
            for (int place = 0; place < places; place++) {
                if (ticks[place] > 0) {
                    // Where cutoffs crowd, the height of a tick tells how many it stands for.
                    int height = UIScale.scale(4 + 5 * ticks[place] / most);
                    graphics.fillRect(
                            trackRect.x + (int) ((place + 0.5) * trackRect.width / places),
                            base - height,
                            UIScale.scale(1),
                            height);
                }
            }
            paintPasses(new Pen(new Java2dSurface((Graphics2D) graphics), Theme.palette()), trackRect.getCenterY());
        }

        private int[] countTicks(int places) {
            int[] counts = new int[places];
            int before = 0;
            for (int place = 0; place < places; place++) {
                int upTo = cutoffsUpTo((int) ((place + 1L) * playhead.length() / places));
                counts[place] = upTo - before;
                before = upTo;
            }
            return counts;
        }

        private void paintPasses(Pen pen, double y) {
            for (int lane = 0; lane < playhead.replay().searches().size(); lane++) {
                SearchTree tree = playhead.replay().searches().get(lane);
                int[] roots = tree.plan().algorithm().has(Trait.PASSES) ? tree.roots() : new int[0];
                double free = Double.POSITIVE_INFINITY;
                // Early passes are short and crowd together, so the later ones get their labels first.
                for (int pass = roots.length - 1; pass >= 0; pass--) {
                    int step =
                            tree.at(tree.enterStep(roots[pass])).before().step().number();
                    double x = xPositionForValue(playhead.replay().timeline().moment(lane, step));
                    TextStyle type = TextStyle.bold(UIScale.scale(10f), Ink.TEXT);
                    String label = free - x > UIScale.scale(44)
                            ? "pass " + (pass + 1)
                            : free - x > UIScale.scale(12) ? "" + (pass + 1) : "";
                    pen.line(x, y - UIScale.scale(4), x, y + UIScale.scale(15), Ink.TEXT, 1);
                    pen.left(label, x + 3, y + UIScale.scale(11), type, Double.POSITIVE_INFINITY);
                    free = x;
                }
            }
        }
    }
}
