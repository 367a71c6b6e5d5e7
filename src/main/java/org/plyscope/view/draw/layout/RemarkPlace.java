package org.plyscope.view.draw.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.plyscope.search.Algorithm;
import org.plyscope.view.draw.model.NodeLook;
import org.plyscope.view.geom.Line;
import org.plyscope.view.geom.Point;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.TextStyle;

/** Where a remark stands: beside its node, where it covers no edge, no other node and no other label. */
public record RemarkPlace(Box box, String text, Rect area, double scale) {
    public static final TextStyle TYPE = TextStyle.bold(Box.SMALL_TEXT + 1, Ink.TEXT);
    /** The line that joins a remark to its node. */
    public static final double STEM = 12;

    private static final double HEIGHT = 28;
    private static final double PADDING = 10;

    /** How far a remark reaches from a node of natural size. */
    private static double reach(String text) {
        return TYPE.width(text) + 2 * PADDING + STEM;
    }

    /** Places a scene's remarks. The deeper ones choose first, as a cutoff matters more than where its bound came from. */
    public static List<RemarkPlace> all(Scene scene, Function<Box, NodeLook.Remark> remarks, Algorithm search) {
        List<RemarkPlace> placed = new ArrayList<>();
        List<Rect> labels = new ArrayList<>();
        scene.boxes().forEach(box -> ProbabilityPlace.of(box, search).ifPresent(place -> labels.add(place.area())));
        for (int i = scene.boxes().size() - 1; i >= 0; i--) {
            Box box = scene.boxes().get(i);
            of(remarks.apply(box), box, scene, labels).ifPresent(place -> {
                placed.add(place);
                labels.add(place.area);
            });
        }
        return placed;
    }

    /** The first free place for the longer form, or else for the shorter. Where there is none, a card says it in place of its caption. */
    private static Optional<RemarkPlace> of(NodeLook.Remark remark, Box box, Scene scene, List<Rect> labels) {
        if (remark.equals(NodeLook.Remark.NONE)) {
            return Optional.empty();
        }
        double scale = Math.max(
                box.form() == Box.Form.DOT
                        ? 1
                        : box.hasCurvedEdge()
                                ? box.scale()
                                : Math.min(1.3, Math.max(0.8 * box.scale(), Math.min(1, box.scale()))),
                Math.max(0.7, scene.pane().leastText() / TYPE.size()));
        Rect own = box.bounds();
        double middle = box.y()
                + Math.min(box.height(), box.hasCurvedEdge() ? box.height() : Box.Form.TRIANGLE.height)
                        * box.scale()
                        / 2;
        double height = HEIGHT * scale;
        double stem = STEM * scale;
        for (String text : List.of(remark.text(), remark.brief())) {
            double width = reach(text) * scale - stem;
            // Left or right of it; and in a crowded row of triangles, over its shoulder.
            List<Point> corners = List.of(
                    new Point(own.x() - stem - width, middle - height / 2),
                    new Point(own.right() + stem, middle - height / 2),
                    new Point(box.x() - stem - width, box.y() - height - 3),
                    new Point(box.x() + stem, box.y() - height - 3),
                    new Point(box.x() + 3 * stem, box.y() - height - 3));
            for (Point corner : corners.subList(0, box.hasCurvedEdge() ? 2 : corners.size())) {
                Rect area = new Rect(corner.x(), corner.y(), width, height);
                boolean isInColumn = scene.partition() == null
                        || Math.max(box.x() - area.x(), area.right() - box.x()) <= box.room() * box.scale();
                if (isInColumn && isFree(area, scene) && labels.stream().noneMatch(area::intersects)) {
                    return Optional.of(new RemarkPlace(box, text, area, scale));
                }
            }
        }
        return Optional.empty();
    }

    private static boolean isFree(Rect area, Scene scene) {
        Pane pane = scene.pane();
        return new Rect(pane.gutter() - 4, 0, pane.room() + 4, pane.height()).contains(area)
                && scene.boxes().stream().noneMatch(box -> box.form() != Box.Form.DOT && covers(area, box));
    }

    private static boolean covers(Rect area, Box box) {
        Box parent = box.parent();
        return box.bounds().intersects(area)
                || (parent != null
                        && !box.hasCurvedEdge()
                        && new Line(parent.x(), parent.bottom(), box.x(), box.y()).intersects(area));
    }
}
