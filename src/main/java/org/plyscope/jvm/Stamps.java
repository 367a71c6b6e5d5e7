package org.plyscope.jvm;

import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.plyscope.view.geom.Point;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.pen.FinePen;
import org.plyscope.view.pen.Palette;

/**
 * Small pictures that recur, such as a card's frame, kept as images. Smoothing their curves anew for every card would take
 * a third of each frame on the screen. Files are painted without them, and so stay vectors.
 */
public final class Stamps {
    private static final int MOST_KEPT = 1_000;
    private static final int MOST_BACKDROPS = 3;

    private final Map<Object, BufferedImage> images = new HashMap<>();

    /** For each place on the screen where a tree stands. */
    private final Map<Point, Backdrop> backdrops = new HashMap<>();

    void backdrop(Graphics2D graphics, Palette palette, double width, double height, Consumer<FinePen> painting) {
        double scale = graphics.getTransform().getScaleX();
        int columns = Math.max(1, (int) Math.ceil(width * scale));
        int rows = Math.max(1, (int) Math.ceil(height * scale));
        Point place = new Point(
                graphics.getTransform().getTranslateX(), graphics.getTransform().getTranslateY());
        if (backdrops.size() >= MOST_BACKDROPS) {
            backdrops.keySet().retainAll(Set.of(place));
        }
        put(
                graphics,
                backdrops
                        .computeIfAbsent(place, unused -> new Backdrop())
                        .paint(columns, rows, scale, palette, painting),
                0,
                0);
    }

    /** Puts a picture down at the nearest whole pixel. Equal keys must stand for the same picture within the bounds. */
    void stamp(Graphics2D graphics, Object picture, Rect bounds, Consumer<Graphics2D> painting) {
        double scale = graphics.getTransform().getScaleX();
        if (images.size() > MOST_KEPT) {
            images.clear();
        }
        BufferedImage image = images.computeIfAbsent(List.of(picture, scale), key -> render(scale, bounds, painting));
        put(graphics, image, bounds.x(), bounds.y());
    }

    private static void put(Graphics2D graphics, BufferedImage image, double x, double y) {
        AffineTransform transform = graphics.getTransform();
        Point2D corner = transform.transform(new Point2D.Double(x, y), null);
        graphics.setTransform(new AffineTransform());
        graphics.drawImage(image, (int) Math.round(corner.getX()), (int) Math.round(corner.getY()), null);
        graphics.setTransform(transform);
    }

    private static BufferedImage render(double scale, Rect bounds, Consumer<Graphics2D> painting) {
        BufferedImage image = new BufferedImage(
                (int) (bounds.width() * scale) + 1, (int) (bounds.height() * scale) + 1, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        graphics.scale(scale, scale);
        graphics.translate(-bounds.x(), -bounds.y());
        painting.accept(graphics);
        graphics.dispose();
        return image;
    }
}
