package org.plyscope.export.format;

import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import org.plyscope.jvm.Fonts;
import org.plyscope.view.geom.Contour;
import org.plyscope.view.pen.Typeface;

/** The outline of some text, a thousand units high. What our own fonts lack comes from the system's. */
record Lettering(Contour shape, double advance) {
    static final int EM = 1000;

    /** The outline starts at the origin. In a font's glyph y runs up, and in a picture down. */
    static Lettering of(String text, Typeface face, boolean runsUp) {
        TextLayout layout =
                new TextLayout(text, Fonts.forText(face, EM, text), new FontRenderContext(null, true, true));
        Contour shape = new Contour();
        double[] p = new double[6];
        double x = 0;
        double y = 0;
        PathIterator path =
                layout.getOutline(null).getPathIterator(AffineTransform.getScaleInstance(1, runsUp ? -1 : 1));
        for (; !path.isDone(); path.next()) {
            int piece = path.currentSegment(p);
            switch (piece) {
                case PathIterator.SEG_MOVETO -> shape.moveTo(p[0], p[1]);
                case PathIterator.SEG_LINETO -> shape.lineTo(p[0], p[1]);
                case PathIterator.SEG_CUBICTO -> shape.curveTo(p[0], p[1], p[2], p[3], p[4], p[5]);
                // TrueType letters are made of quadratic curves, which PDF and TikZ lack.
                case PathIterator.SEG_QUADTO ->
                    shape.curveTo(
                            (x + 2 * p[0]) / 3,
                            (y + 2 * p[1]) / 3,
                            (p[2] + 2 * p[0]) / 3,
                            (p[3] + 2 * p[1]) / 3,
                            p[2],
                            p[3]);
                default -> shape.close();
            }
            int end = piece == PathIterator.SEG_CUBICTO ? 4 : piece == PathIterator.SEG_QUADTO ? 2 : 0;
            x = p[end];
            y = p[end + 1];
        }
        return new Lettering(shape, layout.getAdvance());
    }
}
