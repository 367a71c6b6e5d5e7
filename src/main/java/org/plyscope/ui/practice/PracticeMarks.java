package org.plyscope.ui.practice;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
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
    static Line2D branch(Box box) {
        Box parent = Objects.requireNonNull(box.parent());
        return new Line2D.Double(parent.x(), parent.bounds().getMaxY(), box.x(), box.y());
    }

    private static void paintCross(Pen pen, Box box) {
        Line2D line = branch(box);
        boolean isCurved = box.form().isCard();
        double x = isCurved ? box.x() : line.getX1() + 0.6 * (line.getX2() - line.getX1());
        double y = isCurved ? box.y() - 4 : line.getY1() + 0.6 * (line.getY2() - line.getY1());
        double arm = 6.5 * Math.max(0.7, box.scale());
        pen.line(x - arm, y - arm, x + arm, y + arm, Ink.PRUNED, arm / 2.2);
        pen.line(x - arm, y + arm, x + arm, y - arm, Ink.PRUNED, arm / 2.2);
    }

    private static void paintFlag(Pen pen, Box box, AttemptView.Flag flag, Scene scene) {
        TextStyle type = TextStyle.bold(13, Ink.CARD);
        double width = type.width(flag.text()) + 18;
        Rectangle2D place = Collections.min(
                placesAround(box, width, scene.pane()), Comparator.comparingDouble(each -> covered(each, box, scene)));
        pen.fill(Pen.rounded(place.getX(), place.getY(), width, FLAG_HEIGHT, FLAG_HEIGHT / 2), flag.ink());
        pen.centred(flag.text(), place.getCenterX(), place.getCenterY(), type, width);
    }

    /** Best first: above the ring on the side that the branch leaves free, then below it, then beside it. */
    private static List<Rectangle2D> placesAround(Box box, double width, Pane pane) {
        Rectangle2D taken = withName(box);
        double above = box.y() - RING_GAP - FLAG_HEIGHT - 2;
        Box parent = box.parent();
        boolean isLeftFree = parent != null && parent.x() > box.x() + 1;
        Point2D aboveLeft = new Point2D.Double(box.x() - 12 - width, above);
        Point2D aboveRight = new Point2D.Double(box.x() + 12, above);
        return Stream.of(
                        isLeftFree ? aboveLeft : aboveRight,
                        new Point2D.Double(box.x() - width / 2, taken.getMaxY() + RING_GAP + 2),
                        new Point2D.Double(taken.getMaxX() + RING_GAP + 4, box.y()),
                        new Point2D.Double(taken.getX() - RING_GAP - 4 - width, box.y()),
                        isLeftFree ? aboveRight : aboveLeft)
                .<Rectangle2D>map(corner -> new Rectangle2D.Double(
                        Math.max(pane.gutter() - 4, Math.min(pane.width() - width - 2, corner.getX())),
                        Math.max(0, Math.min(pane.height() - FLAG_HEIGHT, corner.getY())),
                        width,
                        FLAG_HEIGHT))
                .toList();
    }

    /** How much a flag would hide. The message speaks of its node and that node's parent, so they count most. */
    private static double covered(Rectangle2D flag, Box flagged, Scene scene) {
        double sum = 0;
        for (Box box : scene.boxes()) {
            if (flag.intersects(withName(box))) {
                Rectangle2D hidden = flag.createIntersection(withName(box));
                boolean isCited = box.equals(flagged) || box.equals(flagged.parent());
                sum += hidden.getWidth() * hidden.getHeight() * (isCited ? 1_000 : 1);
            }
        }
        return sum;
    }

    /** A leaf has its name beneath it. Any other node has it within its bounds. */
    private static Rectangle2D withName(Box box) {
        Rectangle2D bounds = box.bounds();
        double name = box.form() == Box.Form.SQUARE ? NAME_HEIGHT * box.scale() : 0;
        return new Rectangle2D.Double(bounds.getX(), bounds.getY(), bounds.getWidth(), bounds.getHeight() + name);
    }
}
