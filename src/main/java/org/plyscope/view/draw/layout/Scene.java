package org.plyscope.view.draw.layout;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.geom.Point;

/**
 * A tree, placed in a pane.
 *
 * @param boxes the nodes that are drawn one by one; parents come before their children
 * @param fringes all the others, which hang below those as lines
 * @param partition how the pane was divided, if that changes from step to step
 * @param hasRows whether the rows are shaded and named
 */
public record Scene(
        Pane pane,
        Rows rows,
        List<Box> boxes,
        List<Fringe> fringes,
        @Nullable Partition partition,
        boolean hasRows) {
    public Scene withoutRows() {
        return new Scene(pane, rows, boxes, fringes, partition, false);
    }

    /** The node at a point: a box, or else the dot or line in whose column and row the point lies. */
    public Optional<Box> boxAt(Point point) {
        return boxes.stream()
                .filter(box -> box.bounds().contains(point) || (box.form() == Box.Form.DOT && isNear(box, point)))
                .reduce((under, over) -> over)
                .or(() -> fringes.stream()
                        .flatMap(fringe -> fringe.boxAt(point).stream())
                        .findFirst());
    }

    public Optional<Box> boxOf(Node node) {
        return boxes.stream()
                .filter(box -> box.node().equals(node) && box.hidden() == 0)
                .findFirst();
    }

    /** Where a node is, be it ever so small. */
    public Optional<Box> placeOf(Node node) {
        return boxOf(node)
                .or(() -> fringes.stream()
                        .flatMap(fringe -> fringe.placeOf(node).stream())
                        .findFirst());
    }

    /** This scene, part of the way from an earlier one. */
    public Scene comingFrom(Scene earlier, double share) {
        return partition == null || earlier.partition == null
                ? this
                : partition.comingFrom(earlier.partition, share).scene();
    }

    private boolean isNear(Box dot, Point point) {
        int row = dot.node().depth();
        return Math.abs(point.x() - dot.x()) <= Math.min(16, dot.room() * dot.scale())
                && Math.abs(point.y() - rows.middle(row)) <= rows.height(row) / 2;
    }
}
