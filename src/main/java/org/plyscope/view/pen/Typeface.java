package org.plyscope.view.pen;

import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import com.formdev.flatlaf.fonts.jetbrains_mono.FlatJetBrainsMonoFont;
import com.formdev.flatlaf.util.FontUtils;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The bundled typefaces. They have α, β, ∞, ≤ and ≥. */
public enum Typeface {
    PLAIN,
    BOLD,
    CODE;

    private static final Map<Typeface, Font> FONTS = new ConcurrentHashMap<>();

    private static final Map<Typeface, Font> WITH_FALLBACK = new ConcurrentHashMap<>();

    /** The typeface alone. The first call reads its file. */
    public Font at(double size) {
        return FONTS.computeIfAbsent(this, Typeface::read).deriveFont((float) size);
    }

    /** The font for a text: what the typeface lacks comes from the system's fonts. */
    public Font forText(String text, double size) {
        Font own = at(size);
        return own.canDisplayUpTo(text) < 0
                ? own
                : WITH_FALLBACK.computeIfAbsent(this, Typeface::register).deriveFont((float) size);
    }

    /** For this Java reads every font of the system, which is too slow for the start. */
    private Font register() {
        GraphicsEnvironment.getLocalGraphicsEnvironment().registerFont(at(12));
        return FontUtils.getCompositeFont(at(12).getFamily(), Font.PLAIN, 12);
    }

    private Font read() {
        try (InputStream file = switch (this) {
            case PLAIN -> FlatInterFont.class.getResourceAsStream(FlatInterFont.STYLE_REGULAR);
            case BOLD -> FlatInterFont.class.getResourceAsStream(FlatInterFont.STYLE_SEMIBOLD);
            case CODE -> FlatJetBrainsMonoFont.class.getResourceAsStream(FlatJetBrainsMonoFont.STYLE_REGULAR);
        }) {
            return Font.createFont(Font.TRUETYPE_FONT, file);
        } catch (IOException | FontFormatException e) {
            throw new IllegalStateException("The bundled font cannot be read", e);
        }
    }
}
