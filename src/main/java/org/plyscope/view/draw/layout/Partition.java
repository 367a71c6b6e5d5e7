package org.plyscope.view.draw.layout;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyscope.view.draw.model.Node;

/**
 * A pane, divided: the rows, and each child's share of its parent's column. What a node then shows depends only on the
 * room that it has. So a glide need only mix two such divisions, and nothing can overlap on the way.
 *
 * @param divisions for the nodes whose children do not share equally
 */
record Partition(
        ColumnLayout layout,
        Pane pane,
        double scale,
        double left,
        double width,
        Rows rows,
        Map<Node, Division> divisions) {
    /** Between two cards of a row, in the cards' units. */
    static final double GAP = 4;

    private static final double LEAST_TILE = 20;

    /** Away from the path, a row of tiles would be noise unless they are this large. */
    private static final double LEAST_TILE_IN_A_CROWD = 34;

    /**
     * How one node's column is shared.
     *
     * @param first the index of the first child that is shown
     * @param shares one for the stand-in before those children, one for each of them, and one for the stand-in after
     */
    record Division(int first, List<Double> shares) {
        /** The division of a node that is not open. */
        static Division of(Split split) {
            return new Division(
                    0,
                    IntStream.rangeClosed(-1, split.children())
                            .mapToObj(child -> child < 0 || child == split.children() ? 0 : split.width(child, 1))
                            .toList());
        }

        /** Divisions that show other children cannot be mixed. */
        Division comingFrom(Division earlier, double share) {
            return first != earlier.first || shares.size() != earlier.shares.size()
                    ? this
                    : new Division(
                            first,
                            IntStream.range(0, shares.size())
                                    .mapToObj(i -> mix(earlier.shares.get(i), shares.get(i), share))
                                    .toList());
        }
    }

    Partition comingFrom(Partition earlier, double share) {
        if (earlier.rows.count() != rows.count() || earlier.scale != scale) {
            return this;
        }
        Map<Node, Division> mixed = new HashMap<>();
        // In a tree that grows, a node of the earlier step may have other children by now, or be gone.
        Stream<Node> closing = earlier.divisions.keySet().stream()
                .filter(node -> !layout.graph().getType().isWeighted());
        for (Node node : Stream.concat(divisions.keySet().stream(), closing).toList()) {
            int children = layout.graph().outDegreeOf(node);
            Division known = divisions.getOrDefault(node, earlier.divisions.get(node));
            // Where siblings are folded, they may be a million.
            if (Objects.requireNonNull(known).shares.size() == children + 2) {
                Division equal = Division.of(Split.of(layout.graph(), Fringe.childrenOf(layout.graph(), node)));
                mixed.put(
                        node,
                        divisions
                                .getOrDefault(node, equal)
                                .comingFrom(earlier.divisions.getOrDefault(node, equal), share));
            } else if (divisions.containsKey(node)) {
                mixed.put(node, known);
            }
        }
        Rows between = new Rows(
                mix(earlier.rows.top(0), rows.top(0), share),
                rows.count(),
                rows.folded(),
                row -> mix(earlier.rows.height(row), rows.height(row), share));
        return new Partition(
                layout, pane, scale, mix(earlier.left, left, share), mix(earlier.width, width, share), between, mixed);
    }

    Scene scene() {
        Scene scene = new Scene(pane, rows, new ArrayList<>(), new ArrayList<>(), this, true);
        add(scene, layout.root(), left, width, null);
        return scene;
    }

    /** The height of the cards in a row, which leaves room for the edges. It goes by steps of 2, like a narrow card's width. */
    static double cardHeight(double row, double most) {
        return Math.min(most, 2 * Math.floor((row - Math.max(11, 0.2 * row)) / 2 + 0.01));
    }

    private void add(Scene scene, Node node, double from, double column, @Nullable Box parent) {
        Box box = box(node, form(node, column, LEAST_TILE), from, column, 0, parent);
        scene.boxes().add(box);
        boolean isInSight = from < pane.width() && from + column > 0 && rows.top(node.depth()) < pane.height();
        if (!isInSight || node.depth() + 1 == rows.count()) {
            return;
        }
        List<Node> children = Fringe.childrenOf(layout.graph(), node);
        Division division = divisions.get(node);
        if (division != null) {
            addDivided(scene, box, children, division, from, column);
        } else if (!children.isEmpty()) {
            addUnopened(scene, box, children, from, column);
        }
    }

    private void addDivided(
            Scene scene, Box parent, List<Node> children, Division division, double start, double column) {
        int shown = division.shares.size() - 2;
        int end = division.first + shown;
        double from = start;
        for (int i = 0; i < shown + 2; i++) {
            double own = column * division.shares.get(i);
            if (i > 0 && i <= shown) {
                add(scene, children.get(division.first + i - 1), from, own, parent);
            } else if (own > 0) {
                Node nearest = children.get(i == 0 ? division.first - 1 : end);
                scene.boxes()
                        .add(box(
                                nearest,
                                Box.Form.MORE,
                                from,
                                own,
                                i == 0 ? division.first : children.size() - end,
                                parent));
            }
            from += own;
        }
    }

    private void addUnopened(Scene scene, Box parent, List<Node> children, double from, double column) {
        Split split = Split.of(layout.graph(), children);
        double leastTile = parent.node().equals(layout.lastOpen()) ? LEAST_TILE : LEAST_TILE_IN_A_CROWD;
        if (form(children.get(0), split.widest(column), leastTile) == Box.Form.DOT) {
            scene.fringes().add(new Fringe(layout.graph(), rows, pane, parent, from, column));
            return;
        }
        // One child beyond each side is placed too, for the edge that leads out of sight.
        int last = Math.min(children.size() - 1, split.childAt(pane.width() - from, column) + 1);
        for (int i = Math.max(0, split.childAt(-from, column) - 1); i <= last; i++) {
            add(scene, children.get(i), from + split.start(i, column), split.width(i, column), parent);
        }
    }

    private Box.Form form(Node node, double column, double leastTile) {
        CardSize card = card(node.depth());
        double room = column / scale - GAP;
        if (card.height() >= CardSize.LEAST_HEIGHT && room >= card.leastSmall()) {
            boolean hasTab = room >= card.width() + card.tab() && layout.hasWindow(node);
            return hasTab ? Box.Form.CARD_WITH_TAB : room >= card.width() ? Box.Form.CARD : Box.Form.SMALL_CARD;
        }
        return room + 2 >= leastTile && card.height() >= 0.75 * leastTile ? Box.Form.TILE : Box.Form.DOT;
    }

    private CardSize card(int row) {
        return layout.card()
                .withHeight(Math.max(
                        2, cardHeight(rows.height(row) / scale, layout.card().height())));
    }

    private Box box(Node node, Box.Form form, double from, double column, int hidden, @Nullable Box parent) {
        int row = node.depth();
        CardSize card = card(row);
        double size = form == Box.Form.DOT ? Fringe.dotRadius(column, rows.height(row)) / form.left() : scale;
        // A node whose column runs out of sight slides along it, so that the ancestors of what is shown stay in the
        // pane.
        double half = Math.min(column, scale * (card.width() + card.tab() + GAP)) / 2;
        double inPane = Math.max(pane.gutter() + half, Math.min(pane.width() - half, from + column / 2));
        double x = Math.max(from + half, Math.min(from + column - half, inPane));
        return new Box(node, form, x, 0, size, column / 2 / size, card, 0, hidden, parent)
                .centredAt(rows.middle(row), rows.middle(row) - card.height() * scale / 2);
    }

    private static double mix(double from, double to, double share) {
        return from + (to - from) * share;
    }
}
