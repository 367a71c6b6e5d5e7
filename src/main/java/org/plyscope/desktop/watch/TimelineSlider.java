package org.plyscope.desktop.watch;

import com.formdev.flatlaf.ui.FlatSliderUI;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics;
import java.awt.Graphics2D;
import javax.swing.JSlider;
import org.plyscope.app.model.Playhead;
import org.plyscope.app.model.Workbench;
import org.plyscope.app.watch.TimelineMarks;
import org.plyscope.desktop.kit.Theme;
import org.plyscope.desktop.kit.Widgets;
import org.plyscope.jvm.Java2dSurface;
import org.plyscope.view.pen.Pen;

/** The timeline, with its marks. */
final class TimelineSlider extends JSlider {

    private final Workbench bench;
    private final TimelineMarks marks;

    private boolean isBeingSet;

    TimelineSlider(Workbench bench) {
        this.bench = bench;
        this.marks = new TimelineMarks(bench);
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
        Playhead playhead = bench.playhead();
        repaint();
        isBeingSet = true;
        getModel().setRangeProperties(playhead.moment(), 0, 0, playhead.length(), getValueIsAdjusting());
        isBeingSet = false;
    }

    private final class Track extends FlatSliderUI {
        @Override
        public void paintTrack(Graphics graphics) {
            super.paintTrack(graphics);
            Pen pen = new Pen(new Java2dSurface((Graphics2D) graphics), Theme.palette());
            float scale = UIScale.scale(1f);
            pen.at(
                    trackRect.x,
                    Math.floor(trackRect.getCenterY()),
                    scale,
                    () -> marks.paint(pen, trackRect.width / scale));
        }
    }
}
