package org.plyscope.export.format;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.GraphicsConfiguration;
import java.awt.Image;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.ImageObserver;
import java.awt.image.RenderedImage;
import java.awt.image.renderable.RenderableImage;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.xmlgraphics.java2d.AbstractGraphics2D;
import org.apache.xmlgraphics.java2d.GraphicContext;
import org.jspecify.annotations.Nullable;
import org.plyscope.text.Printable;
import org.plyscope.view.pen.Palette;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;
import org.plyscope.view.pen.Typeface;

/** A {@code Graphics2D} that keeps what is painted on it. It does all that a {@link Pen} asks for, and no more. */
public final class RecordingCanvas extends AbstractGraphics2D implements Pen.Memory {
    static final Palette PALETTE = Palette.named("print");

    private static final double LINE_SPACING = 1.38;
    private static final Rectangle2D EVERYWHERE = new Rectangle2D.Double(-1e9, -1e9, 2e9, 2e9);

    private final List<Drawing.Mark> marks = new ArrayList<>();
    private final @Nullable MarkTable table;
    /** A paragraph's lines start together; any other text is a label, which belongs around its middle. */
    private boolean isInParagraph;

    private Rectangle2D frame = EVERYWHERE;

    public RecordingCanvas() {
        this(null);
    }

    /** A canvas for one of many pictures, which hands all that is painted to their table. */
    RecordingCanvas(@Nullable MarkTable table) {
        super(false);
        this.table = table;
        gc = new GraphicContext();
    }

    /** Text that every format can hold: accents joined to their letters, and no control characters. */
    public static String printable(String text) {
        return Printable.of(Normalizer.normalize(text, Normalizer.Form.NFC));
    }

    public Pen pen() {
        return new Pen(this, PALETTE);
    }

    /** A scene may run out of its pane, and what does is left out. Only one upright clip is kept at a time. */
    @Override
    public void clip(Shape area) {
        frame = getTransform().createTransformedShape(area).getBounds2D();
    }

    @Override
    public @Nullable Shape getClip() {
        return null;
    }

    @Override
    public void setClip(@Nullable Shape none) {
        frame = EVERYWHERE;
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

    /** Hands over the picture, and leaves the canvas empty. */
    public Drawing finish(double width, double height) {
        Drawing drawing = new Drawing(width, height, List.copyOf(marks));
        dispose();
        return drawing;
    }

    @Override
    public void fill(Shape shape) {
        Shape placed = getTransform().createTransformedShape(shape);
        if (shape instanceof Rectangle2D && frame.intersects(placed.getBounds2D())) {
            add(new Drawing.Area(frame.createIntersection(placed.getBounds2D()), getColor()));
        } else if (isInFrame(placed)) {
            add(new Drawing.Area(placed, getColor()));
        }
    }

    @Override
    public void draw(Shape shape) {
        Shape placed = getTransform().createTransformedShape(shape);
        if (!isInFrame(placed)) {
            return;
        }
        BasicStroke stroke = (BasicStroke) getStroke();
        float scale = (float) getTransform().getScaleX();
        float[] dashes = stroke.getDashArray();
        for (int i = 0; dashes != null && i < dashes.length; i++) {
            dashes[i] *= scale;
        }
        add(new Drawing.Line(
                placed,
                getColor(),
                new BasicStroke(
                        stroke.getLineWidth() * scale, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0)));
    }

    @Override
    public void drawString(String text, float x, float y) {
        Point2D start = getTransform().transform(new Point2D.Double(x, y), null);
        if (!frame.contains(start)) {
            return;
        }
        Typeface face = Stream.of(Typeface.values())
                .filter(one -> one.at(1).getFontName().equals(getFont().getFontName()))
                .findFirst()
                .orElseThrow();
        double size = getFont().getSize2D() * getTransform().getScaleX();
        add(new Drawing.Text(printable(text), start.getX(), start.getY(), face, size, getColor(), !isInParagraph));
    }

    @Override
    public boolean drawImage(Image image, int x, int y, ImageObserver observer) {
        throw unused();
    }

    @Override
    public boolean drawImage(Image image, int x, int y, int width, int height, ImageObserver observer) {
        throw unused();
    }

    @Override
    public void drawRenderedImage(RenderedImage image, AffineTransform transform) {
        throw unused();
    }

    @Override
    public void drawRenderableImage(RenderableImage image, AffineTransform transform) {
        throw unused();
    }

    @Override
    public void copyArea(int x, int y, int width, int height, int dx, int dy) {
        throw unused();
    }

    @Override
    public void setXORMode(Color colour) {
        throw unused();
    }

    @Override
    public FontMetrics getFontMetrics(Font font) {
        throw unused();
    }

    @Override
    public GraphicsConfiguration getDeviceConfiguration() {
        throw unused();
    }

    @Override
    public Graphics create() {
        throw unused();
    }

    /** A {@code Graphics} has a finalizer, so all that it still holds would be copied by the next collections. */
    @Override
    public void dispose() {
        marks.clear();
    }

    @Override
    public void paintOnce(Supplier<Optional<Object>> key, Runnable painting) {
        if (table == null) {
            painting.run();
        } else {
            table.addOnce(key.get(), getTransform(), painting);
        }
    }

    private void add(Drawing.Mark mark) {
        if (table == null) {
            marks.add(mark);
        } else {
            table.add(mark, getTransform());
        }
    }

    private boolean isInFrame(Shape shape) {
        Rectangle2D bounds = shape.getBounds2D();
        return frame.contains(bounds.getMinX() + 1, bounds.getMinY() + 1)
                && frame.contains(bounds.getMaxX() - 1, bounds.getMaxY() - 1);
    }

    private static UnsupportedOperationException unused() {
        return new UnsupportedOperationException("an exported picture is made of shapes and text only");
    }
}
