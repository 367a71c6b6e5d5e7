package org.plyscope.jvm;

import java.awt.image.BufferedImage;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.plyscope.view.pen.FinePen;
import org.plyscope.view.pen.Palette;

/** The image of a tree's rows and fringes. A step changes few of them, so only the columns that differ are painted anew. */
final class Backdrop {
    private BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
    private Set<PixelPen.Part> shown = Set.of();

    BufferedImage paint(int width, int height, double scale, Palette palette, Consumer<FinePen> painting) {
        if (image.getWidth() != width || image.getHeight() != height) {
            image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
            shown = Set.of();
        }
        PixelPen survey = new PixelPen(image, scale, palette, 0, 0);
        painting.accept(survey);
        Set<PixelPen.Part> wanted = survey.parts();
        int from = width;
        int to = 0;
        for (PixelPen.Part part : Stream.concat(shown.stream(), wanted.stream()).toList()) {
            if (shown.contains(part) != wanted.contains(part)) {
                from = Math.min(from, part.from());
                to = Math.max(to, part.to());
            }
        }
        painting.accept(new PixelPen(image, scale, palette, from, to));
        shown = wanted;
        return image;
    }
}
