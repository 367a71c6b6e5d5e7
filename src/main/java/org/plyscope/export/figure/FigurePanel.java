package org.plyscope.export.figure;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyscope.export.format.RecordingCanvas;
import org.plyscope.search.SearchPlan;
import org.plyscope.view.draw.layout.Box;
import org.plyscope.view.draw.layout.Camera;
import org.plyscope.view.draw.layout.Layout;
import org.plyscope.view.draw.layout.Pane;
import org.plyscope.view.draw.layout.Scene;
import org.plyscope.view.draw.model.Children;
import org.plyscope.view.draw.model.DrawnTree;
import org.plyscope.view.draw.model.LookSource;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.draw.model.NodeLook;
import org.plyscope.view.draw.paint.ScenePainter;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.geom.Shape;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;
import org.plyscope.view.replay.Lane;

/**
 * One search's tree, ready to paint.
 * @param plan the search; for Monte Carlo tree search minimax, whose tree is drawn alike
 * @param lane the search at its step; none on a worksheet, and none in an exercise, which must not know of one
 */
public record FigurePanel(
        String caption,
        SearchPlan plan,
        Layout layout,
        LookSource looks,
        @Nullable Lane lane) {
    public DrawnTree drawn() {
        return looks.drawn();
    }

    public Scene place(Pane pane) {
        return layout.place(pane, Camera.FIT);
    }

    /** Paints a scene of this panel, with its corner at x and y. */
    public void paint(RecordingCanvas canvas, double x, double y, Scene scene) {
        Pen pen = canvas.pen();
        pen.within(new Rect(x, y, scene.pane().width(), scene.pane().height()), () -> {
            if (lane != null) {
                lane.paint(pen, scene, true, 1);
            } else {
                ScenePainter.paint(pen, scene, looks, plan.algorithm());
                scene.boxes().forEach(box -> paintWindow(pen, box));
            }
        });
    }

    /** The names and values that a scene should show. */
    public Stream<String> labels(Scene scene) {
        Rect sight = new Rect(0, 0, scene.pane().width(), scene.pane().height());
        return scene.boxes().stream()
                .filter(box -> box.form().hasText() && box.form() != Box.Form.TILE && sight.contains(box.bounds()))
                // A tuple is written in parts, and shrinks until it fits.
                .flatMap(box -> Stream.of(
                        box.node().name(),
                        drawn().hasTuples() ? "" : looks.of(box.node()).value().text()));
    }

    /** A card shows its window only while the search is there, but an exercise and its key need them all. */
    private void paintWindow(Pen pen, Box box) {
        NodeLook.Bounds window = looks.of(box.node()).window();
        if (window == null || !box.form().isCard() || box.chip().isPresent() || !drawn().goesOn(box.node())) {
            return;
        }
        pen.at(box.x(), box.bounds().bottom(), box.scale(), () -> {
            // Under a small card, α stands over β.
            boolean isSmall = box.form() == Box.Form.SMALL_CARD;
            double half = box.width() / 2 - (isSmall ? 0 : 4);
            double room = isSmall ? 2 * half - 6 : half - 6;
            Shape chip = Pen.rounded(-half, -1, 2 * half, isSmall ? 33 : 19, 5);
            TextStyle type = TextStyle.plain(Box.SMALL_TEXT, Ink.TEXT);
            pen.framed(chip, Ink.CARD, Ink.GRID, 1);
            pen.left(window.text(NodeLook.End.ALPHA), 4 - half, 8.5, type, room);
            pen.left(window.text(NodeLook.End.BETA), isSmall ? 4 - half : 3, isSmall ? 23 : 8.5, type, room);
        });
    }

    /** Whether the game goes on below the last row that the drawn tree has. */
    public boolean isCutShort() {
        return goesOnBelow(drawn().root());
    }

    private boolean goesOnBelow(Node node) {
        Children children = drawn().children(node);
        return children.isEmpty() ? drawn().goesOn(node) : children.stream().anyMatch(this::goesOnBelow);
    }
}
