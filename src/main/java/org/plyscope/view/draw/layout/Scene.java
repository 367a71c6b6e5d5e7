package org.plyscope.view.draw.layout;

import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.plyscope.view.draw.model.DrawnGraph;
import org.plyscope.view.draw.model.Node;

/**
 * The nodes in sight, placed in a pane. Parents come before their children.
 *
 * @param top where the root's row starts
 * @param rowHeight from one row to the next
 * @param inset from the start of a row to the top of its nodes
 * @param folded how many levels below the root share one row, since the path is too long for the pane
 * @param grain what stands in for the nodes too small to draw, if there are any
 */
public record Scene(
        DrawnGraph drawn,
        Pane pane,
        List<Box> boxes,
        double top,
        double rowHeight,
        double inset,
        int rows,
        int folded,
        @Nullable Grain grain) {
    /** The slots that the pane spans, and the least width of a node that is drawn for itself. */
    public record Grain(double fromSlot, double toSlot, double leastSlots) {}

    /** The level that a row shows; none for the row of the folded levels. */
    public OptionalInt depthOf(int row) {
        return folded == 0 || row == 0
                ? OptionalInt.of(row)
                : row == 1 ? OptionalInt.empty() : OptionalInt.of(row + folded - 1);
    }

    /** This scene without the empty rows that later steps would need. */
    public Scene cropped() {
        int used = 1
                + (int) boxes.stream()
                        .mapToDouble(box -> (box.y() - top) / rowHeight)
                        .max()
                        .orElse(0);
        return new Scene(
                drawn,
                pane.sized(pane.width(), Math.min(pane.height(), top + used * rowHeight)),
                boxes,
                top,
                rowHeight,
                inset,
                used,
                folded,
                grain);
    }

    /** This scene with no rows to shade and name. */
    public Scene withoutRows() {
        return new Scene(drawn, pane, boxes, top, rowHeight, inset, 0, folded, grain);
    }

    public Optional<Box> boxAt(Point2D point) {
        return boxes.stream().filter(box -> box.bounds().contains(point)).reduce((under, over) -> over);
    }

    public Optional<Box> boxOf(Node node) {
        return boxes.stream()
                .filter(box -> box.node().key() == node.key() && box.hidden() == 0)
                .findFirst();
    }

    /** This scene, part of the way from an earlier one. A node that is new grows out of its parent. */
    public Scene comingFrom(Scene earlier, double share) {
        Map<Long, Box> before = new HashMap<>();
        earlier.boxes.forEach(box -> before.put(box.node().key(), box));
        IdentityHashMap<Box, Box> moved = new IdentityHashMap<>();
        List<Box> between = new ArrayList<>();
        for (Box box : boxes) {
            Box from = before.get(box.node().key());
            Box parent = moved.get(box.parent());
            Box start = from != null && (from.form() == Box.Form.DOT) == (box.form() == Box.Form.DOT) ? from : box;
            double startX = from == null && parent != null ? parent.x() : start.x();
            Box now = box.movedTo(
                    mix(startX, box.x(), share),
                    mix(start.y(), box.y(), share),
                    mix(start.scale(), box.scale(), share),
                    parent);
            moved.put(box, now);
            between.add(now);
        }
        return new Scene(
                drawn,
                pane,
                between,
                mix(earlier.top, top, share),
                mix(earlier.rowHeight, rowHeight, share),
                mix(earlier.inset, inset, share),
                rows,
                folded,
                grain);
    }

    private static double mix(double from, double to, double share) {
        return from + (to - from) * share;
    }
}
