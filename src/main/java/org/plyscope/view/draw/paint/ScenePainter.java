package org.plyscope.view.draw.paint;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.plyscope.search.Algorithm;
import org.plyscope.text.Words;
import org.plyscope.view.draw.layout.Box;
import org.plyscope.view.draw.layout.ProbabilityPlace;
import org.plyscope.view.draw.layout.RemarkPlace;
import org.plyscope.view.draw.layout.Rows;
import org.plyscope.view.draw.layout.Scene;
import org.plyscope.view.draw.model.DrawnTree;
import org.plyscope.view.draw.model.LookSource;
import org.plyscope.view.draw.model.Mover;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.draw.model.NodeLook;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;

/** Paints a scene: the rows and the fringes, then the edges, the nodes and their remarks. */
public final class ScenePainter {
    private record Shown(Box box, NodeLook look) {}

    private static final double LONGEST_RIVAL = 62;

    /** Among cards, a text is shortened before it gets smaller than this. */
    private static final double LEAST_TEXT = 10;

    private ScenePainter() {}

    public static void paint(Pen pen, Scene scene, LookSource looks, Algorithm search) {
        paint(pen, scene, looks, search, true);
    }

    /** The same, perhaps without the gutter: for a tree whose rows are named beside another. */
    public static void paint(Pen pen, Scene scene, LookSource looks, Algorithm search, boolean namesRows) {
        paintTree(scene.partition() != null ? pen.orLeastText(LEAST_TEXT) : pen, scene, looks, search);
        paintFold(pen, scene, looks.drawn());
        if (namesRows) {
            new RowPainter(scene, looks.drawn(), search).paintGutter(pen);
        }
    }

    /** Says what the band of folded rows holds. */
    private static void paintFold(Pen pen, Scene scene, DrawnTree drawn) {
        Rows rows = scene.rows();
        if (rows.folded() < rows.count() && rows.height(rows.folded()) < RowPainter.LEAST_ROW) {
            TextStyle type = TextStyle.bold(13, Ink.TEXT);
            String text = Words.count(rows.count() - rows.folded(), "more row: ", "more rows: ")
                    + Words.count(drawn.nodesFrom(rows.folded())) + " nodes";
            double width = type.width(text) + 20;
            Rect label = new Rect(scene.pane().width() - width - 12, rows.top(rows.count()) - 26, width, 22);
            pen.framed(Pen.rounded(label, 11), Ink.CARD, Ink.GRID, 1);
            pen.centred(text, label.centreX(), label.centreY(), type, width);
        }
    }

    private static void paintTree(Pen pen, Scene scene, LookSource looks, Algorithm search) {
        pen.backdrop(scene.pane().width(), scene.pane().height(), ground -> {
            new RowPainter(scene, looks.drawn(), search).paintBands(ground);
            scene.fringes().forEach(fringe -> new FringePainter(ground, fringe, looks).paint());
        });
        Rect sight = new Rect(0, -20, scene.pane().width(), scene.pane().height() + 40);
        List<Shown> shown = new ArrayList<>();
        for (Box box : scene.boxes()) {
            Box parent = box.parent();
            if (box.bottom() > 0 && (parent == null || parent.y() < scene.pane().height())) {
                boolean hasText = box.form().hasText() && box.bounds().intersects(sight);
                NodeLook plain = hasText ? null : looks.plainly(box.node());
                shown.add(new Shown(box, plain == null || plain.state().isOnPath() ? looks.of(box.node()) : plain));
            }
        }
        // The heavier an edge, the later it is drawn.
        shown.stream()
                .sorted(Comparator.comparing(Shown::look, Comparator.comparing(NodeLook::edge)))
                .forEach(one -> EdgePainter.paint(pen, one.box, one.look, looks.edgeWidth(one.box.node()), sight));
        shown.removeIf(one -> !one.box.bounds().intersects(sight));
        paintNodes(pen, shown, scene, looks, search);
    }

    private static void paintNodes(Pen pen, List<Shown> shown, Scene scene, LookSource looks, Algorithm search) {
        Map<Node, NodeLook> remarked = new HashMap<>();
        Set<Node> spokenOf = new HashSet<>();
        for (Shown one : shown) {
            Node node = one.box.node();
            if (!one.look.remark().equals(NodeLook.Remark.NONE)) {
                remarked.put(node, one.look);
            }
            if (one.look.state() == NodeLook.State.CURRENT || one.look.state() == NodeLook.State.SOURCE) {
                spokenOf.add(node);
                spokenOf.add(
                        one.look.state() == NodeLook.State.CURRENT
                                ? Objects.requireNonNullElse(node.parent(), node)
                                : node);
            }
        }
        List<RemarkPlace> places =
                remarked.isEmpty() ? List.of() : RemarkPlace.all(scene, box -> remarkOn(box, remarked), search);
        for (Shown one : shown) {
            boolean isPlaced =
                    places.stream().anyMatch(place -> place.box().node().equals(one.box.node()));
            NodeLook look = isPlaced ? one.look.as(one.look.state(), one.look.edge()) : one.look;
            paintNode(pen, one.box, look, search, spokenOf.contains(one.box.node()));
            if (one.look.remark().equals(NodeLook.Remark.MISTAKE)
                    || one.look.remark().equals(NodeLook.Remark.QUESTION)) {
                paintRing(pen, one.box, inkOfRemark(one.look));
            }
        }
        shown.stream()
                .filter(one -> one.look.edge() == NodeLook.Edge.SOURCE && one.box.hidden() == 0)
                .forEach(one -> paintRival(pen, one.box, looks, scene.pane().gutter()));
        shown.forEach(one -> ProbabilityPlace.of(one.box, search)
                .ifPresent(place -> EdgePainter.paintProbability(pen, place, one.look)));
        places.forEach(place -> paintRemark(
                pen, place, Objects.requireNonNull(remarked.get(place.box().node()))));
    }

    private static NodeLook.Remark remarkOn(Box box, Map<Node, NodeLook> remarked) {
        NodeLook look = remarked.get(box.node());
        return look == null || box.hidden() > 0 ? NodeLook.Remark.NONE : look.remark();
    }

    static void paintNode(Pen pen, Box box, NodeLook look, Algorithm search, boolean namesMoves) {
        pen.at(box.x(), box.y(), box.scale(), () -> {
            Mover mover = Mover.at(box.node(), search);
            switch (box.form()) {
                case SMALL_CARD, CARD, CARD_WITH_TAB -> new CardPainter(pen, box, look, mover).paintCard(namesMoves);
                case TILE -> new CardPainter(pen, box, look, mover).paintTile();
                case MORE -> CardPainter.paintStandIn(pen, box);
                case TRIANGLE, TRIANGLE_BESIDE_CHIP, TRIANGLE_OVER_CHIP ->
                    ShapePainter.paintInner(pen, box, look, mover);
                case TUPLE -> ShapePainter.paintTuple(pen, box, look, mover);
                case SQUARE -> ShapePainter.paintLeaf(pen, box, look);
                case DOT -> ShapePainter.paintDot(pen, look);
            }
        });
    }

    /** Lights the move that has set a cutoff's bound, by the name that the sentence uses, and the leaf that it leads to. */
    private static void paintRival(Pen pen, Box box, LookSource looks, double gutter) {
        Node node = box.node();
        boolean isTheMove = looks.plainly(Objects.requireNonNull(node.parent())).state() == NodeLook.State.SOURCE;
        if (isTheMove || !looks.drawn().goesOn(node)) {
            pen.outline(Pen.rounded(box.bounds().grown(2.5), 8), Ink.SOURCE, 3.5);
        }
        // A textbook's shape has its name beside it.
        if (isTheMove && (box.hasCurvedEdge() || box.form() == Box.Form.DOT)) {
            TextStyle type = TextStyle.bold(13, Ink.ON_SOURCE);
            String name = type.width(node.movePhrase()) <= Math.max(box.bounds().width(), LONGEST_RIVAL)
                    ? node.movePhrase()
                    : node.moveName();
            double width = type.width(name) + 10;
            Rect tag = new Rect(Math.max(gutter - 3, box.x() - width / 2), box.y() - 16, width, 17);
            pen.fill(Pen.rounded(tag, 8), Ink.SOURCE);
            pen.centred(name, tag.centreX(), tag.centreY(), type, width);
        }
    }

    /** Singles a node out. */
    public static void paintRing(Pen pen, Box box, Ink ink) {
        pen.outline(Pen.rounded(box.bounds().grown(4), 9), ink, 2.5);
    }

    private static void paintRemark(Pen pen, RemarkPlace place, NodeLook look) {
        Rect area = place.area();
        double y = area.centreY();
        if (y > place.box().y()) {
            double stem = RemarkPlace.STEM * place.scale();
            double from = area.x() < place.box().x() ? area.right() : area.x() - stem;
            pen.line(from, y, from + stem, y, inkOfRemark(look), 3 * place.scale());
        }
        paintPill(pen, look, area, place.text(), RemarkPlace.TYPE.size() * place.scale());
    }

    static void paintPill(Pen pen, NodeLook look, Rect area, String text, double size) {
        Ink ink = inkOfRemark(look);
        pen.fill(Pen.rounded(area, area.height() / 2), ink);
        pen.centred(
                text,
                area.centreX(),
                area.centreY(),
                TextStyle.bold(size, ink == Ink.SOURCE ? Ink.ON_SOURCE : Ink.CARD),
                area.width() - 4);
    }

    /** A question is not in the colour of pruning, which would answer it. */
    private static Ink inkOfRemark(NodeLook look) {
        return look.state() == NodeLook.State.SOURCE
                ? Ink.SOURCE
                : look.remark().equals(NodeLook.Remark.QUESTION) ? Ink.TEXT : Ink.PRUNED;
    }
}
