package org.plyscope.ui;

import java.awt.AWTError;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import org.plyscope.draw.Camera;
import org.plyscope.draw.Face;
import org.plyscope.draw.FoldedLayout;
import org.plyscope.draw.Folding;
import org.plyscope.draw.NumberLine;
import org.plyscope.draw.Outline;
import org.plyscope.draw.Pane;
import org.plyscope.draw.Pen;
import org.plyscope.draw.Scene;
import org.plyscope.draw.ScenePainter;
import org.plyscope.draw.Stamps;
import org.plyscope.draw.StepLooks;
import org.plyscope.draw.TreeMap;
import org.plyscope.explain.GameTrees;
import org.plyscope.explain.Pseudocode;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.View;
import org.plyscope.ui.kit.Theme;

/**
 * Work for the second core while the event thread builds the window. Most of a first frame's time goes into loading code,
 * so one is painted here and thrown away.
 */
final class WarmUp {
    private WarmUp() {}

    /** Reads the fonts' files, which takes as long as setting up the look. */
    static void loadFonts() {
        try {
            Face.PLAIN.install();
            Face.BOLD.install();
        } catch (AWTError | LinkageError noDisplay) {
            // The main thread meets the same fault, and reports it.
        }
    }

    /** It shares nothing with the window but the record, which never changes. */
    static void paintAFrame(SearchTree search) {
        GameTrees games = new GameTrees(search.rootPosition());
        Outline outline = new Outline(List.of(search), 0, games);
        View view = search.at(0);
        StepLooks looks = new StepLooks(outline, 0, view, games);
        Graphics2D graphics = new BufferedImage(400, 200, BufferedImage.TYPE_INT_RGB).createGraphics();
        Pen pen = new Pen(graphics, Theme.palette()).keeping(new Stamps());
        Scene scene = new FoldedLayout(outline, List.of(looks), Folding.NONE).place(new Pane(400, 200), Camera.FIT);
        new ScenePainter().paint(pen, scene, looks, 0, view);
        NumberLine.paint(pen, 300, view);
        TreeMap.whole(outline, 0, 10).paint(pen, new Rectangle2D.Double(0, 0, 10, 10), view);
        Pseudocode.at(view);
        games.around(search, 0).savedSoFar(view);
        graphics.dispose();
    }
}
