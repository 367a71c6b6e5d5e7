package org.plyscope.view.draw.paint;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.search.Algorithm;
import org.plyscope.tree.View;
import org.plyscope.view.draw.layout.Box;
import org.plyscope.view.draw.layout.Pane;
import org.plyscope.view.draw.layout.ProbabilityPlace;
import org.plyscope.view.draw.layout.RemarkPlace;
import org.plyscope.view.draw.layout.Scene;
import org.plyscope.view.draw.model.LookSource;
import org.plyscope.view.draw.model.Mover;
import org.plyscope.view.draw.model.NodeLook;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;

/** Paints a scene: the rows, then the edges, the nodes and their remarks. */
public final class ScenePainter {
    private record Shown(Box box, NodeLook look) {}

    /** The grain is kept from frame to frame, as sampling it costs more than painting it. */
    private @Nullable Minimap grain;

    /** Paints one of the drawn tree's searches at its step, with the grain of the nodes that are too small to draw. */
    public void paint(Pen pen, Scene scene, LookSource looks, int lane, View view) {
        paintBands(pen, scene);
        Scene.Grain span = scene.grain();
        if (span != null) {
            int width = (int) scene.pane().room();
            if (grain == null || !grain.isOf(scene.drawn()) || !grain.hasWidth(width) || !grain.covers(span)) {
                grain = new Minimap(scene.drawn(), lane, span, width);
            }
            double thickness = Math.max(1, Math.min(22, scene.rowHeight() * 0.4));
            double top = scene.top() + scene.inset() + Math.min(scene.rowHeight() / 4, 20) - thickness / 3;
            grain.paintRows(pen, view, scene.pane().gutter(), width, top, scene.rowHeight(), thickness);
        }
        paintTree(pen, scene, looks, view.tree().plan().algorithm());
    }

    /** Lets go of the search that was painted last. */
    public void forget() {
        grain = null;
    }

    /** Paints a scene in which every node is large enough to be drawn. */
    public static void paint(Pen pen, Scene scene, LookSource looks, Algorithm search) {
        paintBands(pen, scene);
        paintTree(pen, scene, looks, search);
    }

    private static void paintTree(Pen pen, Scene scene, LookSource looks, Algorithm search) {
        Rectangle2D sight = new Rectangle2D.Double(
                0, -20, scene.pane().width(), scene.pane().height() + 40);
        List<Shown> shown = new ArrayList<>();
        for (Box box : scene.boxes()) {
            Box parent = box.parent();
            if (box.bottom() > 0 && (parent == null || parent.y() < scene.pane().height())) {
                boolean hasText = box.form().hasText() && box.bounds().intersects(sight);
                shown.add(new Shown(box, hasText ? looks.of(box.node()) : looks.plainly(box.node())));
            }
        }
        shown.removeIf(one -> one.look.state() == NodeLook.State.HIDDEN);
        // The heavier an edge, the later it is drawn.
        shown.stream()
                .sorted(Comparator.comparing(Shown::look, Comparator.comparing(NodeLook::edge)))
                .forEach(one -> EdgePainter.paint(pen, one.box, one.look, sight));
        shown.removeIf(one -> !one.box.bounds().intersects(sight));
        shown.forEach(one -> paintNode(pen, one.box, one.look, search));
        shown.forEach(one -> ProbabilityPlace.of(one.box, scene, search)
                .ifPresent(place -> EdgePainter.paintProbability(pen, place, one.look)));
        paintRemarks(pen, shown, scene, search);
        paintGutter(pen, scene, search);
    }

    static void paintNode(Pen pen, Box box, NodeLook look, Algorithm search) {
        pen.at(box.x(), box.y(), box.scale(), () -> {
            switch (box.form()) {
                case SMALL_CARD, CARD, CARD_WITH_TAB -> CardPainter.paint(pen, box, look, Mover.at(box.node(), search));
                case MORE, FOLD -> CardPainter.paintStandIn(pen, box);
                case TRIANGLE, TRIANGLE_BESIDE_CHIP, TRIANGLE_OVER_CHIP ->
                    ShapePainter.paintInner(pen, box, look, Mover.at(box.node(), search));
                case TUPLE -> ShapePainter.paintTuple(pen, box, look, Mover.at(box.node(), search));
                case SQUARE -> ShapePainter.paintLeaf(pen, box, look);
                case DOT -> ShapePainter.paintDot(pen, look, box.node(), search);
            }
        });
    }

    /** Singles a node out. */
    public static void paintRing(Pen pen, Box box, Ink ink) {
        Rectangle2D bounds = box.bounds();
        pen.outline(
                Pen.rounded(bounds.getX() - 4, bounds.getY() - 4, bounds.getWidth() + 8, bounds.getHeight() + 8, 9),
                ink,
                2.5);
    }

    private static void paintBands(Pen pen, Scene scene) {
        pen.block(0, 0, scene.pane().width(), scene.pane().height(), Ink.PAPER);
        rowsInSight(scene)
                .forEach(row -> paintBand(pen, scene, row, scene.pane().width()));
    }

    private static void paintBand(Pen pen, Scene scene, int row, double width) {
        if (scene.depthOf(row).stream().anyMatch(scene.drawn()::isShaded)) {
            pen.block(0, scene.top() + row * scene.rowHeight(), width, scene.rowHeight(), Ink.BAND);
        }
    }

    private static void paintGutter(Pen pen, Scene scene, Algorithm search) {
        double width = scene.pane().gutter() - 4;
        pen.block(0, 0, width, scene.pane().height(), Ink.PAPER);
        rowsInSight(scene).forEach(row -> {
            paintBand(pen, scene, row, width);
            scene.depthOf(row).ifPresent(depth -> paintRowName(pen, scene, row, depth, search));
        });
    }

    private static void paintRowName(Pen pen, Scene scene, int row, int depth, Algorithm search) {
        Pane pane = scene.pane();
        double size = Math.max(pane.isNarrow() ? 11 : 13, 1.1 * pane.leastText());
        double left = pane.isNarrow() ? 5 : 10;
        double room = pane.gutter() - 4 - left;
        double line = 1.25 * size;
        Position root = scene.drawn().searches().get(0).rootPosition();
        boolean holdsOnlyLeaves = scene.drawn().holdsOnlyLeaves(depth);
        Optional<Mover> mover = scene.drawn().mover(depth, search);
        String name = mover.map(one -> root.playerName(one.turn())).orElse("");
        boolean hasName = !root.playerName(Player.MAX).equals(Player.MAX.name());
        List<String> notes = new ArrayList<>();
        if (hasName && !holdsOnlyLeaves) {
            notes.add(name + " moves");
        }
        if (search.fromMoversSide()) {
            notes.add(hasName ? name + "'s side" : holdsOnlyLeaves ? "for " + name : "own side");
        }
        notes = notes.subList(
                Math.max(0, notes.size() - Math.max(0, (int) (scene.rowHeight() / line - 1))), notes.size());

        double y = scene.top() + (row + 0.5) * scene.rowHeight() - line / 2 * notes.size();
        if (holdsOnlyLeaves) {
            pen.left("Leaves", left, y, TextStyle.bold(size, Ink.MUTED), room);
        } else if (mover.isPresent()) {
            Ink ink = mover.get().ink(root);
            // A longer name needs the room of its sign.
            double sign = mover.get().kind() == Mover.Kind.MAX_OR_MIN ? size * 1.1 : 0;
            if (sign > 0) {
                pen.fill(mover.get().shape(left + size * 0.4, y, size * 0.8, size * 0.7), ink);
            }
            pen.left(mover.get().name(), left + sign, y, TextStyle.bold(size, ink), room);
        }
        for (String note : notes) {
            y += line;
            pen.left(note, left, y, TextStyle.plain(size - 1.5, Ink.MUTED), room);
        }
    }

    /** Rows too thin to tell apart get no bands and no names. */
    private static IntStream rowsInSight(Scene scene) {
        int first = (int) Math.max(0, -scene.top() / scene.rowHeight());
        int end = (int) Math.min(scene.rows(), Math.ceil((scene.pane().height() - scene.top()) / scene.rowHeight()));
        return scene.rowHeight() < 16 ? IntStream.empty() : IntStream.range(first, end);
    }

    private static void paintRemarks(Pen pen, List<Shown> shown, Scene scene, Algorithm search) {
        IdentityHashMap<Box, NodeLook> remarked = new IdentityHashMap<>();
        for (Shown one : shown) {
            if (one.look.remark().equals(NodeLook.Remark.MISTAKE)) {
                paintRing(pen, one.box, Ink.PRUNED);
            }
            if (!one.look.remark().equals(NodeLook.Remark.NONE)) {
                remarked.put(one.box, one.look);
            }
        }
        Function<Box, NodeLook.Remark> remarks =
                box -> remarked.containsKey(box) ? remarked.get(box).remark() : NodeLook.Remark.NONE;
        for (RemarkPlace place : RemarkPlace.all(scene, remarks, search)) {
            boolean isSource = Objects.requireNonNull(remarked.get(place.box())).state() == NodeLook.State.SOURCE;
            paintRemark(pen, place, isSource ? Ink.SOURCE : Ink.PRUNED);
        }
    }

    private static void paintRemark(Pen pen, RemarkPlace place, Ink ink) {
        Rectangle2D area = place.area();
        double y = area.getCenterY();
        if (y > place.box().y()) {
            double stem = RemarkPlace.STEM * place.scale();
            double from = area.getX() < place.box().x() ? area.getMaxX() : area.getX() - stem;
            pen.line(from, y, from + stem, y, ink, 3 * place.scale());
        }
        pen.fill(Pen.rounded(area.getX(), area.getY(), area.getWidth(), area.getHeight(), area.getHeight() / 2), ink);
        pen.centred(
                place.text(),
                area.getCenterX(),
                y,
                TextStyle.bold(RemarkPlace.TYPE.size() * place.scale(), ink == Ink.SOURCE ? Ink.ON_SOURCE : Ink.CARD),
                area.getWidth());
    }
}
