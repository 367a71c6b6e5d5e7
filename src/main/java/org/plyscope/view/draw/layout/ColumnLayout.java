package org.plyscope.view.draw.layout;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.plyscope.view.draw.layout.Partition.Division;
import org.plyscope.view.draw.model.LookSource;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.geom.Point;

/**
 * The whole tree, with one path opened. Every node owns a column, and its children divide it: a sibling of the path gets a
 * narrow one, and the path's child the rest. Anywhere else they share equally, or by weight if the graph has weights. A row is divided by looking only at the
 * path above it, so a step moves nothing higher up. It knows nothing of searches.
 *
 * @param path the nodes whose columns are open, from the root down
 * @param inHand the child of the last of them to keep in sight, should its children have to be folded; none to fold nothing
 * @param levels the number of rows
 * @param windows which nodes show α and β, if they have the room
 * @param isLarge whether the deep rows would be mere slabs, and so are folded into one band
 * @param headroom the share of the pane's height that stays free above the rows, and likewise below them
 */
public record ColumnLayout(
        Graph<Node, Node> graph,
        List<Node> path,
        OptionalInt inHand,
        int levels,
        CardSize card,
        Predicate<Node> windows,
        boolean hasWindows,
        double headroom,
        double footroom,
        boolean isLarge)
        implements Layout {
    private static final double MARGIN = 4;
    private static final double ROW = 77;
    private static final double LEAST_ROW = 52;
    private static final double LEAST_SCALE = 0.86;
    private static final double MOST_SCALE = 1.4;

    /** Up to so many rows are all equally high, as long as a card fits. Then nothing ever moves up or down. */
    private static final int EVEN_ROWS = 10;

    /** The cards are made smaller to leave each sibling this much, but not below their least size. */
    private static final double SIBLING = 52;

    /** Siblings get this much even if later rows must pay for it. With less than half of it they are folded. */
    private static final double DOT = 8;

    private static final double MOST_OF_A_ROW = 0.4;
    private static final int PAGE = 6;
    private static final double BAND = 54;
    private static final int LEAST_FOLDED = 2;

    /** What the band saves goes to the cards, and so to their boards. */
    private static final double TALLEST_CARD = 104;

    private static final double NATURAL_WIDTH = 1_200;
    private static final int MOST_NATURAL_ROWS = 30;

    /** The layout for the nodes of some looks, of which those on a search's path show their windows. */
    public static ColumnLayout of(LookSource looks, List<Node> path, OptionalInt inHand, boolean hasWindows) {
        return new ColumnLayout(
                looks.graph(),
                path,
                inHand,
                looks.drawn().levels(),
                CardSize.of(looks),
                node -> looks.plainly(node).state().isOnPath(),
                hasWindows,
                0,
                0,
                looks.drawn().isLarge());
    }

    /** This layout, leaving shares of the pane's height free above and below. */
    public ColumnLayout leaving(double above, double below) {
        return new ColumnLayout(graph, path, inHand, levels, card, windows, hasWindows, above, below, isLarge);
    }

    @Override
    public Pane naturalPane() {
        int rows = Math.min(levels, Math.max(EVEN_ROWS, Math.min(MOST_NATURAL_ROWS, path.size() + 2)));
        return Pane.around(NATURAL_WIDTH, rows * ROW / (1 - headroom - footroom));
    }

    @Override
    public Point stretch(double zoom, Pane pane) {
        return new Point(
                zoom, rows(pane, zoom, 0).top(levels) / rows(pane, 1, 0).top(levels));
    }

    /** Until the nodes of the last row are cards, or a double can no longer place them. */
    @Override
    public double maxZoom(Pane pane) {
        double columns = Math.pow(Math.max(2, graph.outDegreeOf(root())), levels - 1);
        return Math.max(2, Math.min(1e9, 2 * columns * card.width() / pane.room()));
    }

    @Override
    public Scene place(Pane pane, Camera camera) {
        double scale = scale(pane);
        Rows rows = rows(pane, camera.zoom(), camera.panY());
        if (rows.folded() == levels) {
            return place(pane, camera, scale, rows);
        }
        // The path's card must leave its siblings most of the width.
        double tallest = Math.max(card.height(), Math.min(TALLEST_CARD, pane.room() / scale / 8));
        CardSize taller = card.withHeight(Partition.cardHeight(rows.height(0) / scale, tallest));
        return new ColumnLayout(graph, path, inHand, levels, taller, windows, hasWindows, headroom, footroom, isLarge)
                .place(pane, camera, scale, rows);
    }

    private Scene place(Pane pane, Camera camera, double scale, Rows rows) {
        double width = Math.max(1, pane.room() - 2 * MARGIN) * camera.zoom();
        Map<Node, Division> divisions = new HashMap<>();
        double column = width / scale;
        for (int depth = 0; depth < path.size() && depth + 1 < levels; depth++) {
            List<Node> children = Fringe.childrenOf(graph, path.get(depth));
            int open = depth + 1 < path.size() ? Fringe.indexOf(path.get(depth + 1), children) : -1;
            if (graph.getType().isWeighted() && !children.isEmpty()) {
                Division division = byWeight(open, children, column, path.size() - depth - 1);
                divisions.put(path.get(depth), division);
                column *= division.shares().get(open + 1);
            } else if (open >= 0) {
                Division division = around(open, children, column);
                divisions.put(path.get(depth), division);
                column *= division.shares().get(open - division.first() + 1);
            } else if (inHand.isPresent() && children.size() > PAGE && column / children.size() < DOT / 2) {
                divisions.put(path.get(depth), folded(inHand.getAsInt(), children.size(), column, 0));
            }
        }
        double left = pane.gutter() + camera.panX() + MARGIN * camera.zoom();
        return new Partition(this, pane, scale, left, width, rows, divisions).scene();
    }

    Node root() {
        return path.get(0);
    }

    Node lastOpen() {
        return path.get(path.size() - 1);
    }

    boolean hasWindow(Node node) {
        return hasWindows && windows.test(node);
    }

    /** The width that the path keeps for its own card. */
    private double reserve() {
        return card.width() + (hasWindows ? card.tab() : 0) + Partition.GAP + 1;
    }

    private double scale(Pane pane) {
        int moves = graph.outDegreeOf(root());
        double siblings = moves == 0
                ? 0
                : moves - 1 + siblingsBelow(Fringe.childrenOf(graph, root()).get(0), moves);
        double across = (pane.room() - 2 * MARGIN) / (reserve() + SIBLING * siblings);
        double least = pane.leastText() > 0 ? pane.leastText() / Box.SMALL_TEXT : LEAST_SCALE;
        double fitting = Math.min(height(pane) / ROW / Math.min(levels, EVEN_ROWS), Math.max(1, across));
        return Math.max(least, Math.min(MOST_SCALE, fitting));
    }

    /** How many siblings a path down from a node will pass, if its moves go on getting fewer as they just did. */
    private double siblingsBelow(Node node, int movesAbove) {
        int moves = graph.outDegreeOf(node);
        double siblings = 0;
        for (int row = node.depth() + 1; row < levels && moves > 1; row++) {
            // More than these would be folded.
            siblings += Math.min(2 * PAGE, moves - 1);
            moves -= graph.outDegreeOf(node) < movesAbove ? 1 : 0;
        }
        return siblings;
    }

    /** All the siblings from here down to the last row are to be equally wide. */
    private Division around(int open, List<Node> children, double column) {
        int others = children.size() - 1;
        double free = Math.max(column - reserve(), 0.04 * column);
        double fair = free / Math.max(1, others + siblingsBelow(children.get(open), children.size()));
        double narrow = Math.max(fair, Math.min(DOT, MOST_OF_A_ROW * free / Math.max(1, others)));
        if (narrow < DOT / 2 && others > 2 * PAGE) {
            return folded(open, children.size(), column, column - Math.max(narrow * others, MOST_OF_A_ROW * free));
        }
        narrow = Math.min(narrow, Math.min(column / children.size(), card.width() + 3 * Partition.GAP));
        List<Double> shares = new ArrayList<>(Collections.nCopies(children.size() + 2, narrow / column));
        shares.set(0, 0.0);
        shares.set(open + 1, 1 - others * narrow / column);
        shares.set(children.size() + 1, 0.0);
        return new Division(0, shares);
    }

    /** The columns go by weight, and the path's opens only as far as it must for its last node's children to be read. */
    private Division byWeight(int open, List<Node> children, double column, int rowsBelow) {
        double legible = card.leastSmall() + Partition.GAP + 1;
        Division weighted = Division.of(Split.of(
                graph, children, Math.min(1, Math.max(Split.EVEN_PART, children.size() * legible / column))));
        double needed = Math.max(reserve(), graph.outDegreeOf(lastOpen()) * legible);
        double own = weighted.shares().get(open + 1);
        double wanted = open < 0 ? 0 : Math.min(0.9, Math.pow(needed / column, 1.0 / rowsBelow));
        return wanted <= own
                ? weighted
                : new Division(
                        0,
                        IntStream.range(0, children.size() + 2)
                                .mapToObj(i -> i == open + 1
                                        ? wanted
                                        : weighted.shares().get(i) * (1 - wanted) / (1 - own))
                                .toList());
    }

    private double height(Pane pane) {
        return pane.height() * (1 - headroom - footroom);
    }

    /** Shows the page of children that holds one. That one gets a width of its own, unless this is 0. */
    private Division folded(int index, int children, double column, double own) {
        double rest = column - own;
        double standIn = Math.min(Box.Form.MORE.width + Partition.GAP, rest / 3);
        int page = (int) Math.max(1, Math.min(PAGE, (rest - 2 * standIn) / (card.leastSmall() + Partition.GAP)));
        int first = Math.min(index, children - 1) / page * page;
        int shown = Math.min(page, children - first);
        double before = first > 0 ? standIn : 0;
        double after = first + shown < children ? standIn : 0;
        int sharing = own > 0 ? shown - 1 : shown;
        double each = sharing == 0 ? 0 : (rest - before - after) / sharing;
        List<Double> shares = new ArrayList<>(List.of(before / column));
        for (int i = first; i < first + shown; i++) {
            shares.add((own > 0 && i == index ? column - before - after - sharing * each : each) / column);
        }
        shares.add(after / column);
        return new Division(first, shares);
    }

    /**
     * The path's rows and the one below it are high enough for cards, and the others share what is left. If the path is too
     * long for that, the rows below the root give way.
     */
    private Rows rows(Pane pane, double zoom, double top) {
        double scale = scale(pane);
        double height = height(pane);
        int unfolded = Math.max(3, path.size() + 1);
        double band = Math.min(BAND, height / 5);
        double each = (height - band) / unfolded;
        if (isLarge && levels - unfolded >= LEAST_FOLDED && each >= LEAST_ROW * scale) {
            double thin = Math.min(band / (levels - unfolded), 14);
            double rest = (height - thin * (levels - unfolded)) / unfolded;
            return new Rows(
                    top + headroom * pane.height(),
                    levels,
                    unfolded,
                    row -> row < unfolded ? rest : Math.min(ROW * scale, zoom * thin));
        }
        double even = height / levels;
        double high = even >= ROW * scale
                ? Math.min(even, 2.2 * ROW * scale)
                : Math.max(LEAST_ROW * scale, Math.min(ROW * scale, height / Math.min(levels, EVEN_ROWS)));
        // A pane too low for even rows, such as one of two that are stacked, at least has handsome cards.
        high = Math.max(
                high, Math.min(0.9 * ROW * scale, levels > 4 && height < 6 * LEAST_ROW * scale ? height / 4.2 : 0));
        high = Math.min(high, height / Math.min(levels, 3.3));
        int open = Math.min(levels, path.size() + 1);
        double tail = Math.min(2, levels - open) * 0.15 * high;
        double excess = open * high + tail - height;
        int kept = Math.max(3, (int) (height / high / 2) + 1);
        int low = excess <= 0.01 ? 0 : Math.max(0, Math.min(open - kept, (int) Math.ceil(excess / (0.4 * high))));
        double lowHeight = low == 0 ? 0 : Math.max(0.01, high - excess / low);
        double used = (open - low) * high + low * lowHeight;
        double below = Math.min(high, (height - used) / Math.max(1, levels - open));
        double most = Math.max(high, ROW * scale);
        double full = high;
        return new Rows(
                top + headroom * pane.height(),
                levels,
                row -> Math.min(most, zoom * (row >= open ? below : row > 0 && row <= low ? lowHeight : full)));
    }
}
