package org.plyscope.app.practice;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.canvas.Sight;
import org.plyscope.app.canvas.TreeController;
import org.plyscope.teach.practice.AnswerSheet.Field;
import org.plyscope.view.draw.layout.Box;
import org.plyscope.view.draw.layout.Camera;
import org.plyscope.view.draw.layout.Pane;
import org.plyscope.view.draw.layout.Scene;
import org.plyscope.view.draw.layout.WholeLayout;
import org.plyscope.view.draw.model.Children;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.draw.model.NodeLook;
import org.plyscope.view.draw.paint.ScenePainter;
import org.plyscope.view.geom.Point;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;

/** The tree of an attempt. One that is too large to read whole is zoomed, and follows the ringed node.
 * In an exam, a click selects a node or crosses out a branch. */
public final class PracticeTree extends TreeController {
    private static final double LEGIBLE_SHAPES = 0.5;
    private static final double LEGIBLE_CARDS = 0.8;
    private static final double BRANCH_REACH = 9;
    private static final double FINGERS_REACH = 20;
    private static final double NEAR_MISS = 8;

    private @Nullable Attempt attempt;
    private @Nullable AttemptView picture;
    private @Nullable Scene scene;

    /** None until the next painting has found the one that suits the pane. */
    private @Nullable Camera camera;

    private @Nullable Node pointedAt;
    private boolean follows;

    public void show(Attempt shown) {
        AttemptView next = shown.picture();
        if (!shown.equals(attempt)) {
            camera = null;
            scene = null;
            pointedAt = null;
        }
        follows |= picture == null
                || picture.focus().key() != next.focus().key()
                || !next.flags().isEmpty();
        attempt = shown;
        picture = next;

        changed().fire();
    }

    @Override
    public String description() {
        return picture == null ? "" : picture.description();
    }

    @Override
    protected void click(Point point, int count) {
        if (attempt instanceof ExamAttempt exam) {
            boxAt(point).ifPresent(box -> exam.cursor().moveTo(box.node(), fieldAt(box, point)));
            branchAt(exam, point).ifPresent(node -> {
                exam.cursor().moveTo(node, Field.VALUE);
                exam.toggleBranch();
            });
            pointAt(null);
        }
    }

    @Override
    public boolean hover(@Nullable Point point) {
        if (point != null && attempt instanceof ExamAttempt exam) {
            pointAt(branchAt(exam, point).orElse(null));
            return pointedAt != null || boxAt(point).isPresent();
        }
        pointAt(null);
        return false;
    }

    /** A leaf has nothing to fill in, so it stands for its branch. */
    private Optional<Node> branchAt(ExamAttempt exam, Point point) {
        return boxAt(point)
                .map(box -> Optional.of(box.node()).filter(exam::isLeaf))
                .orElseGet(() -> branchNear(point))
                .filter(exam::canCross);
    }

    private static Field fieldAt(Box box, Point point) {
        return box.endAt(point)
                .map(end -> end == NodeLook.End.ALPHA ? Field.ALPHA : Field.BETA)
                .orElse(Field.VALUE);
    }

    private Optional<Box> boxAt(Point point) {
        // A click that just misses a node must not cross out the branch that ends there.
        return Optional.ofNullable(scene)
                .flatMap(placed -> DoubleStream.of(0, -NEAR_MISS, NEAR_MISS)
                        .mapToObj(aside -> placed.boxAt(new Point(point.x() + aside, point.y())))
                        .flatMap(Optional::stream)
                        .findFirst());
    }

    /** The node whose branch passes nearest to a point, if any is near. */
    private Optional<Node> branchNear(Point point) {
        return Stream.ofNullable(scene)
                .flatMap(placed -> placed.boxes().stream())
                .filter(box -> box.parent() != null
                        && PracticeMarks.branch(box).distanceTo(point)
                                <= (leastText() > 0 ? FINGERS_REACH : BRANCH_REACH))
                .min(Comparator.comparingDouble(box -> PracticeMarks.branch(box).distanceTo(point)))
                .map(Box::node);
    }

    /** Shows which branch a click would cross out. */
    private void pointAt(@Nullable Node node) {
        if (!Objects.equals(node, pointedAt)) {
            pointedAt = node;
            changed().fire();
        }
    }

    @Override
    protected Optional<Sight> sight() {
        return camera == null || picture == null || scene == null
                ? Optional.empty()
                : Optional.of(new Sight(camera, picture.layout(), pane(), scene.placeOf(picture.focus())));
    }

    @Override
    protected Optional<Camera> camera() {
        return Optional.ofNullable(camera);
    }

    @Override
    protected void look(Camera other) {
        camera = other;
        changed().fire();
    }

    @Override
    public void resetView() {
        camera = null;
        changed().fire();
    }

    @Override
    public boolean paint(Pen pen, boolean mayMove) {
        if (picture == null || attempt == null) {
            pen.block(0, 0, width(), height(), Ink.PAPER);
            return false;
        }
        AttemptView shown = picture;
        if (camera == null || scene == null || scene.pane().width() != pane().width()) {
            camera = following(shown, legible(shown));
        } else if (follows || !scene.pane().equals(pane())) {
            camera = following(shown, camera);
        }
        follows = false;
        Scene placed = shown.layout().place(pane(), camera);
        scene = placed;
        ScenePainter.paint(
                pen.withLeastText(leastText()),
                placed,
                shown.looks(),
                attempt.lesson().search().algorithm());
        PracticeMarks.paint(pen, placed, shown, pointedAt);
        return false;
    }

    private Camera legible(AttemptView shown) {
        if (!(shown.layout() instanceof WholeLayout whole)) {
            return Camera.FIT;
        }
        double fit = whole.fit(pane());
        double wanted = Math.max(
                shown.focus().picture().isPresent() ? LEGIBLE_CARDS : LEGIBLE_SHAPES, leastText() / Box.SMALL_TEXT);
        return fit >= wanted
                ? Camera.FIT
                : Camera.FIT.zoomed(wanted / fit, new Point(pane().gutter(), 0), shown.layout(), pane());
    }

    /** Brings the ringed node into sight, and as far as there is room its children and its parent, which its answer rests on. */
    private Camera following(AttemptView shown, Camera from) {
        Node focus = shown.focus();
        Camera next = showing(shown, focus, from);
        if (next.equals(Camera.FIT)) {
            return next;
        }
        List<Node> near = new ArrayList<>(Stream.ofNullable(focus.parent()).toList());
        Children children = shown.looks().drawn().children(focus);
        near.addAll(children.isEmpty() ? List.of() : List.of(children.get(children.size() - 1), children.get(0)));
        for (Node node : near) {
            Camera before = next;
            next = shown.layout()
                    .place(pane(), before)
                    .boxOf(node)
                    .filter(box -> !isInSight(box))
                    .map(box -> before.showing(box, pane()))
                    .orElse(before);
        }
        return showing(shown, focus, next);
    }

    /** Zooms until a node is more than a dot, and pans until it is in sight. */
    private Camera showing(AttemptView shown, Node node, Camera from) {
        Camera next = from;
        for (int tries = 0; tries < 20; tries++) {
            Box box = shown.layout().place(pane(), next).placeOf(node).orElse(null);
            if (box == null || (box.form() != Box.Form.DOT && isInSight(box))) {
                break;
            }
            next = box.form() == Box.Form.DOT
                    ? next.zoomed(1.3, new Point(box.x(), box.y()), shown.layout(), pane())
                    : next.showing(box, pane());
        }
        return next;
    }

    private boolean isInSight(Box box) {
        return new Rect(pane().gutter(), 0, width() - pane().gutter(), height()).contains(box.bounds());
    }

    private Pane pane() {
        Pane plain = new Pane(Math.max(1, width()), Math.max(1, height()));
        // The camera keeps the text large enough, and so no α and β need give way.
        return new Pane(
                plain.width(), plain.height(), 0, new Pane(plain.width(), plain.height(), leastText()).gutter());
    }
}
