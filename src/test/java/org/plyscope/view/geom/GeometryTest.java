package org.plyscope.view.geom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.plyscope.jvm.Java2dSurface;

/** The geometry agrees with Java2D's, on a coarse grid, so that edges often touch. */
class GeometryTest {
    private final Random random = new Random(3);

    @Test
    void rectanglesAndLinesMeetWhereJava2dSays() {
        for (int i = 0; i < 5_000; i++) {
            Rect one = rect();
            Rect other = rect();
            Line line = new Line(number(), number(), number(), number());
            Point point = new Point(number(), number());
            Rectangle2D awt = (Rectangle2D) Java2dSurface.toAwt(one);
            Rectangle2D otherAwt = (Rectangle2D) Java2dSurface.toAwt(other);
            Line2D lineAwt = (Line2D) Java2dSurface.toAwt(line);

            assertThat(List.of(one.intersects(other), one.contains(other), one.contains(point)))
                    .containsExactly(
                            awt.intersects(otherAwt), awt.contains(otherAwt), awt.contains(point.x(), point.y()));
            assertThat(Java2dSurface.toAwt(one.union(other))).isEqualTo(awt.createUnion(otherAwt));
            assertThat(line.intersects(one.grown(0.01)))
                    .isEqualTo(lineAwt.intersects((Rectangle2D) Java2dSurface.toAwt(one.grown(0.01))));
            assertThat(line.distanceTo(point)).isCloseTo(lineAwt.ptSegDist(point.x(), point.y()), within(1e-6));
        }
    }

    @Test
    void roundShapesCoverWhatJava2dsDo() {
        Area circle = new Area(Java2dSurface.toAwt(Contour.circle(0, 0, 2).placed(4, 4, 2)));
        Area card = new Area(Java2dSurface.toAwt(Contour.rounded(new Rect(1, 1, 3, 6), 2)));
        for (int i = 0; i < 5_000; i++) {
            double x = 8 * random.nextDouble();
            double y = 8 * random.nextDouble();
            assertThat(circle.contains(x, y)).isEqualTo(new Area(new Ellipse2D.Double(0, 0, 8, 8)).contains(x, y));
            assertThat(card.contains(x, y))
                    .isEqualTo(new Area(new RoundRectangle2D.Double(1, 1, 3, 6, 4, 4)).contains(x, y));
        }
    }

    private Rect rect() {
        return new Rect(number(), number(), number(), number());
    }

    private double number() {
        return random.nextInt(8);
    }
}
