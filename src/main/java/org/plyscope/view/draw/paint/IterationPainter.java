package org.plyscope.view.draw.paint;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.Position;
import org.plyscope.tree.MonteCarloTree.Phase;
import org.plyscope.view.draw.layout.Box;
import org.plyscope.view.draw.layout.Scene;
import org.plyscope.view.draw.model.GrownTree;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.explain.step.MonteCarloWords;
import org.plyscope.view.geom.Contour;
import org.plyscope.view.geom.Point;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.geom.Shape;
import org.plyscope.view.look.Picture;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;

/** Paints what a step of Monte Carlo tree search does, on top of its tree: UCB1, the playout, or the result on its way up. */
public final class IterationPainter {
    private static final double CHART_HEIGHT = 100;
    private static final double NAMES_HEIGHT = 18;
    private static final double LONGEST_BAR = 52;
    private static final double BOARD = 40;
    private static final double PITCH = 48;

    private final Pen pen;
    private final Scene scene;
    private final GrownTree tree;
    private final MonteCarloWords words;
    private final List<Node> path;
    private final double scale;

    public IterationPainter(Pen pen, Scene scene, GrownTree tree) {
        this.pen = pen;
        this.scene = scene;
        this.tree = tree;
        words = new MonteCarloWords(tree.record());
        path = tree.path();
        scale = Math.max(0.8, scene.boxes().get(0).scale());
    }

    /** The motion tells how far the step has come; at 1 it is at rest. */
    public void paint(double motion) {
        Phase phase = tree.step().phase();
        Node last = path.get(path.size() - 1);
        if (phase == Phase.SELECT && last.visit(0) == tree.step().node()) {
            paintBars(last);
        } else if (phase == Phase.PLAY_OUT || phase == Phase.BACK_UP) {
            if (last.depth() + 1 == tree.record().path(tree.step().iteration()).length) {
                scene.placeOf(last).ifPresent(from -> paintPlayout(from, phase == Phase.PLAY_OUT ? motion : 1));
            }
            if (phase == Phase.BACK_UP) {
                paintResults(motion);
            }
        }
    }

    /** Each bar stands under its child, and all have one foot, so that the eye can tell the highest. */
    private void paintBars(Node winner) {
        Node parent = Objects.requireNonNull(winner.parent());
        List<Box> boxes = tree.children(parent).stream()
                .flatMap(child -> scene.placeOf(child).stream())
                .toList();
        if (boxes.isEmpty()) {
            return;
        }
        ToDoubleFunction<Box> ucb1 = box -> words.ucb1(box.node().visit(0), tree.step());
        double unit = LONGEST_BAR
                * scale
                / boxes.stream().mapToDouble(ucb1).filter(Double::isFinite).reduce(1, Math::max);
        TextStyle type = TextStyle.plain(Box.SMALL_TEXT * scale, Ink.TEXT);
        // Where the tree leaves room, the chart goes below all of it, and names the moves. Else it covers the next row.
        double belowAll = Math.max(
                lowest(scene.boxes()),
                scene.rows()
                                .middle(Math.min(
                                        scene.rows().count() - 1,
                                        tree.size(tree.root()).height()))
                        + 12 * scale);
        boolean isApart = belowAll > lowest(boxes) + 12 * scale
                && belowAll + (CHART_HEIGHT + NAMES_HEIGHT + 5) * scale
                        < scene.pane().height();
        double top = (isApart ? belowAll : lowest(boxes)) + 5 * scale;
        double names = isApart ? NAMES_HEIGHT * scale : 0;
        Box first = boxes.get(0);
        Box last = boxes.get(boxes.size() - 1);
        double from = first.x() - first.room() * first.scale();
        double middle = (from + last.x() + last.room() * last.scale()) / 2;
        double half = Math.max(105 * scale, middle - from);
        double left = Math.max(
                scene.pane().gutter(), Math.min(middle - half, scene.pane().width() - 2 * half));
        Shape panel = Pen.rounded(
                left, top, Math.min(2 * half, scene.pane().width() - left - 1), CHART_HEIGHT * scale + names, 7);
        pen.framed(panel, Ink.CARD, Ink.GRID, 1);
        double foot = top + (LONGEST_BAR + 24) * scale;
        for (Box box : boxes) {
            double room = 2 * box.room() * box.scale();
            double width = Math.min(26 * scale, 0.7 * room);
            double mean = unit * tree.counts(box.node()).mean();
            double whole = Math.min(LONGEST_BAR * scale, unit * ucb1.applyAsDouble(box));
            boolean wins = box.node().equals(winner);
            pen.block(box.x() - width / 2, foot - whole, width, whole - mean, Ink.SOURCE);
            pen.block(box.x() - width / 2, foot - mean, width, mean, Ink.SEARCHED);
            if (wins) {
                pen.outline(new Rect(box.x() - width / 2, foot - whole, width, whole), Ink.PATH, 2.5);
            }
            TextStyle label = wins ? TextStyle.bold(type.size(), Ink.PATH) : type;
            double value = ucb1.applyAsDouble(box);
            pen.centred(
                    pen.fitting(
                            label, room - 4, MonteCarloWords.decimals(value, 3), MonteCarloWords.decimals(value, 2)),
                    box.x(),
                    foot - whole - 10 * scale,
                    label,
                    room);
            if (isApart) {
                String name = pen.fitting(
                        label,
                        room - 4,
                        words.move(box.node().visit(0)),
                        words.position(parent.visit(0)).moveName(box.node().move()));
                pen.centred(name, box.x(), foot + 11 * scale, label, room);
            }
        }
        paintKey(left + half, foot + names + 12 * scale, type);
    }

    private static double lowest(List<Box> boxes) {
        return boxes.stream().mapToDouble(Box::bottom).max().orElseThrow();
    }

    private void paintKey(double middle, double y, TextStyle type) {
        double swatch = 0.75 * type.size();
        double x = middle - (type.width("UCB1 = mean + bonus") + 2.8 * swatch) / 2;
        for (String part : List.of("UCB1 = ", "mean + ", "bonus")) {
            if (!part.startsWith("UCB1")) {
                pen.block(x, y - swatch / 2, swatch, swatch, part.startsWith("mean") ? Ink.SEARCHED : Ink.SOURCE);
                x += 1.4 * swatch;
            }
            pen.left(part.strip(), x, y, type, Double.POSITIVE_INFINITY);
            x += type.width(part);
        }
    }

    /** The boards hang straight down, and turn along the foot of the pane if they must. Of too many, the middle is left out. */
    private void paintPlayout(Box from, double share) {
        List<Position> line = words.playout(tree.step().iteration());
        List<Point> places = places(from);
        int boards = Math.min(line.size() - 1, places.size() - 1);
        Contour thread = new Contour();
        thread.moveTo(from.x(), from.bottom());
        places.subList(0, boards + 1).forEach(place -> thread.lineTo(place.x(), place.y()));
        pen.dashed(thread, Ink.PATH, 1.5);
        int[] moves = tree.record().playout(tree.step().iteration());
        for (int i = 0; i < Math.ceil(share * boards); i++) {
            int ply = i == boards - 1 ? line.size() - 1 : i + 1;
            boolean standsForMore = i == boards - 2 && boards < line.size() - 1;
            pen.at(
                    places.get(i).x(),
                    places.get(i).y(),
                    scale,
                    () -> paintBoard(standsForMore ? null : line.get(ply), line.get(ply - 1), moves[ply - 1]));
        }
        String result = words.briefResult(tree.step().iteration());
        Point end = places.get(boards);
        double half = (TextStyle.bold(16, Ink.TEXT).width(result) / 2 + 10) * scale;
        double turn =
                boards == 0 ? 0 : Math.signum(end.x() - places.get(boards - 1).x());
        double x = Math.max(
                scene.pane().gutter() + half,
                Math.min(scene.pane().width() - half - 2, end.x() + turn * (half - BOARD * scale / 2)));
        if (share == 1) {
            MotionPainter.paintToken(pen, new Point(x, end.y()), scene.boxes().get(0), result, Ink.CHIP, Ink.ON_CHIP);
        }
    }

    private List<Point> places(Box from) {
        double pitch = PITCH * scale;
        double lowest = scene.pane().height() - pitch / 2;
        List<Point> places =
                new ArrayList<>(List.of(new Point(from.x(), Math.min(lowest, from.bottom() + 0.65 * pitch))));
        while (places.get(places.size() - 1).y() + pitch <= lowest) {
            places.add(new Point(from.x(), places.get(places.size() - 1).y() + pitch));
        }
        double toLeft = from.x() - scene.pane().gutter();
        double toRight = scene.pane().width() - from.x();
        double y = places.get(places.size() - 1).y();
        // The result needs the room of three boards.
        for (int i = 1; (i + 2.5) * pitch < Math.max(toLeft, toRight); i++) {
            places.add(new Point(from.x() + (toRight >= toLeft ? i : -i) * pitch, y));
        }
        return places;
    }

    private void paintBoard(@Nullable Position position, Position before, int move) {
        Shape card = Pen.rounded(-BOARD / 2, -BOARD / 2, BOARD, BOARD, 4);
        pen.framed(card, Ink.CARD, Ink.PATH, 0.8);
        Rect area = new Rect(2 - BOARD / 2, 2 - BOARD / 2, BOARD - 4, BOARD - 4);
        Optional<Picture> picture =
                position == null ? Optional.empty() : tree.look().picture(position, before, move);
        picture.ifPresentOrElse(
                board -> pen.stamp(List.of(board, area), card.bounds(), small -> board.paint(small, area)),
                () -> pen.centred(
                        position == null ? "…" : words.label(position),
                        0,
                        0,
                        TextStyle.bold(Box.SMALL_TEXT, Ink.TEXT),
                        area.width()));
    }

    /** Each node that has the result shows what it got. The newest is still on its way from the node below. */
    private void paintResults(double motion) {
        for (Node node : path) {
            Optional<Box> box = scene.placeOf(node)
                    .filter(own -> node.visit(0) >= tree.step().node());
            boolean isNewest = node.visit(0) == tree.step().node();
            Node below = path.get(Math.min(path.size() - 1, node.depth() + 1));
            box.ifPresent(own -> {
                Box from = scene.placeOf(below).filter(other -> isNewest).orElse(own);
                Point at = new Point(
                        corner(from) + motion * (corner(own) - corner(from)), from.y() + motion * (own.y() - from.y()));
                int holder = (isNewest && motion < 0.5 ? below : node).visit(0);
                MotionPainter.paintToken(
                        pen,
                        at,
                        scene.boxes().get(0),
                        words.gain(holder, tree.step().iteration()),
                        tree.look().inkOf(tree.movers().root(), tree.record().side(holder)),
                        Ink.PAPER);
            });
        }
    }

    /** A result stands on a card's upper right corner, where it hides no text. */
    private double corner(Box box) {
        return Math.min(box.bounds().right(), scene.pane().width() - 36 * scale);
    }
}
