package org.plyscope.ui.watch;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Color;
import java.util.List;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import net.miginfocom.swing.MigLayout;
import org.plyscope.draw.Ink;
import org.plyscope.ui.kit.Command;
import org.plyscope.ui.kit.Theme;
import org.plyscope.ui.kit.Widgets;
import org.plyscope.ui.model.Workbench;

/** Under the canvas: the map of each search, and a line with the legend (or the verdict) and the choice of view. */
final class MapPanel extends JPanel {
    private static final long serialVersionUID = 1L;

    MapPanel(Workbench bench, WatchCommands commands) {
        super(new MigLayout("insets 0 0 2 0, gap 2 0, fillx", "[grow, fill][][]"));
        add(new MapStrip(bench), "span, growx, wmin 0, wrap");
        add(new Legend(bench), "h 26!, wmin 0");
        for (Command view : List.of(commands.pathView, commands.wholeView)) {
            JToggleButton button = Widgets.toggle(view.name(), view);
            button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
            button.putClientProperty(
                    FlatClientProperties.STYLE,
                    "font: -1; margin: 2,8,2,8; toolbar.selectedBackground: $ToggleButton.selectedBackground");
            add(button, "gapright 4");
        }
    }

    @Override
    public Color getBackground() {
        return Theme.palette().get(Ink.PAPER);
    }
}
