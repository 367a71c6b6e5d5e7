package org.plyscope.view.draw.layout;

import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.plyscope.view.draw.layout.Box.Form;
import org.plyscope.view.draw.layout.CardRow.Slot;
import org.plyscope.view.draw.model.Children;
import org.plyscope.view.draw.model.DrawnGraph;
import org.plyscope.view.draw.model.Folding;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.draw.model.NodeLook;
import org.plyscope.view.draw.model.StepLooks;

/**
 * The path to the current node with every sibling along it, as cards. All else is folded, unless the user opened it.
 * Where there is room the path runs straight down, so that one sees a bound being handed along it.
 */
public final class FoldedLayout implements Layout {
    private static final double ROW = 77;
    private static final double TIGHT_ROW = 70;
    private static final double MARGIN = 6;

    /** The cards may shrink this far to show all siblings, and this far to show all rows. Then those are folded. */
    private static final double LEAST_SCALE = 0.6;

    private static final double LEAST_SCALE_FOR_ROWS = 0.7;
    private static final double MOST_SCALE = 1.4;

    /** The scale is chosen for this many rows from the start, so that it need not change with each step down. */
    private static final int ROWS_FORESEEN = 7;

    /** The root, the fold, the current node and its children. */
    private static final int FEWEST_ROWS = 4;

    /** A picture that would be wider gets small cards. */
    private static final double WIDEST_PICTURE = 1_400;

    private static final int PAGE = 6;
    private static final double SMALL = Form.SMALL_CARD.width + CardRow.GAP;

    private final DrawnGraph drawn;
    private final List<StepLooks> lanes;
    private final Folding folding;
    private final Form onPath;

    /** The lanes are the drawn tree's searches, each at its step. */
    public FoldedLayout(DrawnGraph drawn, List<StepLooks> lanes, Folding folding) {
        this.drawn = drawn;
        this.lanes = lanes;
        this.folding = folding;
        this.onPath = lanes.stream().anyMatch(StepLooks::hasWindows) ? Form.CARD_WITH_TAB : Form.CARD;
    }

    @Override
    public Pane naturalPane() {
        List<CardRow> rows = rows(2 * PAGE);
        rows.forEach(row -> row.makeRoomForRemarks(Double.POSITIVE_INFINITY));
        double wide = most(rows, row -> row.before(true)) + most(rows, row -> row.after(true));
        double narrow = most(rows, row -> row.before(false)) + most(rows, row -> row.after(false));
        return Pane.around((wide <= WIDEST_PICTURE ? wide : narrow) + 2 * MARGIN + 1, rowsWanted(rows) * ROW);
    }

    @Override
    public double fit(Pane pane) {
        double across = (pane.room() - 2 * MARGIN)
                / (onPath.width
                        + SMALL * Math.max(0, drawn.children(drawn.root()).size() - 1));
        return Math.min(MOST_SCALE, Math.min(across, pane.height() / ROW / Math.min(drawn.levels(), ROWS_FORESEEN)));
    }

    @Override
    public Point2D stretch(double zoom, Pane pane) {
        return new Point2D.Double(zoom, zoom);
    }

    @Override
    public double minZoom() {
        return 0.3;
    }

    @Override
    public double maxZoom(Pane pane) {
        return 4;
    }

    @Override
    public Scene place(Pane pane, Camera camera) {
        double width = Math.max(1, pane.room() - 2 * MARGIN);
        double least = Math.max(LEAST_SCALE, pane.leastText() / Box.SMALL_TEXT);
        List<CardRow> rows = rows(1 + (int) ((width / least - onPath.width) / SMALL));
        int wanted = rowsWanted(rows);
        double widest = most(rows, row -> onPath.width + SMALL * (row.slots.size() - 1));
        double fitDown = Math.max(LEAST_SCALE_FOR_ROWS, pane.height() / ROW / wanted);
        double fit = Math.max(least, Math.min(fit(pane), Math.min(width / widest, fitDown)));
        int shown = Math.min(wanted, Math.max(FEWEST_ROWS, (int) (pane.height() / TIGHT_ROW / fit)));
        int folded = fold(rows, shown);

        double room = width / fit;
        rows.forEach(row -> row.makeRoomForRemarks(room));
        double spine = spine(rows, room);
        rows.forEach(row -> row.spread(spine, room));

        double scale = fit * camera.zoom();
        double pitch = camera.zoom() * Math.max(TIGHT_ROW * fit, Math.min(1.35 * ROW * fit, pane.height() / shown));
        double inset = (pitch - Form.CARD.height * scale) / 2;
        double left = pane.gutter() + camera.panX() + camera.zoom() * MARGIN;
        Map<Slot, Box> boxes = new LinkedHashMap<>();
        for (int i = 0; i < rows.size(); i++) {
            for (Slot slot : rows.get(i).slots) {
                // What hangs from a folded level hangs from the fold.
                Box parent = i == 0
                        ? null
                        : boxes.getOrDefault(
                                slot.parent, boxes.get(rows.get(i - 1).slots.get(0)));
                boxes.put(
                        slot,
                        new Box(
                                slot.node,
                                slot.form,
                                left + (slot.left + slot.form.left()) * scale,
                                camera.panY() + i * pitch + inset,
                                scale,
                                0,
                                !slot.isOpen && drawn.goesOn(slot.node),
                                slot.hidden,
                                parent));
            }
        }
        return new Scene(
                drawn,
                pane,
                List.copyOf(boxes.values()),
                camera.panY(),
                pitch,
                inset,
                Math.max(shown, rows.size()),
                folded,
                null);
    }

    private int rowsWanted(List<CardRow> rows) {
        return Math.max(rows.size(), Math.min(drawn.levels(), ROWS_FORESEEN));
    }

    /** Where the path runs: near the middle, but so that its rows fit on both sides, with wide cards if they can. */
    private double spine(List<CardRow> rows, double room) {
        double middle = Math.max(0, (room - onPath.width) * 0.45);
        for (boolean isWide : List.of(true, false)) {
            double leftmost = most(rows, row -> row.before(isWide));
            double rightmost = room - most(rows, row -> row.after(isWide));
            if (leftmost <= rightmost) {
                return Math.max(leftmost, Math.min(rightmost, middle));
            }
        }
        return middle;
    }

    /** Folds the levels below the root until the current node's children are in sight, and returns how many. */
    private int fold(List<CardRow> rows, int shown) {
        List<Node> path = lanes.stream()
                .map(StepLooks::path)
                .max(Comparator.comparingInt(List::size))
                .orElseThrow();
        int excess = Math.min(rows.size(), path.size() + 1) - shown;
        if (excess <= 0) {
            return 0;
        }
        int folded = excess + 1;
        Slot fold = rows.get(folded).slots.stream()
                .filter(slot -> slot.node.key() == path.get(folded).key())
                .findFirst()
                .orElse(rows.get(folded).slots.get(0));
        CardRow row = new CardRow();
        row.slots.add(fold);
        fold.form = Form.FOLD;
        fold.hidden = folded;
        fold.mayShrink = false;
        fold.remark = NodeLook.Remark.NONE;
        fold.parent = rows.get(0).slots.get(0);
        rows.subList(1, folded + 1).clear();
        rows.add(1, row);
        return folded;
    }

    private List<CardRow> rows(int mostSiblings) {
        List<CardRow> rows = new ArrayList<>();
        CardRow row = new CardRow();
        row.slots.add(slot(drawn.root(), null));
        row.slots.get(0).isAnchor = true;
        while (!row.slots.isEmpty()) {
            rows.add(row);
            CardRow below = new CardRow();
            for (Slot slot : row.slots) {
                if (slot.hidden == 0 && (isOpen(slot.node) || folding.unfolded().contains(slot.node.key()))) {
                    addChildren(slot, mostSiblings, below.slots);
                }
            }
            row = below;
        }
        return rows;
    }

    private void addChildren(Slot parent, int mostSiblings, List<Slot> row) {
        Children children = drawn.children(parent.node);
        parent.isOpen = children.size() > 0;
        int inHand = lanes.stream()
                .filter(lane -> lane.isOpen(parent.node))
                .map(lane -> lane.childInHand(parent.node, children))
                .max(Comparator.comparingInt(children::turned))
                .orElse(-1);
        Integer pagedTo = folding.pages().get(parent.node.key());
        int page = children.size() <= mostSiblings
                ? Math.max(1, children.size())
                : Math.max(1, Math.min(PAGE, mostSiblings - 2));
        int first = Math.max(0, pagedTo != null ? children.indexOfMove(pagedTo) : inHand) / page * page;
        int end = Math.min(children.size(), first + page);
        if (first > 0) {
            row.add(more(children.get(first - 1), first, parent));
        }
        for (int i = first; i < end; i++) {
            if (lanes.get(0).state(children.get(i)) != NodeLook.State.HIDDEN) {
                Slot child = slot(children.get(i), parent);
                child.isAnchor = i == inHand;
                row.add(child);
            }
        }
        if (end < children.size()) {
            row.add(more(children.get(end), children.size() - end, parent));
        }
    }

    /** A waiting node is only its board, a finished one adds its value, and only the path carries α and β. */
    private Slot slot(Node node, @Nullable Slot parent) {
        Slot slot = new Slot(node, Form.SMALL_CARD, parent);
        for (StepLooks lane : lanes) {
            if (lane.isOnPath(node)) {
                slot.form = onPath;
            } else if (slot.form == Form.SMALL_CARD && lane.state(node) != NodeLook.State.WAITING) {
                slot.form = Form.CARD;
            }
            slot.remark = slot.remark.equals(NodeLook.Remark.NONE) ? lane.remark(node) : slot.remark;
        }
        slot.mayShrink = !isOpen(node);
        return slot;
    }

    private static Slot more(Node nearest, int hidden, Slot parent) {
        Slot slot = new Slot(nearest, Form.MORE, parent);
        slot.hidden = hidden;
        return slot;
    }

    private boolean isOpen(Node node) {
        return lanes.stream().anyMatch(lane -> lane.isOpen(node));
    }

    private static double most(List<CardRow> rows, ToDoubleFunction<CardRow> measure) {
        return rows.stream().mapToDouble(measure).max().orElseThrow();
    }
}
