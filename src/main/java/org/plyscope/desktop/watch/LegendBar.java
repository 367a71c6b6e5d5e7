package org.plyscope.desktop.watch;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Dimension;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import net.miginfocom.swing.MigLayout;
import org.plyscope.app.model.Workbench;
import org.plyscope.app.watch.SymbolKey;
import org.plyscope.app.watch.WatchCommands;
import org.plyscope.app.watch.WatchTree;
import org.plyscope.desktop.kit.Painted;
import org.plyscope.desktop.kit.Sentences;
import org.plyscope.desktop.kit.Theme;
import org.plyscope.desktop.kit.Widgets;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.replay.Replay;

/** Under the canvas: what the colours mean, or how a comparison stands; and the choice of view. */
final class LegendBar extends JPanel {

    LegendBar(Workbench bench, WatchTree tree, WatchCommands commands) {
        super(new MigLayout("insets 0, gap 2 0, fillx, hidemode 3, nogrid"));
        Sentences standing = new Sentences("Verdict", 15);
        Painted legend = Painted.of("Legend", tree::paintLegend, bench.changed());
        legend.setOpaque(false);
        legend.setToolTipText("Help › " + SymbolKey.TITLE + " says more (F1)");
        add(standing, "hmin pref, growx, w 0:0:, gapleft 14");
        add(legend, "h 26!, growx, w 0:0:");
        JToggleButton still = Widgets.tick(commands.standStill);
        add(still, "gapright 4");
        Runnable refresh = () -> {
            Replay replay = bench.playhead().replay();
            setVisible(!bench.presentation().isLecture() || replay.isOfTrace());
            String text = isVisible() ? replay.standing(bench.playhead().moment()) : "";
            standing.show(text, "");
            standing.setVisible(!text.isEmpty());
            still.setVisible(!bench.presentation().isGuided());
            // A trace's verdict takes two lines.
            Dimension size = UIScale.scale(new Dimension(0, replay.isOfTrace() ? 44 : 26));
            if (!size.equals(standing.getPreferredSize())) {
                standing.setPreferredSize(size);
                standing.revalidate();
            }
            legend.setVisible(text.isEmpty());
        };
        bench.changed().listen(refresh);
        refresh.run();
    }

    @Override
    public Color getBackground() {
        return Theme.colour(Ink.PAPER);
    }
}
