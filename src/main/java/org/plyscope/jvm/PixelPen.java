package org.plyscope.jvm;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.plyscope.view.geom.Point;
import org.plyscope.view.pen.FinePen;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Palette;

/**
 * The fine parts on a screen, written straight into an image. Java2D smooths a line in about ten microseconds, which for
 * the thousand lines of a small game would be most of a frame.
 */
final class PixelPen implements FinePen {
    /** How far a dot at the side of a group may reach out of it. */
    private static final double OVERHANG = 8;

    /** A band or a group, with the columns of pixels that it may touch. Parts that are equal look the same. */
    record Part(Object key, int from, int to) {
        // Written out, since a record's own would slow the start.
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Part part && key.equals(part.key) && from == part.from && to == part.to;
        }

        @Override
        public int hashCode() {
            return 31 * key.hashCode() + from;
        }
    }

    private final Set<Part> parts = new HashSet<>();
    private final int firstColumn;
    private final int endColumn;
    private final int[] pixels;
    private final int width;
    private final int height;
    private final double scale;
    private final Palette palette;

    /** Makes a pen that paints only the columns from one up to another. */
    PixelPen(BufferedImage image, double scale, Palette palette, int firstColumn, int endColumn) {
        this.firstColumn = Math.max(0, firstColumn);
        this.endColumn = Math.min(image.getWidth(), endColumn);
        this.pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        this.width = image.getWidth();
        this.height = image.getHeight();
        this.scale = scale;
        this.palette = palette;
    }

    /** All that it was asked to paint, within its columns or not. */
    Set<Part> parts() {
        return parts;
    }

    @Override
    public void band(double top, double bandHeight, Ink ink) {
        int colour = rgb(ink);
        int end = row(top + bandHeight);
        parts.add(new Part(List.of(row(top), end, colour, scale), 0, width));
        for (int y = row(top); y < end && firstColumn < endColumn; y++) {
            Arrays.fill(pixels, y * width + firstColumn, y * width + endColumn, colour);
        }
    }

    /** A pixel gets the more ink, the nearer its middle is to the line. */
    @Override
    public void line(double fromX, double fromY, double toX, double toY, Ink ink, double lineWidth) {
        int colour = rgb(ink);
        double slope = (toX - fromX) / Math.max(0.1, toY - fromY);
        double slant = Math.sqrt(1 + slope * slope);
        double fade = 1 / slant;
        double reach = lineWidth * scale / 2 + 0.5;
        double most = Math.min(1, lineWidth * scale);
        int end = row(toY);
        for (int y = row(fromY); y < end; y++) {
            double middle = fromX * scale + slope * (y + 0.5 - fromY * scale);
            int last = Math.min(endColumn - 1, (int) (middle + reach * slant - 0.5));
            for (int x = Math.max(firstColumn, (int) (middle - reach * slant + 0.5)); x <= last; x++) {
                double share = reach - Math.abs(x + 0.5 - middle) * fade;
                blend(y * width + x, colour, share < most ? share : most);
            }
        }
    }

    @Override
    public void shape(Point tip, double left, double right, double shoulders, double bottom, Ink ink) {
        int colour = rgb(ink);
        int straight = row(shoulders);
        for (int y = row(tip.y()); y < straight; y++) {
            double spread = Math.min(1, ((y + 0.5) / scale - tip.y()) / (shoulders - tip.y()));
            fill(tip.x() + spread * (left - tip.x()), tip.x() + spread * (right - tip.x()), y, y + 1, colour);
        }
        fill(left, right, straight, row(bottom), colour);
    }

    @Override
    public void dot(double centreX, double centreY, double radius, Ink ink, boolean isHollow) {
        int colour = rgb(ink);
        int paper = rgb(Ink.PAPER);
        double outer = radius * scale + 0.5;
        double inner = isHollow ? outer - FinePen.ring(radius) * scale : 0;
        int last = Math.min(endColumn - 1, (int) (centreX * scale + outer));
        int end = row(centreY + radius + 1);
        for (int y = row(centreY - radius - 1); y < end; y++) {
            for (int x = Math.max(firstColumn, (int) (centreX * scale - outer)); x <= last; x++) {
                double across = x + 0.5 - centreX * scale;
                double down = y + 0.5 - centreY * scale;
                double distance = Math.sqrt(across * across + down * down);
                blend(y * width + x, colour, Math.min(1, outer - distance));
                blend(y * width + x, paper, Math.min(1, inner - distance));
            }
        }
    }

    @Override
    public void group(Point origin, double left, double right, Supplier<Optional<Object>> key, Runnable painting) {
        Part part = new Part(
                List.of(key.get().orElseGet(Object::new), origin),
                (int) ((left - OVERHANG) * scale),
                (int) ((right + OVERHANG) * scale) + 1);
        parts.add(part);
        if (Math.max(part.from, firstColumn) < Math.min(part.to, endColumn)) {
            painting.run();
        }
    }

    private void fill(double left, double right, int top, int end, int colour) {
        double from = left * scale;
        double to = right * scale;
        for (int x = Math.max(firstColumn, (int) from); x < to && x < endColumn; x++) {
            double share = SHAPE_STRENGTH * ((to < x + 1 ? to : x + 1) - (from > x ? from : x));
            for (int y = top; y < end; y++) {
                blend(y * width + x, colour, share);
            }
        }
    }

    /** Red and blue are mixed in one multiplication, as they lie a byte apart. */
    private void blend(int index, int colour, double share) {
        int added = (int) (256 * share);
        if (added > 0) {
            int old = pixels[index];
            int redAndBlue = (colour & 0xff00ff) * added + (old & 0xff00ff) * (256 - added);
            int green = (colour & 0xff00) * added + (old & 0xff00) * (256 - added);
            pixels[index] = ((redAndBlue >>> 8) & 0xff00ff) | ((green >>> 8) & 0xff00);
        }
    }

    private int row(double y) {
        return (int) Math.max(0, Math.min(height, Math.round(y * scale)));
    }

    private int rgb(Ink ink) {
        return palette.get(ink).rgb();
    }
}
