package org.plyscope.view.draw.layout;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jgrapht.Graph;
import org.jspecify.annotations.Nullable;
import org.plyscope.view.draw.layout.Box.Form;
import org.plyscope.view.draw.model.Children;
import org.plyscope.view.draw.model.DrawnGraph;
import org.plyscope.view.draw.model.LookSource;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.geom.Point;

/**
 * The textbook's picture: a slot for each leaf, and every node above its own. It serves small typed trees, exercises and
 * figures. A node that is too narrow is a dot, or part of a fringe; a zoom stretches the tree until it has its shape.
 */
public final class WholeLayout implements Layout {
    private static final double MARGIN = 10;
    private static final double MOST_SCALE = 1.75;
    private static final double LEAST_SCALE = 0.42;
    private static final double LEAST_WIDTH = 9;
    private static final double GAP = 4;

    /** With more leaves, a card that has no room has its value under its picture. */
    private static final int MOST_WIDE_CARDS = 8;

    /** A card shrinks to this share of its size before that, since only a wide card names its move. */
    private static final double LEAST_SHARE = 0.7;

    /** The sizes of the values in a triangle and in a leaf. */
    public static final double TRIANGLE_TEXT = 15;

    public static final double LEAF_TEXT = 19;

    /** The sizes at one zoom, in the pane's units. */
    private record Metrics(double slot, double row, double scale, Form inner) {}

    /** A node in sight, with the stretch of its row that its subtree has. */
    private record Span(
            Node node, double left, double width, @Nullable Span parent) {}

    private final DrawnGraph drawn;
    private final Graph<Node, Node> graph;
    private final CardSize card;
    /** For each node of the path, the next. */
    private final Map<Long, List<Node>> path = new HashMap<>();

    private final boolean hasWindows;
    private final boolean isTextbook;
    private final boolean isDense;
    private final double slots;
    private final double slotUnit;
    private final double narrowestFork;

    /** The nodes of the path are placed even if they are out of sight. */
    public WholeLayout(DrawnGraph drawn, LookSource looks, List<Node> path, boolean hasWindows) {
        this.drawn = drawn;
        this.graph = looks.graph();
        this.card = CardSize.of(looks);
        this.hasWindows = hasWindows;
        this.isTextbook = drawn.look().isTextbook();
        this.slots = Math.max(1, drawn.slots(drawn.root()));
        // A small card has no place for the window of a node on the path.
        this.isDense = slots > MOST_WIDE_CARDS && (path.isEmpty() || !hasWindows);
        this.slotUnit = drawn.hasTuples()
                ? Form.TUPLE.width + 6
                : isTextbook ? 42 : isDense ? width(Form.SMALL_CARD) + 8 : card.width() + 12;
        this.narrowestFork = drawn.narrowestFork();
        for (int i = 0; i < path.size(); i++) {
            this.path.put(path.get(i).key(), path.subList(i + 1, Math.min(i + 2, path.size())));
        }
    }

    @Override
    public Pane naturalPane() {
        double slot = slotUnit * (isTextbook && slots <= 12 ? drawn.hasTuples() ? 1.2 : 1.9 : 1);
        Form inner = !isTextbook
                ? Form.CARD
                : !hasWindows
                        ? Form.TRIANGLE
                        : slot * narrowestFork >= Form.TRIANGLE_BESIDE_CHIP.width + GAP
                                ? Form.TRIANGLE_BESIDE_CHIP
                                : Form.TRIANGLE_OVER_CHIP;
        return Pane.around(slots * slot + 2 * MARGIN, drawn.levels() * (rowUnit(inner) + 14));
    }

    /** How large the nodes would be in a pane, were there no least size. */
    public double fit(Pane pane) {
        return Math.min(leafScale(pane), isTextbook ? fit(innerForm(pane), pane) : MOST_SCALE);
    }

    @Override
    public Point stretch(double zoom, Pane pane) {
        Metrics fit = metrics(1, pane);
        Metrics zoomed = metrics(zoom, pane);
        return new Point(zoomed.slot / fit.slot, zoomed.row / fit.row);
    }

    @Override
    public double maxZoom(Pane pane) {
        return Math.max(2, 2.5 / leafScale(pane));
    }

    @Override
    public Scene place(Pane pane, Camera camera) {
        Metrics fit = metrics(1, pane);
        Metrics metrics = metrics(camera.zoom(), pane);
        double left = pane.gutter() + camera.panX() + (pane.room() - slots * fit.slot) / 2 * metrics.slot / fit.slot;
        double inset = (metrics.row - metrics.inner.height * metrics.scale) * 0.4;
        Placing placing = new Placing(pane, metrics, camera.panY() + inset);
        placing.add(new Span(drawn.root(), left, slots * metrics.slot, null));
        Rows rows = new Rows(camera.panY(), drawn.levels(), row -> metrics.row);
        return placing.scene(rows);
    }

    private double slotWidth(Pane pane) {
        return Math.max(1, pane.room() - 2 * MARGIN) / slots;
    }

    private double leafScale(Pane pane) {
        return Math.min(
                MOST_SCALE,
                Math.min(slotWidth(pane) / slotUnit, pane.height() / drawn.levels() / rowUnit(innerForm(pane))));
    }

    private Metrics metrics(double zoom, Pane pane) {
        Form inner = innerForm(pane);
        double rowUnit = rowUnit(inner);
        double leafScale = leafScale(pane) * zoom;
        double slot = Math.max(leafScale * slotUnit, Math.min(slotWidth(pane), 2.2 * MOST_SCALE * slotUnit));
        double row =
                Math.max(leafScale * rowUnit, Math.min(pane.height() / drawn.levels(), 1.7 * MOST_SCALE * rowUnit));
        return new Metrics(
                slot,
                row,
                Math.min(row / rowUnit, Math.max(leafScale, Math.min(MOST_SCALE, Math.max(1, 1.3 * leafScale)))),
                inner);
    }

    /** α and β go beside the triangles or under them, whichever leaves those larger; or else they give way. */
    private Form innerForm(Pane pane) {
        if (!isTextbook || !hasWindows) {
            return isTextbook ? Form.TRIANGLE : Form.CARD;
        }
        Form larger = fit(Form.TRIANGLE_BESIDE_CHIP, pane) >= 0.95 * fit(Form.TRIANGLE_OVER_CHIP, pane)
                ? Form.TRIANGLE_BESIDE_CHIP
                : Form.TRIANGLE_OVER_CHIP;
        return drawn.fitsWhole() && fit(larger, pane) < pane.leastText() / TRIANGLE_TEXT ? Form.TRIANGLE : larger;
    }

    private double fit(Form inner, Pane pane) {
        return Math.min(
                MOST_SCALE,
                Math.min(
                        pane.height() / drawn.levels() / rowUnit(inner),
                        slotWidth(pane) * narrowestFork / (inner.width + GAP)));
    }

    private double width(Form form) {
        return switch (form) {
            case CARD -> card.width();
            case CARD_WITH_TAB -> card.width() + card.tab();
            case SMALL_CARD -> Math.max(card.height(), card.leastSmall() + 12);
            default -> form.width;
        };
    }

    private static double rowUnit(Form inner) {
        return inner.height + 26;
    }

    /** One walk down the part of the tree that is in sight. */
    private final class Placing {
        private final Pane pane;
        private final Metrics metrics;
        private final double top;
        private final List<Span> spans = new ArrayList<>();
        private final Set<Node> fringed = new HashSet<>();

        Placing(Pane pane, Metrics metrics, double top) {
            this.pane = pane;
            this.metrics = metrics;
            this.top = top;
        }

        void add(Span span) {
            spans.add(span);
            Node node = span.node;
            double left = span.left;
            double width = span.width;
            if (!drawn.isSpread(node)
                    || node.depth() + 1 >= drawn.levels()
                    || (top + node.depth() * metrics.row > pane.height() && !path.containsKey(node.key()))) {
                return;
            }
            Children children = drawn.children(node);
            double start = left + (width - children.offset(children.size()) * metrics.slot) / 2;
            // One child beyond each side is placed too, for the edge that leads out of sight.
            int last = Math.min(children.size() - 1, children.indexAt((pane.width() - start) / metrics.slot) + 1);
            // Beside one huge sibling, a few small ones still deserve their dots.
            boolean hasRoomForAll = width >= 4 * LEAST_WIDTH * children.size();
            Set<Integer> shown = new TreeSet<>();
            int first = Math.max(0, children.indexAt(-start / metrics.slot) - 1);
            for (int i = first; i <= last && !fringed.contains(node); i++) {
                if (!hasRoomForAll && (children.offset(i + 1) - children.offset(i)) * metrics.slot < LEAST_WIDTH) {
                    fringed.add(node);
                    shown.clear();
                } else if (graph.outDegreeOf(node) == children.size() || graph.containsEdge(children.get(i))) {
                    shown.add(i);
                }
            }
            if (!fringed.contains(node)) {
                path.getOrDefault(node.key(), List.of()).forEach(next -> shown.add(next.index()));
            }
            for (int i : shown) {
                double childWidth = (children.offset(i + 1) - children.offset(i)) * metrics.slot;
                double childLeft = start + children.offset(i) * metrics.slot;
                Span child = new Span(children.get(i), childLeft, childWidth, span);
                if ((childLeft < pane.width() && childLeft + childWidth > 0) || path.containsKey(child.node.key())) {
                    add(child);
                } else {
                    spans.add(child);
                }
            }
        }

        /** The triangles of a row all have the size of the narrowest. */
        Scene scene(Rows rows) {
            Map<Integer, Double> rowScales = new HashMap<>();
            for (Span span : spans) {
                if (isTextbook && form(span) == metrics.inner && isLegible(span, ownScale(span))) {
                    rowScales.merge(span.node.depth(), ownScale(span), Math::min);
                }
            }
            IdentityHashMap<Span, Box> placed = new IdentityHashMap<>();
            List<Box> boxes = new ArrayList<>();
            List<Fringe> fringes = new ArrayList<>();
            for (Span span : spans) {
                double scale = Math.min(
                        ownScale(span),
                        form(span) == metrics.inner
                                ? rowScales.getOrDefault(span.node.depth(), metrics.scale)
                                : metrics.scale);
                Box box = box(span, scale, placed.get(span.parent), rows);
                boxes.add(box);
                placed.put(span, box);
                if (fringed.contains(span.node)) {
                    fringes.add(new Fringe(graph, rows, pane, box, span.left, span.width));
                }
            }
            return new Scene(pane, rows, boxes, fringes, null, true);
        }

        private Form form(Span span) {
            if (drawn.hasTuples()) {
                return Form.TUPLE;
            }
            if (isTextbook) {
                return drawn.goesOn(span.node) ? metrics.inner : Form.SQUARE;
            }
            double asCard = span.width / (card.width() + GAP);
            if (isDense && asCard < Math.max(LEAST_SHARE * metrics.scale, leastScale(Box.SMALL_TEXT))) {
                return Form.SMALL_CARD;
            }
            boolean hasRoom = span.width >= (card.width() + card.tab() + GAP) * metrics.scale;
            return hasWindows && hasRoom && path.containsKey(span.node.key()) ? Form.CARD_WITH_TAB : Form.CARD;
        }

        private double ownScale(Span span) {
            return Math.min(metrics.scale, span.width / (width(form(span)) + GAP));
        }

        private boolean isLegible(Span span, double scale) {
            double text = !isTextbook ? Box.SMALL_TEXT : form(span) == Form.SQUARE ? LEAF_TEXT : TRIANGLE_TEXT;
            return scale >= leastScale(text);
        }

        private double leastScale(double text) {
            return Math.max(LEAST_SCALE, pane.leastText() / text);
        }

        private Box box(Span span, double scale, @Nullable Box parent, Rows rows) {
            Node node = span.node;
            boolean isLegible = isLegible(span, scale);
            Form form = isLegible ? form(span) : Form.DOT;
            double size = isLegible ? scale : Math.max(0.6, Math.min(1.3, Math.min(span.width, metrics.row) / 12));
            double reach = form.isCard() ? width(form) / 2 : form.left();
            double toLeft = Math.min(span.width / 2, (reach + GAP / 2) * size);
            double toRight = Math.min(span.width - toLeft, (width(form) - reach + GAP / 2) * size);
            double middle = span.left + span.width / 2;
            // A node whose subtree runs out of sight slides along it, so that the ancestors of what is shown stay in
            // the pane.
            double inPane = Math.max(pane.gutter() + toLeft, Math.min(pane.width() - toRight, middle));
            double x = Math.max(span.left + toLeft, Math.min(span.left + span.width - toRight, inPane));
            double y = isLegible ? top + node.depth() * metrics.row : rows.middle(node.depth()) - size * form.left();
            return new Box(node, form, x, y, size, (x - span.left) / size, card, 0, 0, parent);
        }
    }
}
