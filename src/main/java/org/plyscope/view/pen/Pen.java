package org.plyscope.view.pen;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.plyscope.game.Player;
import org.plyscope.text.Printable;
import org.plyscope.view.geom.Contour;
import org.plyscope.view.geom.Line;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.geom.Shape;

/** A {@link Surface} with a palette: the few strokes that every painter needs. */
public final class Pen {
    /** A number would rather be this small than be cut short, since half a number is another number. */
    private static final double LEAST_NUMBER = 7;

    private final Surface surface;
    private final Palette palette;
    private final double strength;

    /** In the device's units. */
    private final double leastText;

    public Pen(Surface surface, Palette palette) {
        this(surface, palette, 1, 0);
    }

    private Pen(Surface surface, Palette palette, double strength, double leastText) {
        this.surface = surface;
        this.palette = palette;
        this.strength = strength;
        this.leastText = leastText;
    }

    /** A pen whose colours lean towards the paper; 1 leaves them as they are. */
    public Pen faded(double share) {
        return new Pen(surface, palette, strength * share, leastText);
    }

    /** A pen that writes nothing smaller than this. What then lacks room is clipped. */
    public Pen withLeastText(double size) {
        return new Pen(surface, palette, strength, size * surface.scale());
    }

    /** The same, unless this pen has a least size already. */
    public Pen orLeastText(double size) {
        return canWrite(0) ? withLeastText(size) : this;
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
        surface.translucent(opacity, painting);
    }

    /** Paints a picture that recurs. Equal keys must stand for the same picture within the bounds. */
    public void stamp(Object picture, Rect bounds, Consumer<Pen> painting) {
        surface.stamp(
                List.of(picture, palette, strength, leastText),
                bounds,
                kept -> painting.accept(new Pen(kept, palette, strength, leastText)));
    }

    /** Paints what lies behind a tree's nodes, from the origin to this size. It must begin with a band over all of that. */
    public void backdrop(double width, double height, Consumer<FinePen> painting) {
        if (!surface.backdrop(width, height, palette, painting)) {
            painting.accept(new PathPen(this, width, height));
        }
    }

    /** Paints with the origin moved and the units scaled. */
    public void at(double x, double y, double scale, Runnable painting) {
        surface.at(x, y, scale, painting);
    }

    /** Paints into an area, with the origin at its corner and nothing spilling over. */
    public void within(Rect area, Runnable painting) {
        surface.clipped(area, () -> at(area.x(), area.y(), 1, painting));
    }

    public void fill(Shape shape, Ink ink) {
        surface.fill(shape, colour(ink));
    }

    /** Fills an upright rectangle. */
    public void block(double x, double y, double width, double height, Ink ink) {
        surface.block(new Rect(x, y, width, height), colour(ink));
    }

    /** Fills a shape, and draws a line around it. */
    public void framed(Shape shape, Ink inside, Ink line, double width) {
        fill(shape, inside);
        outline(shape, line, width);
    }

    public void outline(Shape shape, Ink ink, double width) {
        surface.stroke(shape, colour(ink), width, false);
    }

    public void dashed(Shape shape, Ink ink, double width) {
        surface.stroke(shape, colour(ink), width, true);
    }

    public void line(double x1, double y1, double x2, double y2, Ink ink, double width) {
        outline(new Line(x1, y1, x2, y2), ink, width);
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
        return rounded(new Rect(x, y, width, height), radius);
    }

    public static Shape rounded(Rect area, double radius) {
        return Contour.rounded(area, radius);
    }

    public static Shape circle(double x, double y, double radius) {
        return Contour.circle(x, y, radius);
    }

    /** A triangle around a point: ▲ for MAX, ▼ for MIN. */
    public static Shape triangle(Player player, double x, double y, double width, double height) {
        Contour triangle = new Contour();
        double tip = y - player.sign() * height / 2;
        double base = y + player.sign() * height / 2;
        triangle.moveTo(x, tip);
        triangle.lineTo(x + width / 2, base);
        triangle.lineTo(x - width / 2, base);
        triangle.close();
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
                shown = least > 0 ? shortened(text, fitted, room) : text;
                fitted = fitted.sized(Math.min(
                        fitted.size(),
                        Math.max(LEAST_NUMBER, Math.floor(2 * fitted.size() * room / fitted.width(shown)) / 2)));
            }
            shown = fitted.clip(shown, room);
            width = fitted.width(shown);
        }
        surface.text(
                shown, x - anchor * width, y + 0.36 * fitted.size(), fitted.face(), fitted.size(), colour(type.ink()));
    }

    /** A number without its spaces; or if that is too wide, and it is a fraction, without its leading 0 too. */
    private static String shortened(String number, TextStyle type, double room) {
        String tight = number.replace(" ", "");
        return type.width(tight) <= room ? tight : tight.replaceFirst("(?<![0-9,])0[.]", ".");
    }

    private static boolean isNumber(String text) {
        return text.chars().noneMatch(c -> Character.isLetter(c) && "αβvE".indexOf(c) < 0);
    }

    private double leastSize() {
        return leastText == 0 ? 0 : leastText / surface.scale();
    }

    private Colour colour(Ink ink) {
        return palette.get(ink, strength);
    }
}
