package org.plyscope.export;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.plyscope.draw.Camera;
import org.plyscope.draw.Children;
import org.plyscope.draw.Layout;
import org.plyscope.draw.Looks;
import org.plyscope.draw.Node;
import org.plyscope.draw.Outline;
import org.plyscope.draw.Pane;
import org.plyscope.draw.Pen;
import org.plyscope.draw.Scene;
import org.plyscope.draw.ScenePainter;
import org.plyscope.game.Position;
import org.plyscope.search.SearchPlan;
import org.plyscope.tree.View;

/**
 * One search's tree, ready to paint.
 *
 * @param lane the search's place among those of the outline
 * @param view the search at its step; none in an exercise, which must not know of one
 */
record Panel(
        SearchPlan plan,
        Outline outline,
        Layout layout,
        Looks looks,
        int lane,
        @Nullable View view) {
    /** Paints into a pane whose corner is at x and y, and returns where the nodes went. */
    Scene paint(Canvas canvas, double x, double y, Pane pane) {
        Scene scene = layout.place(pane, Camera.FIT);
        Pen pen = canvas.pen();
        pen.at(x, y, 1, () -> {
            if (view == null) {
                ScenePainter.paint(pen, scene, looks, plan.algorithm().fromMoversSide());
            } else {
                new ScenePainter().paint(pen, scene, looks, lane, view);
            }
        });
        return scene;
    }

    Position root() {
        return outline.searches().get(0).rootPosition();
    }

    /** Whether the game goes on below the last row that the outline has. */
    boolean isCutShort() {
        return goesOnBelow(outline.root());
    }

    private boolean goesOnBelow(Node node) {
        Children children = outline.children(node);
        return children.size() == 0
                ? outline.goesOn(node)
                : IntStream.range(0, children.size()).anyMatch(i -> goesOnBelow(children.get(i)));
    }
}
