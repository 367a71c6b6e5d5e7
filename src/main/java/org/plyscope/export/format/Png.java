package org.plyscope.export.format;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;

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
        // A pen turns on the window's smoothing.
        new Pen(graphics, RecordingCanvas.PALETTE).block(0, 0, width, height, Ink.PAPER);
        graphics.scale(scale, scale);
        for (Drawing.Mark mark : drawing.marks()) {
            graphics.setColor(mark.colour());
            if (mark instanceof Drawing.Area area) {
                graphics.fill(area.shape());
            } else if (mark instanceof Drawing.Line line) {
                graphics.setStroke(line.stroke());
                graphics.draw(line.shape());
            } else if (mark instanceof Drawing.Text text) {
                graphics.setFont(text.face().forText(text.text(), text.size()));
                graphics.drawString(text.text(), (float) text.x(), (float) text.y());
            }
        }
        graphics.dispose();
        return image;
    }
}
