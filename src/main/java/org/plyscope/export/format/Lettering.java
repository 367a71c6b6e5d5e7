package org.plyscope.export.format;

import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import org.plyscope.view.pen.Typeface;

/** The outline of some text, a thousand units high. What our own fonts lack comes from the system's. */
record Lettering(Shape shape, double advance) {
    static final int EM = 1000;

    /** The outline starts at the origin, and y runs down. */
    static Lettering of(String text, Typeface face) {
        TextLayout layout = new TextLayout(text, face.forText(text, EM), new FontRenderContext(null, true, true));
        return new Lettering(layout.getOutline(null), layout.getAdvance());
    }
}
