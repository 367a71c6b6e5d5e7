package org.plyscope.export.format;

import java.util.List;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.geom.Shape;
import org.plyscope.view.pen.Colour;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Surface;
import org.plyscope.view.pen.TextStyle;
import org.plyscope.view.pen.Typeface;

/** A picture or a page, as the marks that were made on it. The unit is a pixel, a 96th of an inch, and y runs down. */
public record Drawing(double width, double height, List<Mark> marks) {
    public static final double POINTS_PER_PIXEL = 0.75;
    /** PDF readers and TeX both give up at a little over this many points. */
    private static final double LONGEST_PAGE = 14_000;

    public sealed interface Mark {
        Colour colour();

        Rect bounds();

        Mark moved(double dx, double dy);
    }

    record Area(Shape shape, Colour colour) implements Mark {
        @Override
        public Rect bounds() {
            return shape.bounds();
        }

        @Override
        public Mark moved(double dx, double dy) {
            return new Area(shape.placed(dx, dy, 1), colour);
        }
    }

    record Line(Shape shape, Colour colour, double width, boolean isDashed) implements Mark {
        @Override
        public Rect bounds() {
            return shape.bounds();
        }

        @Override
        public Mark moved(double dx, double dy) {
            return new Line(shape.placed(dx, dy, 1), colour, width, isDashed);
        }

        /** The lengths of the dashes and gaps; none for a solid line. */
        List<String> dashes() {
            return isDashed
                    ? List.of(PathSyntax.number(Surface.DASH * width), PathSyntax.number(Surface.GAP * width))
                    : List.of();
        }
    }

    /**
     * A line of text, which starts at x on the baseline y.
     *
     * @param isCentred whether it keeps its middle, rather than its start, where another font stands in for ours
     */
    public record Text(String text, double x, double y, Typeface face, double size, Colour colour, boolean isCentred)
            implements Mark {
        @Override
        public Rect bounds() {
            return new Rect(x, y - size, width(), 1.25 * size);
        }

        @Override
        public Mark moved(double dx, double dy) {
            return new Text(text, x + dx, y + dy, face, size, colour, isCentred);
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
        Rect bounds = inked.stream().map(Mark::bounds).reduce(Rect::union).orElseThrow();

        return new Drawing(
                Math.ceil(bounds.width() + 2 * margin),
                Math.ceil(bounds.height() + 2 * margin),
                inked.stream()
                        .map(mark -> mark.moved(margin - bounds.x(), margin - bounds.y()))
                        .toList());
    }

    private static boolean isPaper(Mark mark) {
        return mark instanceof Area area
                && area.shape instanceof Rect
                && area.colour.equals(RecordingCanvas.PALETTE.get(Ink.PAPER));
    }

    /** The size of a pixel on paper. */
    double pointsPerPixel() {
        return Math.min(POINTS_PER_PIXEL, LONGEST_PAGE / Math.max(width, height));
    }
}
