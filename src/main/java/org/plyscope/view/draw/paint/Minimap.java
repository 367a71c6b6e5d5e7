package org.plyscope.view.draw.paint;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import java.util.OptionalInt;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.View;
import org.plyscope.view.draw.layout.Scene;
import org.plyscope.view.draw.model.Children;
import org.plyscope.view.draw.model.DrawnGraph;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;

/**
 * A stretch of the tree at one sample a pixel and a row a level: when the search entered, pruned and left what is there.
 * It is sampled once; colouring it for a step then costs its pixels, however large the tree is.
 */
public final class Minimap {
    private static final int MOST_ROWS = 64;
    private static final int NEVER = Integer.MAX_VALUE;
    private static final int LEAST_GAPPED = 5;

    private final DrawnGraph drawn;
    private final int lane;
    private final SearchTree tree;
    private final Scene.Grain span;
    private final int width;
    private final int rows;
    private final int levelsPerRow;
    private final double pixelsPerSlot;
    /** For each pixel, the step at which its node was entered, or minus the one at which it was pruned; 0 if empty. */
    private final int[] steps;

    private final BufferedImage image;

    /** The map of the whole tree. */
    public static Minimap whole(DrawnGraph drawn, int lane, int width) {
        return new Minimap(
                drawn,
                lane,
                new Scene.Grain(0, Math.max(1, drawn.slots(drawn.root())), Double.POSITIVE_INFINITY),
                width);
    }

    /** The map of a span of slots, which leaves out the nodes wide enough to be drawn for themselves. */
    Minimap(DrawnGraph drawn, int lane, Scene.Grain span, int width) {
        this.drawn = drawn;
        this.lane = lane;
        this.tree = drawn.searches().get(lane);
        this.span = span;
        this.width = Math.max(1, width);
        this.levelsPerRow = (drawn.levels() + MOST_ROWS - 1) / MOST_ROWS;
        this.rows = (drawn.levels() + levelsPerRow - 1) / levelsPerRow;
        this.pixelsPerSlot = this.width / (span.toSlot() - span.fromSlot());
        this.steps = new int[rows * this.width];
        this.image = new BufferedImage(this.width, rows, BufferedImage.TYPE_INT_ARGB);
        sample(drawn.root(), 0, Math.max(1, drawn.slots(drawn.root())), NEVER);
    }

    public boolean isOf(DrawnGraph other) {
        return drawn.equals(other);
    }

    public boolean hasWidth(int other) {
        return width == Math.max(1, other);
    }

    boolean covers(Scene.Grain other) {
        return span.equals(other);
    }

    /** Paints the map into an area, with the path to the current node on top. */
    public void paint(Pen pen, Rectangle2D area, View view) {
        double rowHeight = area.getHeight() / rows;
        double gap = rowHeight >= 4 ? 1 : 0;
        paintRows(pen, view, area.getX(), area.getWidth(), area.getY(), rowHeight / levelsPerRow, rowHeight - gap);
        double left = 0;
        double slots = Math.max(1, drawn.slots(drawn.root()));
        double perSlot = area.getWidth() / slots;
        for (Node node : drawn.path(lane, view.step().visit())) {
            Node parent = node.parent();
            if (parent != null) {
                Children siblings = drawn.children(parent);
                int index = siblings.indexOf(lane, node.visit(lane));
                left += (slots - siblings.offset(siblings.size())) / 2 + siblings.offset(index);
                slots = siblings.offset(index + 1) - siblings.offset(index);
            }
            if (view.isEntered(node.visit(lane))) {
                double y = Math.round(area.getY() + node.depth() * rowHeight / levelsPerRow);
                pen.block(
                        area.getX() + left * perSlot,
                        y,
                        Math.max(2, slots * perSlot),
                        Math.max(1, rowHeight - gap),
                        Ink.PATH);
            }
        }
    }

    /** The step that entered or pruned the node at a point of the area, or the nearest node above it. */
    public OptionalInt stepAt(Point2D point, Rectangle2D area) {
        int x = (int) Math.floor((point.getX() - area.getX()) / area.getWidth() * width);
        int row = Math.min(rows - 1, (int) ((point.getY() - area.getY()) / area.getHeight() * rows));
        for (; row >= 0 && x >= 0 && x < width; row--) {
            int step = Math.abs(steps[row * width + x]);
            if (step != 0 && step != NEVER) {
                return OptionalInt.of(step);
            }
        }
        return OptionalInt.empty();
    }

    void paintRows(Pen pen, View view, double x, double shownWidth, double top, double levelHeight, double thickness) {
        int now = view.step().number();
        int entered = pen.rgb(Ink.MAP_ENTERED);
        int pruned = pen.rgb(Ink.MAP_PRUNED);
        int waiting = pen.rgb(Ink.MAP_WAITING);
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        for (int i = 0; i < steps.length; i++) {
            int step = steps[i];
            pixels[i] = step == 0 ? 0 : Math.abs(step) > now ? waiting : step > 0 ? entered : pruned;
        }
        for (int row = 0; row < rows; row++) {
            pen.imageRow(image, row, x, top + row * levelsPerRow * levelHeight, shownWidth, thickness);
        }
    }

    private void sample(Node node, double left, double slots, int prunedAt) {
        int from = Math.max(0, pixelAfter(left));
        int to = Math.min(width, pixelAfter(left + slots));
        int visit = node.visit(lane);
        if (slots < span.leastSlots() && node.depth() % levelsPerRow == 0 && from < to) {
            int start = node.depth() / levelsPerRow * width;
            int gap = to - from >= LEAST_GAPPED && to < width ? 1 : 0;
            Arrays.fill(
                    steps,
                    start + from,
                    start + to - gap,
                    visit != SearchTree.NONE ? tree.enterStep(visit) : -prunedAt);
        }
        if (!drawn.isSpread(node) || node.depth() + 1 >= drawn.levels()) {
            return;
        }
        boolean skips = visit != SearchTree.NONE && (tree.hasCutoff(visit) || tree.storedBy(visit) != SearchTree.NONE);
        Children children = drawn.children(node);
        double start = left + (slots - children.offset(children.size())) / 2;
        for (int x = from; x < to; ) {
            int i = children.indexAt(span.fromSlot() + (x + 0.5) / pixelsPerSlot - start);
            double childLeft = start + children.offset(i);
            double childSlots = children.offset(i + 1) - children.offset(i);
            if (pixelAfter(childLeft) <= x && x < pixelAfter(childLeft + childSlots)) {
                sample(children.get(i), childLeft, childSlots, skips ? tree.stopStep(visit) : prunedAt);
                x = pixelAfter(childLeft + childSlots);
            } else {
                x++;
            }
        }
    }

    /** The first pixel whose middle is at or after a slot. */
    private int pixelAfter(double slot) {
        return (int) Math.ceil((slot - span.fromSlot()) * pixelsPerSlot - 0.5);
    }
}
