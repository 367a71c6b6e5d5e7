package org.plyscope.view.draw.layout;

import java.util.List;
import java.util.Optional;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.plyscope.view.draw.model.Children;
import org.plyscope.view.draw.model.LookSource;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.draw.model.NodeLook;
import org.plyscope.view.geom.Point;

/**
 * What hangs below a box whose children are too narrow for text. Each node's children divide its column, as a {@link Split} says. The
 * nodes are placed only while they are walked, so a fringe costs nothing until it is painted.
 */
public record Fringe(Graph<Node, Node> graph, Rows rows, Pane pane, Box top, double left, double width) {
    /** Lines that are closer together than this would merge. */
    private static final double LEAST_COLUMN = 1.2;

    private static final double LEAST_ROW = 3;
    private static final double LARGEST_DOT = 5.5;

    /** A node of the path is divided even so, to show where the search is; unless it has more children than this. */
    private static final int MOST_ON_A_PATH = 64;

    /** A node of a fringe, with the middle of its column and row. */
    public record Twig(Node node, NodeLook look, double x, double y, double column) {}

    /** Hears of each node after all that is below it. */
    public interface Visitor {
        /** An edge. It comes before the nodes below it. */
        void edge(Twig from, Twig to);

        void node(Twig twig);

        /** A node whose subtree is too dense to be walked. */
        void crowd(Twig twig);
    }

    /** The radius of a dot that has this much room. */
    public static double dotRadius(double column, double row) {
        return Math.max(1.2, Math.min(LARGEST_DOT, Math.min(0.42 * column, 0.25 * row)));
    }

    /** A node's children from left to right. A drawn graph makes each only when it is asked for. */
    static List<Node> childrenOf(Graph<Node, Node> graph, Node node) {
        return graph.outgoingEdgesOf(node) instanceof Children lazy
                ? lazy.asList()
                : Graphs.successorListOf(graph, node);
    }

    static int indexOf(Node child, List<Node> siblings) {
        return child.index() < siblings.size() && siblings.get(child.index()).equals(child)
                ? child.index()
                : siblings.indexOf(child);
    }

    public void walk(LookSource looks, Visitor visitor) {
        double y = top.form() == Box.Form.DOT ? top.bounds().centreY() : top.bottom();
        walk(new Twig(top.node(), looks.plainly(top.node()), top.x(), y, width), left, looks, visitor);
    }

    private void walk(Twig twig, double from, LookSource looks, Visitor visitor) {
        int row = twig.node.depth() + 1;
        List<Node> children =
                row < rows.count() && rows.top(row) < pane.height() ? childrenOf(graph, twig.node) : List.of();
        if (children.isEmpty()) {
            return;
        }
        boolean isFollowed = twig.look.edge().isFollowed() && children.size() <= MOST_ON_A_PATH;
        if ((twig.column / children.size() < LEAST_COLUMN || rows.height(row) < LEAST_ROW) && !isFollowed) {
            visitor.crowd(twig);
            return;
        }
        Split split = Split.of(graph, children);
        int last = split.childAt(pane.width() - from, twig.column);
        for (int i = split.childAt(-from, twig.column); i <= last; i++) {
            Node node = children.get(i);
            double start = from + split.start(i, twig.column);
            double each = split.width(i, twig.column);
            Twig child = new Twig(node, looks.plainly(node), start + each / 2, rows.middle(row), each);
            visitor.edge(twig, child);
            walk(child, start, looks, visitor);
            visitor.node(child);
        }
    }

    /** The node in whose column and row a point lies. */
    Optional<Box> boxAt(Point point) {
        Node node = top.node();
        double share = (point.x() - left) / width;
        while (share >= 0 && share < 1 && node.depth() + 1 < rows.count() && rows.top(node.depth() + 1) <= point.y()) {
            List<Node> children = childrenOf(graph, node);
            if (children.isEmpty()) {
                return Optional.empty();
            }
            Split split = Split.of(graph, children);
            int index = split.childAt(share, 1);
            share = (share - split.start(index, 1)) / split.width(index, 1);
            node = children.get(index);
        }
        return point.y() < rows.top(rows.count()) ? placeOf(node) : Optional.empty();
    }

    Optional<Box> placeOf(Node node) {
        List<Node> path = node.fromRoot();
        int first = top.node().depth();
        if (node.depth() <= first
                || node.depth() >= rows.count()
                || !path.get(first).equals(top.node())) {
            return Optional.empty();
        }
        double from = left;
        double column = width;
        for (int depth = first; depth < node.depth(); depth++) {
            List<Node> children = childrenOf(graph, path.get(depth));
            int index = indexOf(path.get(depth + 1), children);
            if (index < 0) {
                return Optional.empty();
            }
            Split split = Split.of(graph, children);
            from += split.start(index, column);
            column = split.width(index, column);
        }
        double scale = dotRadius(column, rows.height(node.depth())) / Box.Form.DOT.left();
        double y = rows.middle(node.depth()) - scale * Box.Form.DOT.left();
        return Optional.of(
                new Box(node, Box.Form.DOT, from + column / 2, y, scale, column / 2 / scale, top.card(), 0, 0, null));
    }
}
