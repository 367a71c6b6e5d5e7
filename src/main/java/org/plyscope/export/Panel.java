package org.plyscope.export;

import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyscope.draw.Box;
import org.plyscope.draw.Camera;
import org.plyscope.draw.Children;
import org.plyscope.draw.Ink;
import org.plyscope.draw.Layout;
import org.plyscope.draw.Look;
import org.plyscope.draw.Looks;
import org.plyscope.draw.Node;
import org.plyscope.draw.Outline;
import org.plyscope.draw.Pane;
import org.plyscope.draw.Pen;
import org.plyscope.draw.Scene;
import org.plyscope.draw.ScenePainter;
import org.plyscope.draw.Type;
import org.plyscope.search.SearchPlan;
import org.plyscope.tree.View;

/**
 * One search's tree, ready to paint.
 *
 * @param lane the search's place among those of the outline
 * @param view the search at its step; none on a worksheet, and none in an exercise, which must not know of one
 */
record Panel(
        String caption,
        SearchPlan plan,
        Outline outline,
        Layout layout,
        Looks looks,
        int lane,
        @Nullable View view) {
    Scene place(Pane pane) {
        return layout.place(pane, Camera.FIT);
    }

    /** Paints a scene of this panel, with its corner at x and y. */
    void paint(Canvas canvas, double x, double y, Scene scene) {
        canvas.within(
                new Rectangle2D.Double(x, y, scene.pane().width(), scene.pane().height()), pen -> {
                    if (view != null) {
                        new ScenePainter().paint(pen, scene, looks, lane, view);
                    } else {
                        ScenePainter.paint(pen, scene, looks, plan.algorithm().fromMoversSide());
                        scene.boxes().forEach(box -> paintWindow(pen, box));
                    }
                });
    }

    /** The names and values that a scene should show. */
    Stream<String> labels(Scene scene) {
        Rectangle2D sight =
                new Rectangle2D.Double(0, 0, scene.pane().width(), scene.pane().height());
        return scene.boxes().stream()
                .filter(box ->
                        box.form() != Box.Form.DOT && box.form() != Box.Form.MORE && sight.contains(box.bounds()))
                .flatMap(
                        box -> Stream.of(box.node().name(), looks.of(box.node()).value()));
    }

    /** A card shows its window only while the search is there, but an exercise and its key need them all. */
    private void paintWindow(Pen pen, Box box) {
        Look.Bounds window = looks.of(box.node()).window();
        if (window == null || box.form() != Box.Form.CARD || !outline.goesOn(box.node())) {
            return;
        }
        pen.at(box.x(), box.bounds().getMaxY(), box.scale(), () -> {
            Shape chip = Pen.rounded(-48, -1, 96, 18, 5);
            pen.fill(chip, Ink.CARD);
            pen.outline(chip, Ink.GRID, 1);
            pen.left("α " + window.alpha(), -43, 8, Type.plain(12.5, Ink.TEXT), 42);
            pen.left("β " + window.beta(), 2, 8, Type.plain(12.5, Ink.TEXT), 42);
        });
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
