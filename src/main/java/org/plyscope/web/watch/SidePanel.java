package org.plyscope.web.watch;

import org.plyscope.app.model.Playhead;
import org.plyscope.app.model.Shell;
import org.plyscope.app.model.Workbench;
import org.plyscope.app.watch.SidePicture;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.replay.CodeColumn;
import org.plyscope.web.kit.Canvas;
import org.plyscope.web.kit.Controls;
import org.plyscope.web.kit.Dom;
import org.plyscope.web.kit.Theme;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;

/** Beside the tree, or on a phone under it: the step in detail, or the pseudocode. It scrolls, so that its text stays legible. */
final class SidePanel {
    private final Workbench bench;
    private final SidePicture details;
    private final HTMLElement panel = Dom.byId("side");
    private final Canvas canvas;

    SidePanel(Shell shell, Theme theme, OwnTree ownTree) {
        bench = shell.bench();
        details = new SidePicture(bench);
        canvas = new Canvas("sidePicture", theme, bench.changed(), this::paint);
        new Controls(bench.changed()).follow(() -> {
            boolean showsCode = bench.presentation().showsCode();
            Dom.setFlag(panel, "data-code", showsCode);
            Dom.show(
                    panel,
                    !ownTree.isOpen()
                            && ((showsCode && !bench.presentation().isGuided())
                                    || SidePicture.isWanted(bench, shell.settings())));
        });
    }

    private void paint(Pen pen, double width, double height) {
        Playhead head = bench.playhead();
        double needed;
        if (bench.presentation().showsCode()) {
            double scale = Math.min(1, width / CodeColumn.width(head.replay()));
            double[] taken = {0};
            pen.at(
                    0,
                    0,
                    scale,
                    () -> taken[0] = CodeColumn.paint(pen, head.replay(), head.lanes(), 0, Double.POSITIVE_INFINITY));
            needed = taken[0] * scale;
            panel.setScrollTop(
                    (int) (scale * CodeColumn.litAt(head.replay(), head.lanes()) - panel.getClientHeight() / 2.0));
        } else {
            needed = details.naturalHeight(pen);
            details.paint(pen.withLeastText(Canvas.LEAST_TEXT), width, height);
        }
        // A canvas must not change its size while it is painted for another.
        Window.setTimeout(() -> canvas.element().getStyle().setProperty("min-height", Math.ceil(needed) + "px"), 0);
    }
}
