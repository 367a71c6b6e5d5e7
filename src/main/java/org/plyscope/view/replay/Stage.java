package org.plyscope.view.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.plyscope.view.draw.layout.Box;
import org.plyscope.view.draw.layout.Layout;
import org.plyscope.view.draw.layout.Pane;
import org.plyscope.view.draw.layout.Scene;
import org.plyscope.view.draw.layout.WholeLayout;
import org.plyscope.view.draw.paint.Legend;
import org.plyscope.view.geom.Point;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.pen.Pen;

/**
 * The trees of a replay at one moment, placed in an area: one, or two under their bars. While they are stepped through,
 * two stand side by side. Standing still and at the end they stack, so that each node lies over its twin.
 *
 * @param corners where each lane's pane starts
 * @param isOverview whether no path is open, so that the root's row has room for the legend
 * @param folded the lane that shows only its bar, because the other has moved and needs all the height; or {@link #NONE}
 */
public record Stage(
        Replay replay, List<Lane> lanes, List<Point> corners, List<Scene> scenes, boolean isOverview, int folded) {
    /** A narrower pane, in units of its smallest text, has no room for a path with its siblings. */
    private static final double LEAST_PANE = 22;

    /** Nor has a lower one, in the same units, room for a path with the node that has set its bound. */
    private static final double LEAST_HEIGHT = 20;

    private static final double LEAST_FOR_A_LEGEND = 900;
    private static final int NONE = -1;

    public static Stage of(Replay replay, List<Lane> lanes, Viewpoint viewpoint, Pane area) {
        Layout first = viewpoint.layout(lanes, 0);
        boolean isOverview = viewpoint.isStill()
                || (viewpoint.opened() == null && lanes.stream().allMatch(Lane::hasFinished));
        if (lanes.size() == 1) {
            return new Stage(
                    replay,
                    lanes,
                    List.of(new Point(0, 0)),
                    List.of(first.place(area, viewpoint.camera())),
                    isOverview,
                    NONE);
        }
        // The rows of two trees that move in step are named once.
        double shared = replay.timeline().isInStep() ? area.gutter() : 0;
        double overBeside = TallyBar.height(area, false);
        double overAbove = TallyBar.height(area, true);
        Pane beside = area.sized(Math.floor((area.width() + shared) / 2), area.height() - overBeside);
        Pane above = area.sized(area.width(), Math.floor(area.height() / 2) - overAbove);
        boolean stacks = stacks(replay, lanes, viewpoint, beside, above);
        boolean folds = stacks
                && !isOverview
                && above.height() < LEAST_HEIGHT * above.leastText()
                && lanes.stream().anyMatch(lane -> lane.step() > 0);
        int folded = !folds ? NONE : lanes.get(1).hasMoved() ? 0 : 1;
        Pane pane = folds ? above.sized(above.width(), 2 * above.height()) : stacks ? above : beside;
        Scene scene = first.place(pane, viewpoint.camera());
        return new Stage(
                replay,
                lanes,
                stacks
                        ? List.of(
                                new Point(0, overAbove),
                                new Point(0, 2 * overAbove + (folded == 0 ? 0 : pane.height())))
                        : List.of(new Point(0, overBeside), new Point(pane.width() - shared, overBeside)),
                List.of(
                        scene,
                        replay.timeline().isInStep()
                                ? scene
                                : viewpoint.layout(lanes, 1).place(pane, viewpoint.camera())),
                isOverview,
                folded);
    }

    private static boolean stacks(Replay replay, List<Lane> lanes, Viewpoint viewpoint, Pane beside, Pane above) {
        if (replay.hasIterations()) {
            // Its plot and its playouts need the height.
            return beside.room() < LEAST_PANE * beside.leastText();
        }
        // A textbook's tree stands wherever it is larger. Its last pass decides, so that the panes do not change
        // places.
        if (viewpoint.isStill()
                && viewpoint.layout(replay.at(replay.timeline().length()), replay.mainLane())
                        instanceof WholeLayout last) {
            return last.fit(above) > 0.75 * last.fit(beside);
        }
        return viewpoint.isStill()
                || lanes.stream().allMatch(Lane::hasFinished)
                || beside.room() < LEAST_PANE * beside.leastText();
    }

    public Pane pane() {
        return scenes.get(0).pane();
    }

    public int laneAt(Point point) {
        if (folded != NONE) {
            return 1 - folded;
        }
        Rect last = area(lanes.size() - 1);
        return point.x() >= last.x() && (!isStacked() || point.y() >= last.y()) ? lanes.size() - 1 : 0;
    }

    /** A point of the area, as a point of the pane that it is in. */
    public Point inPane(Point point) {
        Point corner = corners.get(laneAt(point));
        return new Point(point.x() - corner.x(), point.y() - corner.y());
    }

    public boolean isStacked() {
        return lanes.size() > 1 && corners.get(1).x() == 0;
    }

    /** Whether some node is too small to be drawn with its text. */
    public boolean hasDots() {
        return scenes.stream()
                .anyMatch(scene -> !scene.fringes().isEmpty()
                        || scene.boxes().stream().anyMatch(box -> box.form() == Box.Form.DOT));
    }

    /** This stage, part of the way from an earlier one with the same panes. */
    public Stage comingFrom(Stage earlier, double share) {
        if (!earlier.corners.equals(corners)) {
            return this;
        }
        List<Scene> between = new ArrayList<>();
        for (int lane = 0; lane < lanes.size(); lane++) {
            between.add(scenes.get(lane).comingFrom(earlier.scenes.get(lane), share));
        }
        return new Stage(replay, lanes, corners, between, isOverview, folded);
    }

    /** Paints the trees. The motion tells how far the step has come; at 1 it is at rest. */
    public void paint(Pen pen, double motion) {
        for (int i = 0; i < lanes.size(); i++) {
            int index = i;
            Rect area = area(i);
            if (i != folded) {
                pen.within(
                        area,
                        () -> pen.at(corners.get(index).x() - area.x(), 0, 1, () -> paintLane(pen, index, motion)));
            }
            if (lanes.size() > 1) {
                new TallyBar(this, i).paint(pen, area);
            }
        }
    }

    private void paintLane(Pen pen, int index, double motion) {
        Scene scene = scenes.get(index);
        lanes.get(index).paint(pen, scene, !sharesGutter(index), motion);
        if (index == 0 && hasLegend()) {
            Box root = scene.boxes().get(0);
            double left = pane().gutter() + 8;
            double right =
                    root.x() - root.scale() * (root.card().width() + root.card().tab()) / 2 - 8;
            legend(Math.max(13, pane().leastText()))
                    .orElseThrow()
                    .paintBlock(
                            pen,
                            new Rect(left, 0, right - left, scene.rows().height(0) - 8),
                            lanes.stream().allMatch(Lane::hasFinished));
        }
    }

    /** Whether the picture says itself what its colours mean. */
    public boolean hasLegend() {
        Scene scene = scenes.get(0);
        return isOverview
                && !replay.hasIterations()
                && pane().width() >= LEAST_FOR_A_LEGEND
                && !scene.fringes().isEmpty()
                && scene.rows().top(0) == 0
                && scene.rows().height(0) >= 44
                && Math.abs(scene.boxes().get(0).x() - (pane().gutter() + pane().width()) / 2) < 1;
    }

    /** That of the main search, if its colours need one. */
    public Optional<Legend> legend(double size) {
        return lanes.get(replay.mainLane()).legend(replay.searches(), size);
    }

    private boolean sharesGutter(int lane) {
        return lane == 1 && !isStacked() && replay.timeline().isInStep();
    }

    /** What shows of a lane's pane. */
    private Rect area(int lane) {
        double hidden = sharesGutter(lane) ? pane().gutter() : 0;
        return new Rect(
                corners.get(lane).x() + hidden,
                corners.get(lane).y(),
                pane().width() - hidden,
                lane == folded ? 0 : pane().height());
    }
}
