package org.plyscope.ui;

import java.awt.AWTError;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import net.miginfocom.layout.PlatformDefaults;
import org.plyscope.draw.layout.Camera;
import org.plyscope.draw.layout.Pane;
import org.plyscope.draw.layout.Scene;
import org.plyscope.draw.paint.Minimap;
import org.plyscope.draw.paint.ScenePainter;
import org.plyscope.pen.Pen;
import org.plyscope.pen.Stamps;
import org.plyscope.pen.Typeface;
import org.plyscope.replay.Lane;
import org.plyscope.replay.Replay;
import org.plyscope.replay.Viewpoint;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.Timeline;
import org.plyscope.tree.View;
import org.plyscope.ui.kit.Theme;

/**
 * Work for the second core while the event thread builds the window. Most of a first frame's time goes into loading code,
 * so one is painted here and thrown away.
 */
final class WarmUp {
    private WarmUp() {}

    /** Reads the fonts' files and the layout's defaults, which takes as long as setting up the look. */
    static void loadFontsAndLayout() {
        try {
            Typeface.PLAIN.at(12);
            Typeface.BOLD.at(12);
            PlatformDefaults.getPlatform();
        } catch (AWTError | LinkageError noDisplay) {
            // The main thread meets the same fault, and reports it.
        }
    }

    /** It shares nothing with the window but the record, which never changes. */
    static void paintAFrame(SearchTree search) {
        Replay replay = Replay.of(Timeline.of(search));
        Lane lane = replay.lane(0, 0);
        View view = lane.view();
        Graphics2D graphics = new BufferedImage(400, 200, BufferedImage.TYPE_INT_RGB).createGraphics();
        Pen pen = new Pen(graphics, Theme.palette()).keeping(new Stamps());
        Scene scene = Viewpoint.of(false).layout(List.of(lane), 0).place(new Pane(400, 200), Camera.FIT);
        new ScenePainter().paint(pen, scene, lane.looks(), 0, view);

        Minimap.whole(lane.drawn(), 0, 10).paint(pen, new Rectangle2D.Double(0, 0, 10, 10), view);

        graphics.dispose();
    }
}
