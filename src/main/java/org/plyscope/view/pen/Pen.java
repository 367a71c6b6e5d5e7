package org.plyscope.view.pen;

import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Composite;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.Player;
import org.plyscope.text.Printable;

/** A {@code Graphics2D} with a palette: the few strokes that every painter needs. */
public final class Pen {
    /** A canvas that can keep a part of a picture, and so need not have it painted again. */
    public interface Memory {
        void paintOnce(Supplier<Optional<Object>> key, Runnable painting);
    }

    /** A number would rather be this small than be cut short, since half a number is another number. */
    private static final double LEAST_NUMBER = 7;

    private final Graphics2D graphics;
    private final Palette palette;
    private final double strength;
    private final @Nullable Stamps stamps;
    /** In the device's units. */
    private final double leastText;

    public Pen(Graphics2D graphics, Palette palette) {
        this(graphics, palette, 1, null, 0);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    }

    private Pen(Graphics2D graphics, Palette palette, double strength, @Nullable Stamps stamps, double leastText) {
        this.leastText = leastText;
        this.stamps = stamps;
        this.graphics = graphics;
        this.palette = palette;
        this.strength = strength;
    }

    /** A pen whose colours lean towards the paper; 1 leaves them as they are. */
    public Pen faded(double share) {
        return new Pen(graphics, palette, strength * share, stamps, leastText);
    }

    /** A pen for the screen, which keeps what recurs as images. */
    public Pen keeping(Stamps kept) {
        return new Pen(graphics, palette, strength, kept, leastText);
    }

    /** A pen that writes nothing smaller than this. What then lacks room is clipped. */
    public Pen withLeastText(double size) {
        return new Pen(
                graphics,
                palette,
                strength,
                stamps,
                size * graphics.getTransform().getScaleX());
    }

    /** Whether text of this size is large enough for this pen as it is. */
    public boolean canWrite(double size) {
        return size >= leastSize();
    }

    /** The first of some texts that fits the room without shrinking much; or nothing. */
    public String fitting(TextStyle type, double room, String... texts) {
        TextStyle least = type.sized(Math.max(0.8 * type.size(), leastSize()));
        return Stream.of(texts)
                .filter(text -> least.width(text) <= room)
                .findFirst()
                .orElse("");
    }

    /** Paints so that what is beneath shows through. Only a screen can do that. */
    public void translucent(double opacity, Runnable painting) {
        Composite outside = graphics.getComposite();
        graphics.setComposite(AlphaComposite.SrcOver.derive((float) opacity));
        painting.run();
        graphics.setComposite(outside);
    }

    /** Paints a picture that recurs. Equal keys must stand for the same picture within the bounds. */
    public void stamp(Object picture, Rectangle2D bounds, Consumer<Pen> painting) {
        if (stamps == null) {
            recurring(
                    () -> Optional.of(List.of(
                            picture,
                            strength,
                            leastText,
                            graphics.getTransform().getScaleX())),
                    () -> painting.accept(this));
        } else {
            stamps.stamp(
                    graphics,
                    List.of(picture, palette, strength, leastText),
                    bounds,
                    image -> painting.accept(
                            new Pen(new Pen(image, palette).graphics, palette, strength, null, leastText)));
        }
    }

    /** Paints a part that may recur around the origin, text and all. If it has a key, equal keys stand for the same part. */
    public void recurring(Supplier<Optional<Object>> key, Runnable painting) {
        if (graphics instanceof Memory memory) {
            memory.paintOnce(key, painting);
        } else {
            painting.run();
        }
    }

    /** Paints the ground of a picture, from the origin to this size. The painting must begin with a band over all of it. */
    public void ground(double width, double height, Consumer<FinePen> painting) {
        if (stamps == null) {
            painting.accept(new PathPen(this, width, height));
        } else {
            stamps.ground(graphics, palette, width, height, painting);
        }
    }

    /** Paints with the origin moved and the units scaled. */
    public void at(double x, double y, double scale, Runnable painting) {
        AffineTransform outside = graphics.getTransform();
        graphics.translate(x, y);
        graphics.scale(scale, scale);
        painting.run();
        graphics.setTransform(outside);
    }

    /** Paints into an area, with the origin at its corner and nothing spilling over. */
    public void within(Rectangle2D area, Runnable painting) {
        Shape outside = graphics.getClip();
        graphics.clip(area);
        at(area.getX(), area.getY(), 1, painting);
        graphics.setClip(outside);
    }

    public void fill(Shape shape, Ink ink) {
        use(ink);
        graphics.fill(shape);
    }

    /** Fills an upright rectangle. It needs no smoothing, which is slow over large areas. */
    public void block(double x, double y, double width, double height, Ink ink) {
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        fill(new Rectangle2D.Double(x, y, width, height), ink);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    }

    /** Fills a shape, and draws a line around it. */
    public void framed(Shape shape, Ink inside, Ink line, double width) {
        fill(shape, inside);
        outline(shape, line, width);
    }

    public void outline(Shape shape, Ink ink, double width) {
        stroke(shape, ink, new BasicStroke((float) width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND));
    }

    public void dashed(Shape shape, Ink ink, double width) {
        float[] dashes = {(float) (3.5 * width), (float) (2.8 * width)};
        stroke(shape, ink, new BasicStroke((float) width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL, 1, dashes, 0));
    }

    public void line(double x1, double y1, double x2, double y2, Ink ink, double width) {
        outline(new Line2D.Double(x1, y1, x2, y2), ink, width);
    }

    /** Writes text that starts at x, with its middle at height y. What does not fit the room is shrunk, then clipped. */
    public void left(String text, double x, double y, TextStyle type, double room) {
        write(text, x, y, type, room, 0);
    }

    public void centred(String text, double x, double y, TextStyle type, double room) {
        write(text, x, y, type, room, 0.5);
    }

    public void right(String text, double x, double y, TextStyle type, double room) {
        write(text, x, y, type, room, 1);
    }

    public static Shape rounded(double x, double y, double width, double height, double radius) {
        return new RoundRectangle2D.Double(x, y, width, height, 2 * radius, 2 * radius);
    }

    public static Shape rounded(Rectangle2D area, double radius) {
        return rounded(area.getX(), area.getY(), area.getWidth(), area.getHeight(), radius);
    }

    /** An area with so much added on every side; less than 0 takes away. */
    public static Rectangle2D grown(Rectangle2D area, double by) {
        return new Rectangle2D.Double(
                area.getX() - by, area.getY() - by, area.getWidth() + 2 * by, area.getHeight() + 2 * by);
    }

    public static Shape circle(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    /** A triangle around a point: ▲ for MAX, ▼ for MIN. */
    public static Shape triangle(Player player, double x, double y, double width, double height) {
        Path2D triangle = new Path2D.Double();
        double tip = y - player.sign() * height / 2;
        double base = y + player.sign() * height / 2;
        triangle.moveTo(x, tip);
        triangle.lineTo(x + width / 2, base);
        triangle.lineTo(x - width / 2, base);
        triangle.closePath();
        return triangle;
    }

    private void write(String given, double x, double y, TextStyle type, double room, double anchor) {
        String text = Printable.of(given);
        if (text.isEmpty()) {
            return;
        }
        double least = leastSize();
        TextStyle fitted = type.size() < least ? type.sized(least) : type;
        String shown = text;
        double width = fitted.width(text);
        if (width > room) {
            fitted = fitted.sized(Math.max(least, fitted.shrunkFor(text, room).size()));
            if (fitted.width(text) > room && isNumber(text)) {
                fitted = fitted.sized(
                        Math.max(LEAST_NUMBER, Math.floor(2 * fitted.size() * room / fitted.width(text)) / 2));
            }
            shown = fitted.clip(text, room);
            width = fitted.width(shown);
        }
        use(type.ink());
        graphics.setFont(fitted.face().forText(shown, fitted.size()));
        graphics.drawString(shown, (float) (x - anchor * width), (float) (y + 0.36 * fitted.size()));
    }

    private static boolean isNumber(String text) {
        return text.chars().noneMatch(c -> Character.isLetter(c) && "αβvE".indexOf(c) < 0);
    }

    private double leastSize() {
        return leastText == 0 ? 0 : leastText / graphics.getTransform().getScaleX();
    }

    private void stroke(Shape shape, Ink ink, Stroke stroke) {
        use(ink);
        graphics.setStroke(stroke);
        graphics.draw(shape);
    }

    private void use(Ink ink) {
        graphics.setColor(palette.get(ink, strength));
    }
}
