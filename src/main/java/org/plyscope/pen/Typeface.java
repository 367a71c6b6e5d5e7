package org.plyscope.pen;

import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import com.formdev.flatlaf.fonts.jetbrains_mono.FlatJetBrainsMonoFont;
import java.awt.Font;
import java.awt.FontFormatException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.swing.text.StyleContext;

/** The bundled typefaces. They have α, β, ∞, ≤ and ≥, and fall back to a system font for what they lack. */
public enum Typeface {
    PLAIN,
    BOLD,
    CODE;

    private static final Map<Typeface, Font> FONTS = new ConcurrentHashMap<>();

    /** The first call reads the font's file. */
    public Font at(double size) {
        return FONTS.computeIfAbsent(this, Typeface::read).deriveFont((float) size);
    }

    /**
     * The font is not registered by its name: for that Java reads every font of the system, and under a Turkish locale
     * it does not find Inter again. Swing adds the fallback to a font that is a style's own.
     */
    private Font read() {
        try (InputStream file = switch (this) {
            case PLAIN -> FlatInterFont.class.getResourceAsStream(FlatInterFont.STYLE_REGULAR);
            case BOLD -> FlatInterFont.class.getResourceAsStream(FlatInterFont.STYLE_SEMIBOLD);
            case CODE -> FlatJetBrainsMonoFont.class.getResourceAsStream(FlatJetBrainsMonoFont.STYLE_REGULAR);
        }) {
            Font bare = Font.createFont(Font.TRUETYPE_FONT, file);
            StyleContext styles = new StyleContext();
            styles.getStyle(StyleContext.DEFAULT_STYLE).addAttribute("FONT_ATTRIBUTE_KEY", bare);
            return styles.getFont(bare.getFamily(), Font.PLAIN, 12);
        } catch (IOException | FontFormatException e) {
            throw new IllegalStateException("The bundled font cannot be read", e);
        }
    }
}
