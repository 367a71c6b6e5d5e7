package org.plyscope.app.practice;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyscope.view.draw.layout.Box;
import org.plyscope.view.draw.layout.Pane;
import org.plyscope.view.draw.layout.Scene;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.draw.paint.ScenePainter;
import org.plyscope.view.geom.Line;
import org.plyscope.view.geom.Point;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;

/** What Practice paints over a tree: the ring, the flags, and the crosses on branches. */
final class PracticeMarks {
    private static final double FLAG_HEIGHT = 21;
    private static final double RING_GAP = 4;
    private static final double NAME_HEIGHT = 19;

    private PracticeMarks() {}

    static void paint(Pen pen, Scene scene, AttemptView picture, @Nullable Node pointedAt) {
        for (AttemptView.Flag flag : picture.flags()) {
            scene.boxOf(flag.node()).ifPresent(box -> {
                if (flag.isOnBranch()) {
                    pen.translucent(0.55, () -> pen.outline(branch(box), flag.ink(), 9));
                } else if (flag.ink() == Ink.SOURCE) {
                    pen.outline(Pen.rounded(box.bounds().grown(4), 9), Ink.SOURCE, 5);
                }
            });
        }
        for (Box box : scene.boxes()) {
            boolean isCrossed = picture.crossed().test(box.node());
            if (box.parent() != null && (isCrossed || box.node().equals(pointedAt))) {
                paintCross(isCrossed ? pen : pen.faded(0.45), box);
            }
        }
        scene.placeOf(picture.focus()).ifPresent(box -> ScenePainter.paintRing(pen, box, Ink.PATH));
        for (AttemptView.Flag flag : picture.flags()) {
            scene.boxOf(flag.node()).ifPresent(box -> paintFlag(pen, box, flag, scene));
        }
    }

    /** The branch that leads to a box. Between cards it is drawn curved, but stays near this line. */
    static Line branch(Box box) {
        Box parent = Objects.requireNonNull(box.parent());
        return new Line(parent.x(), parent.bounds().bottom(), box.x(), box.y());
    }

    private static void paintCross(Pen pen, Box box) {
        Line line = branch(box);
        boolean isCurved = box.form().isCard();
        double x = isCurved ? box.x() : line.x1() + 0.6 * (line.x2() - line.x1());
        double y = isCurved ? box.y() - 4 : line.y1() + 0.6 * (line.y2() - line.y1());
        double arm = 6.5 * Math.max(0.7, box.scale());
        pen.line(x - arm, y - arm, x + arm, y + arm, Ink.PRUNED, arm / 2.2);
        pen.line(x - arm, y + arm, x + arm, y - arm, Ink.PRUNED, arm / 2.2);
    }

    private static void paintFlag(Pen pen, Box box, AttemptView.Flag flag, Scene scene) {
        TextStyle type = TextStyle.bold(13, flag.ink() == Ink.SOURCE ? Ink.ON_SOURCE : Ink.CARD);
        double width = type.width(flag.text()) + 18;
        Rect place = Collections.min(
                placesAround(box, width, scene.pane()), Comparator.comparingDouble(each -> covered(each, box, scene)));
        pen.fill(Pen.rounded(place.x(), place.y(), width, FLAG_HEIGHT, FLAG_HEIGHT / 2), flag.ink());
        pen.centred(flag.text(), place.centreX(), place.centreY(), type, width);
    }

    /** Best first: above the ring on the side that the branch leaves free, then below it, then beside it. */
    private static List<Rect> placesAround(Box box, double width, Pane pane) {
        Rect taken = withName(box);
        double above = box.y() - RING_GAP - FLAG_HEIGHT - 2;
        Box parent = box.parent();
        boolean isLeftFree = parent != null && parent.x() > box.x() + 1;
        Point aboveLeft = new Point(box.x() - 12 - width, above);
        Point aboveRight = new Point(box.x() + 12, above);
        return Stream.of(
                        isLeftFree ? aboveLeft : aboveRight,
                        new Point(box.x() - width / 2, taken.bottom() + RING_GAP + 2),
                        new Point(taken.right() + RING_GAP + 4, box.y()),
                        new Point(taken.x() - RING_GAP - 4 - width, box.y()),
                        isLeftFree ? aboveRight : aboveLeft)
                .<Rect>map(corner -> new Rect(
                        Math.max(pane.gutter() - 4, Math.min(pane.width() - width - 2, corner.x())),
                        Math.max(0, Math.min(pane.height() - FLAG_HEIGHT, corner.y())),
                        width,
                        FLAG_HEIGHT))
                .toList();
    }

    /** How much a flag would hide. The message speaks of its node and that node's parent, so they count most. */
    private static double covered(Rect flag, Box flagged, Scene scene) {
        double sum = 0;
        for (Box box : scene.boxes()) {
            if (flag.intersects(withName(box))) {
                Rect hidden = flag.intersection(withName(box));
                boolean isCited = box.equals(flagged) || box.equals(flagged.parent());
                sum += hidden.width() * hidden.height() * (isCited ? 1_000 : 1);
            }
            // Across another branch, it would seem to be about that one.
            if (box.parent() != null && branch(box).intersects(flag)) {
                sum += flag.height() * flag.height();
            }
        }
        return sum;
    }

    /** A leaf has its name beneath it. Any other node has it within its bounds. */
    private static Rect withName(Box box) {
        Rect bounds = box.bounds();
        double name = box.form() == Box.Form.SQUARE ? NAME_HEIGHT * box.scale() : 0;
        return new Rect(bounds.x(), bounds.y(), bounds.width(), bounds.height() + name);
    }
}
