package org.plyscope.view.pen;

import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Small pictures that recur, such as a card's frame, kept as images. Smoothing their curves anew for every card would take
 * a third of each frame on the screen. Files are painted without them, and so stay vectors.
 */
public final class Stamps {
    private static final int MOST_KEPT = 256;

    private final Map<Object, BufferedImage> images = new HashMap<>();

    /** Puts a picture down at the nearest whole pixel. Equal keys must stand for the same picture within the bounds. */
    void stamp(Graphics2D graphics, Object picture, Rectangle2D bounds, Consumer<Graphics2D> painting) {
        AffineTransform transform = graphics.getTransform();
        double scale = transform.getScaleX();
        if (images.size() > MOST_KEPT) {
            images.clear();
        }
        BufferedImage image = images.computeIfAbsent(List.of(picture, scale), key -> render(scale, bounds, painting));
        Point2D corner = transform.transform(new Point2D.Double(bounds.getX(), bounds.getY()), null);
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
