package org.plyscope.export.format;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import org.plyscope.jvm.Java2dSurface;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Surface;

/** Paints a drawing in pixels. */
public final class Png {
    private static final long MOST_PIXELS = 64_000_000;
    private static final int LONGEST_SIDE = 32_000;

    private Png() {}

    public static BufferedImage of(Drawing drawing, double scale) {
        double width = Math.ceil(drawing.width() * scale);
        double height = Math.ceil(drawing.height() * scale);
        if (width * height > MOST_PIXELS || Math.max(width, height) > LONGEST_SIDE) {
            throw new InputException(
                    "the picture would be " + Words.count((long) width) + " by " + Words.count((long) height)
                            + " pixels, which is too large; choose a smaller scale, fewer plies, or SVG or PDF");
        }
        BufferedImage image = new BufferedImage((int) width, (int) height, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        Surface surface = new Java2dSurface(graphics);
        surface.block(new Rect(0, 0, width, height), RecordingCanvas.PALETTE.get(Ink.PAPER));
        graphics.scale(scale, scale);
        for (Drawing.Mark mark : drawing.marks()) {
            if (mark instanceof Drawing.Area area) {
                surface.fill(area.shape(), area.colour());
            } else if (mark instanceof Drawing.Line line) {
                surface.stroke(line.shape(), line.colour(), line.width(), line.isDashed());
            } else if (mark instanceof Drawing.Text text) {
                surface.text(text.text(), text.x(), text.y(), text.face(), text.size(), text.colour());
            }
        }
        graphics.dispose();
        return image;
    }
}
