package org.plyscope.view.replay;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.IntStream;
import org.plyscope.text.Words;
import org.plyscope.tree.View;
import org.plyscope.view.draw.layout.Box;
import org.plyscope.view.draw.layout.Layout;
import org.plyscope.view.draw.layout.Pane;
import org.plyscope.view.draw.layout.Scene;
import org.plyscope.view.draw.model.LookSource;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.draw.model.NodeLook;
import org.plyscope.view.draw.model.StepLooks;
import org.plyscope.view.draw.paint.MotionPainter;
import org.plyscope.view.draw.paint.ScenePainter;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;

/**
 * The trees of a replay at one moment, placed in an area: one, or two under their names. Two stand side by side, or one
 * above the other where that makes the nodes larger.
 *
 * @param corners where each lane's pane starts
 */
public record Stage(Replay replay, List<Lane> lanes, List<Point2D> corners, List<Scene> scenes) {
    private static final double HEADER = 30;

    public static Stage of(Replay replay, List<Lane> lanes, Viewpoint viewpoint, Pane area) {
        Layout first = viewpoint.layout(lanes, 0);
        if (lanes.size() == 1) {
            return new Stage(
                    replay, lanes, List.of(new Point2D.Double()), List.of(first.place(area, viewpoint.camera())));
        }
        Pane beside = area.sized(Math.floor(area.width() / 2), area.height() - HEADER);
        Pane above = area.sized(area.width(), Math.floor(area.height() / 2) - HEADER);
        // A pass of iterative deepening is drawn deeper than the one before, and the panes must not change places.
        Layout last = viewpoint.layout(replay.at(replay.timeline().length()), replay.mainLane());
        boolean stacks = last.fit(above) > 1.05 * last.fit(beside);
        Pane pane = stacks ? above : beside;
        Scene scene = first.place(pane, viewpoint.camera());
        return new Stage(
                replay,
                lanes,
                List.of(
                        new Point2D.Double(0, HEADER),
                        stacks
                                ? new Point2D.Double(0, 2 * HEADER + pane.height())
                                : new Point2D.Double(pane.width(), HEADER)),
                List.of(
                        scene,
                        replay.timeline().isInStep()
                                ? scene
                                : viewpoint.layout(lanes, 1).place(pane, viewpoint.camera())));
    }

    public Pane pane() {
        return scenes.get(0).pane();
    }

    public int laneAt(Point2D point) {
        Point2D last = corners.get(lanes.size() - 1);
        return point.getX() >= last.getX() && point.getY() >= last.getY() - HEADER ? lanes.size() - 1 : 0;
    }

    /** A point of the area, as a point of the pane that it is in. */
    public Point2D inPane(Point2D point) {
        Point2D corner = corners.get(laneAt(point));
        return new Point2D.Double(point.getX() - corner.getX(), point.getY() - corner.getY());
    }

    /** Whether some node is too small to be drawn with its text. */
    public boolean hasDots() {
        return scenes.stream()
                .anyMatch(scene ->
                        scene.grain() != null || scene.boxes().stream().anyMatch(box -> box.form() == Box.Form.DOT));
    }

    /** This stage, part of the way from an earlier one with the same panes. */
    public Stage comingFrom(Stage earlier, double share) {
        return !earlier.corners.equals(corners)
                ? this
                : new Stage(
                        replay,
                        lanes,
                        corners,
                        IntStream.range(0, lanes.size())
                                .mapToObj(lane -> scenes.get(lane).comingFrom(earlier.scenes.get(lane), share))
                                .toList());
    }

    /**
     * Paints the trees, each with a painter of its own.
     *
     * @param motion how far the step has come; at 1 it is at rest
     */
    public void paint(Pen pen, List<ScenePainter> painters, double motion) {
        for (int i = 0; i < lanes.size(); i++) {
            Lane lane = lanes.get(i);
            Scene scene = scenes.get(i);
            ScenePainter painter = painters.get(i);
            LookSource looks = pane().leastText() > 0 ? new WindowsOnPath(lane.looks()) : lane.looks();
            pen.within(
                    new Rectangle2D.Double(
                            corners.get(i).getX(), corners.get(i).getY(), pane().width(), pane().height()),
                    () -> {
                        painter.paint(pen, scene, looks, lane.inDrawn(), lane.view());
                        MotionPainter.paint(
                                pen, scene, looks, lane.inDrawn(), lane.view(), lane.hasMoved() ? motion : 1);
                    });
            if (lanes.size() > 1) {
                paintHeader(pen, i);
            }
        }
    }

    /** The search's name and its nodes so far, with a bar that sets them against the other's. */
    private void paintHeader(Pen pen, int index) {
        Lane lane = lanes.get(index);
        View view = lane.view();
        double x = corners.get(index).getX();
        double y = corners.get(index).getY() - HEADER;
        double room = pane().width() - 24;
        int most =
                Math.max(1, Math.max(view.nodes(), lanes.get(1 - index).view().nodes()));
        String state =
                lane.hasMoved() ? "" : view.step().number() == view.tree().steps() ? "finished · " : "waiting · ";
        String saved = view.nodes() > 0 && view.nodes() < most && !replay.isOfTrace()
                ? " · " + Words.count(most - view.nodes()) + " saved"
                : "";
        String counts = state + Words.count(view.nodes(), "node", "nodes") + saved;
        TextStyle small = TextStyle.plain(15, Ink.TEXT);
        pen.block(x, y, pane().width(), HEADER, Ink.PANEL);
        pen.left(replay.name(index), x + 12, y + 13, TextStyle.bold(17, Ink.TEXT), room - small.width(counts) - 12);
        pen.right(counts, x + 12 + room, y + 13, small, room);
        pen.block(x + 12, y + HEADER - 4, room * view.nodes() / most, 4, Ink.MAP_ENTERED);
        pen.block(x - 1, y, 1, HEADER + pane().height(), Ink.GRID);
    }

    /** From afar, the windows of the finished nodes would only distract. */
    private record WindowsOnPath(StepLooks looks) implements LookSource {
        @Override
        public NodeLook of(Node node) {
            return looks.isOnPath(node) ? looks.of(node) : looks.of(node).with(null);
        }

        @Override
        public NodeLook plainly(Node node) {
            return looks.plainly(node);
        }

        @Override
        public boolean hasWindows() {
            return looks.hasWindows();
        }
    }
}
