package org.plyscope.ui.practice;

import java.awt.geom.Line2D;
import java.util.Objects;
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
            scene.boxOf(flag.node()).ifPresent(box -> paintFlag(pen, box, flag, scene.pane()));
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

    /** Above the ring, on the side that the branch leaves free. A leaf's goes below, and the root's beside it. */
    private static void paintFlag(Pen pen, Box box, AttemptView.Flag flag, Pane pane) {
        TextStyle type = TextStyle.bold(13, Ink.CARD);
        double width = type.width(flag.text()) + 18;
        Box parent = box.parent();
        double y = box.y() - RING_GAP - FLAG_HEIGHT - 2;
        double x = parent != null && parent.x() > box.x() + 1 ? box.x() - 12 - width : box.x() + 12;
        // The answer follows from the parent's α and β, so they must stay in sight.
        boolean hidesWindow =
                parent != null && parent.chip().isPresent() && parent.bounds().intersects(x, y, width, FLAG_HEIGHT);
        if (box.form() == Box.Form.SQUARE || hidesWindow) {
            y = Math.min(pane.height() - FLAG_HEIGHT, box.bounds().getMaxY() + RING_GAP + 2);
            x = box.x() - width / 2;
        } else if (parent == null || y < 0) {
            x = box.bounds().getMaxX() + RING_GAP + 4;
            y = Math.max(0, box.y());
        }
        x = Math.max(pane.gutter() - 4, Math.min(pane.width() - width - 2, x));
        pen.fill(Pen.rounded(x, y, width, FLAG_HEIGHT, FLAG_HEIGHT / 2), flag.ink());
        pen.centred(flag.text(), x + width / 2, y + FLAG_HEIGHT / 2, type, width);
    }
}
