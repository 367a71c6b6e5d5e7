package org.plyscope.ui.watch;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Insets;
import java.util.List;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import net.miginfocom.swing.MigLayout;
import org.plyscope.ui.kit.Command;
import org.plyscope.ui.kit.Sentences;
import org.plyscope.ui.kit.Theme;
import org.plyscope.ui.kit.Widgets;
import org.plyscope.ui.model.Settings;
import org.plyscope.ui.model.Workbench;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.replay.Replay;

/** Under the canvas: the map of each search, and a line with the legend and the choice of view. */
final class MapPanel extends JPanel {
    private static final long serialVersionUID = 1L;

    MapPanel(Workbench bench, Settings settings, WatchCommands commands) {
        super(new MigLayout("insets 0, gap 2 0, fillx, hidemode 3, nogrid"));
        // In a comparison the legend's line tells how it stands, also without the map.
        Sentences standing = new Sentences("Verdict", 15);
        MapStrip map = new MapStrip(bench);
        Legend legend = new Legend(bench);
        add(map, "growx, wmin 0, h 50!, wrap");
        add(standing, "hmin pref, growx, w 0:0:, gapleft 14");
        add(legend, "h 26!, growx, w 0:0:");
        for (Command view : List.of(commands.pathView, commands.wholeView)) {
            JToggleButton button = Widgets.toggle(view.name(), view);
            button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
            button.setMargin(new Insets(2, 8, 2, 8));
            add(button, "gapright 4");
        }

        Runnable refresh = () -> {
            Replay replay = bench.playhead().replay();
            String text = replay.standing(bench.playhead().moment());
            standing.show(text, "");
            standing.setVisible(!text.isEmpty());
            // A trace's verdict takes two lines.
            Dimension size = UIScale.scale(new Dimension(0, replay.isOfTrace() ? 44 : 26));
            if (!size.equals(standing.getPreferredSize())) {
                standing.setPreferredSize(size);
                standing.revalidate();
            }
            legend.setVisible(text.isEmpty());
            // The cases of "What if?" need the map's room.
            map.setVisible(settings.isOn(Settings.Switch.MAP) && bench.trial().isEmpty());
            setVisible(bench.presentation().isLecture() ? replay.isOfTrace() : map.isVisible() || !text.isEmpty());
        };
        bench.changed().listen(refresh);
        refresh.run();
    }

    @Override
    public Color getBackground() {
        return Theme.palette().get(Ink.PAPER);
    }
}
