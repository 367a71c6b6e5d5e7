package org.plyscope.export.format;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.IntStream;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.TextStyle;
import org.plyscope.view.pen.Typeface;

/** A picture or a page, as the marks that were made on it. The unit is a pixel, a 96th of an inch, and y runs down. */
public record Drawing(double width, double height, List<Mark> marks) {
    public static final double POINTS_PER_PIXEL = 0.75;
    /** PDF readers and TeX both give up at a little over this many points. */
    private static final double LONGEST_PAGE = 14_000;

    public sealed interface Mark {
        Color colour();

        Rectangle2D bounds();

        Mark moved(AffineTransform shift);
    }

    record Area(Shape shape, Color colour) implements Mark {
        @Override
        public Rectangle2D bounds() {
            return shape.getBounds2D();
        }

        @Override
        public Mark moved(AffineTransform shift) {
            return new Area(shift.createTransformedShape(shape), colour);
        }
    }

    record Line(Shape shape, Color colour, BasicStroke stroke) implements Mark {
        @Override
        public Rectangle2D bounds() {
            return shape.getBounds2D();
        }

        @Override
        public Mark moved(AffineTransform shift) {
            return new Line(shift.createTransformedShape(shape), colour, stroke);
        }

        /** The lengths of the dashes and gaps; none for a solid line. */
        List<String> dashes() {
            float[] dashes = stroke.getDashArray();
            return dashes == null
                    ? List.of()
                    : IntStream.range(0, dashes.length)
                            .mapToObj(i -> PathSyntax.number(dashes[i]))
                            .toList();
        }
    }

    /**
     * A line of text, which starts at x on the baseline y.
     *
     * @param isCentred whether it keeps its middle, rather than its start, where another font stands in for ours
     */
    public record Text(String text, double x, double y, Typeface face, double size, Color colour, boolean isCentred)
            implements Mark {
        @Override
        public Rectangle2D bounds() {
            return new Rectangle2D.Double(x, y - size, width(), 1.25 * size);
        }

        @Override
        public Mark moved(AffineTransform shift) {
            return new Text(text, x + shift.getTranslateX(), y + shift.getTranslateY(), face, size, colour, isCentred);
        }

        double width() {
            return new TextStyle(face, size, Ink.TEXT).width(text);
        }

        double anchorX() {
            return isCentred ? x + width() / 2 : x;
        }
    }

    /** This drawing without its blank paper, but for a margin. */
    public Drawing trimmed(double margin) {
        List<Mark> inked = marks.stream().filter(mark -> !isPaper(mark)).toList();
        Rectangle2D bounds = inked.stream()
                .map(Mark::bounds)
                .reduce(Rectangle2D::createUnion)
                .orElseThrow();
        AffineTransform shift = AffineTransform.getTranslateInstance(margin - bounds.getX(), margin - bounds.getY());
        return new Drawing(
                Math.ceil(bounds.getWidth() + 2 * margin),
                Math.ceil(bounds.getHeight() + 2 * margin),
                inked.stream().map(mark -> mark.moved(shift)).toList());
    }

    private static boolean isPaper(Mark mark) {
        return mark instanceof Area area
                && area.shape instanceof Rectangle2D
                && area.colour.equals(RecordingCanvas.PALETTE.get(Ink.PAPER));
    }

    /** The size of a pixel on paper. */
    double pointsPerPixel() {
        return Math.min(POINTS_PER_PIXEL, LONGEST_PAGE / Math.max(width, height));
    }
}
