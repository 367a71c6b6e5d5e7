package org.plyscope.export.format;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.plyscope.text.Printable;
import org.plyscope.view.geom.Point;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.geom.Shape;
import org.plyscope.view.pen.Colour;
import org.plyscope.view.pen.Palette;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.Surface;
import org.plyscope.view.pen.TextStyle;
import org.plyscope.view.pen.Typeface;

/** A surface that keeps what is painted on it, as the marks of a {@link Drawing}. */
public final class RecordingCanvas implements Surface {
    static final Palette PALETTE = Palette.named("print");

    private static final double LINE_SPACING = 1.38;

    private final List<Drawing.Mark> marks = new ArrayList<>();

    /** A paragraph's lines start together; any other text is a label, which belongs around its middle. */
    private boolean isInParagraph;

    private Point origin = new Point(0, 0);
    private double scale = 1;
    private Rect frame = new Rect(-1e9, -1e9, 2e9, 2e9);

    /** Text that every format can hold: accents joined to their letters, and no control characters. */
    public static String printable(String text) {
        return Printable.of(Normalizer.normalize(text, Normalizer.Form.NFC));
    }

    public Pen pen() {
        return new Pen(this, PALETTE);
    }

    /** Writes a paragraph of at most so many lines, and returns the y below it. */
    public double write(String text, double x, double top, TextStyle type, double width, int mostLines) {
        List<String> lines = type.wrap(printable(text), width);
        double y = top;
        isInParagraph = true;
        for (int i = 0; i < Math.min(lines.size(), mostLines); i++) {
            String line = i + 1 < mostLines ? lines.get(i) : String.join(" ", lines.subList(i, lines.size()));
            pen().left(line, x, y + 0.64 * type.size(), type, width);
            y += LINE_SPACING * type.size();
        }
        isInParagraph = false;
        return y;
    }

    /** Returns those of some texts that no label shows whole. */
    public List<String> missing(Stream<String> texts) {
        Set<String> labels = marks.stream()
                .flatMap(mark -> mark instanceof Drawing.Text label
                        ? Stream.of(label.text().replace(" ", ""))
                        : Stream.empty())
                .collect(Collectors.toSet());
        return texts.distinct()
                .filter(text ->
                        !text.isEmpty() && !labels.contains(printable(text).replace(" ", "")))
                .toList();
    }

    public Drawing finish(double width, double height) {
        return new Drawing(width, height, List.copyOf(marks));
    }

    @Override
    public void fill(Shape shape, Colour colour) {
        Shape placed = placed(shape);
        if (placed instanceof Rect area && frame.intersects(area)) {
            marks.add(new Drawing.Area(frame.intersection(area), colour));
        } else if (isInFrame(placed)) {
            marks.add(new Drawing.Area(placed, colour));
        }
    }

    @Override
    public void stroke(Shape shape, Colour colour, double width, boolean isDashed) {
        Shape placed = placed(shape);
        if (isInFrame(placed)) {
            marks.add(new Drawing.Line(placed, colour, width * scale, isDashed));
        }
    }

    @Override
    public void text(String text, double x, double y, Typeface face, double size, Colour colour) {
        Point start = new Point(origin.x() + scale * x, origin.y() + scale * y);
        if (frame.contains(start)) {
            marks.add(new Drawing.Text(
                    printable(text), start.x(), start.y(), face, size * scale, colour, !isInParagraph));
        }
    }

    @Override
    public double scale() {
        return scale;
    }

    @Override
    public void at(double x, double y, double factor, Runnable painting) {
        Point outerOrigin = origin;
        double outerScale = scale;
        origin = new Point(origin.x() + scale * x, origin.y() + scale * y);
        scale *= factor;
        painting.run();
        origin = outerOrigin;
        scale = outerScale;
    }

    /** A file has no clip, so what runs out of the area is left out. */
    @Override
    public void clipped(Rect area, Runnable painting) {
        Rect outside = frame;
        frame = frame.intersection(area.placed(origin.x(), origin.y(), scale));
        painting.run();
        frame = outside;
    }

    /** Not every format has transparency, and only a motion asks for it. */
    @Override
    public void translucent(double opacity, Runnable painting) {
        painting.run();
    }

    private Shape placed(Shape shape) {
        return shape.placed(origin.x(), origin.y(), scale);
    }

    private boolean isInFrame(Shape shape) {
        Rect bounds = shape.bounds();
        return frame.contains(bounds.x() + 1, bounds.y() + 1)
                && frame.contains(bounds.right() - 1, bounds.bottom() - 1);
    }
}
