package org.plyscope.view.pen;

import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Small pictures that recur, such as a card's frame, kept as images. Smoothing their curves anew for every card would take
 * a third of each frame on the screen. Files are painted without them, and so stay vectors.
 */
public final class Stamps {
    private static final int MOST_KEPT = 1_000;
    private static final int MOST_GROUNDS = 3;

    private final Map<Object, BufferedImage> images = new HashMap<>();

    /** For each place on the screen where a tree stands. */
    private final Map<Point2D, Ground> grounds = new HashMap<>();

    void ground(Graphics2D graphics, Palette palette, double width, double height, Consumer<FinePen> painting) {
        double scale = graphics.getTransform().getScaleX();
        int columns = Math.max(1, (int) Math.ceil(width * scale));
        int rows = Math.max(1, (int) Math.ceil(height * scale));
        Point2D place = graphics.getTransform().transform(new Point2D.Double(), null);
        if (grounds.size() >= MOST_GROUNDS) {
            grounds.keySet().retainAll(Set.of(place));
        }
        put(
                graphics,
                grounds.computeIfAbsent(place, unused -> new Ground()).paint(columns, rows, scale, palette, painting),
                0,
                0);
    }

    /** Puts a picture down at the nearest whole pixel. Equal keys must stand for the same picture within the bounds. */
    void stamp(Graphics2D graphics, Object picture, Rectangle2D bounds, Consumer<Graphics2D> painting) {
        double scale = graphics.getTransform().getScaleX();
        if (images.size() > MOST_KEPT) {
            images.clear();
        }
        BufferedImage image = images.computeIfAbsent(List.of(picture, scale), key -> render(scale, bounds, painting));
        put(graphics, image, bounds.getX(), bounds.getY());
    }

    private static void put(Graphics2D graphics, BufferedImage image, double x, double y) {
        AffineTransform transform = graphics.getTransform();
        Point2D corner = transform.transform(new Point2D.Double(x, y), null);
        graphics.setTransform(new AffineTransform());
        graphics.drawImage(image, (int) Math.round(corner.getX()), (int) Math.round(corner.getY()), null);
        graphics.setTransform(transform);
    }

    private static BufferedImage render(double scale, Rectangle2D bounds, Consumer<Graphics2D> painting) {
        BufferedImage image = new BufferedImage(
                (int) (bounds.getWidth() * scale) + 1,
                (int) (bounds.getHeight() * scale) + 1,
                BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        graphics.scale(scale, scale);
        graphics.translate(-bounds.getX(), -bounds.getY());
        painting.accept(graphics);
        graphics.dispose();
        return image;
    }
}
