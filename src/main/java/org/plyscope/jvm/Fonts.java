package org.plyscope.jvm;

import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import com.formdev.flatlaf.fonts.jetbrains_mono.FlatJetBrainsMonoFont;
import com.formdev.flatlaf.util.FontUtils;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.GraphicsEnvironment;
import java.awt.font.FontRenderContext;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.plyscope.text.InputException;
import org.plyscope.view.pen.Typeface;

/** The bundled typefaces as Java's fonts. */
public final class Fonts {
    private static final FontRenderContext MEASURING = new FontRenderContext(null, true, true);
    private static final Map<Typeface, Font> FONTS = new ConcurrentHashMap<>();
    private static final Map<Typeface, Font> WITH_FALLBACK = new ConcurrentHashMap<>();

    private Fonts() {}

    /** The typeface alone. The first call reads its file, and throws an InputException if Java has nowhere to put it. */
    public static Font of(Typeface face, double size) {
        return FONTS.computeIfAbsent(face, Fonts::read).deriveFont((float) size);
    }

    /** The font for a text: what the typeface lacks comes from the system's fonts. */
    public static Font forText(Typeface face, double size, String text) {
        Font own = of(face, size);
        return own.canDisplayUpTo(text) < 0
                ? own
                : WITH_FALLBACK.computeIfAbsent(face, Fonts::register).deriveFont((float) size);
    }

    static double width(Typeface face, double size, String text) {
        return forText(face, size, text).getStringBounds(text, MEASURING).getWidth();
    }

    /** For this Java reads every font of the system, which is too slow for the start. */
    private static Font register(Typeface face) {
        GraphicsEnvironment.getLocalGraphicsEnvironment().registerFont(of(face, 12));
        return FontUtils.getCompositeFont(of(face, 12).getFamily(), Font.PLAIN, 12);
    }

    private static Font read(Typeface face) {
        try (InputStream file = switch (face) {
            case PLAIN -> FlatInterFont.class.getResourceAsStream(FlatInterFont.STYLE_REGULAR);
            case BOLD -> FlatInterFont.class.getResourceAsStream(FlatInterFont.STYLE_SEMIBOLD);
            case CODE -> FlatJetBrainsMonoFont.class.getResourceAsStream(FlatJetBrainsMonoFont.STYLE_REGULAR);
        }) {
            return Font.createFont(Font.TRUETYPE_FONT, file);
        } catch (IOException e) {
            // Java copies a font to a temporary file, and does not tell why that has failed.
            throw new InputException(
                    "Java cannot put Plyscope's font in the temporary folder "
                            + System.getProperty("java.io.tmpdir")
                            + ", which may be missing, full or read-only; mend that, or name another with java -Djava.io.tmpdir=FOLDER");
        } catch (FontFormatException e) {
            throw new IllegalStateException("The bundled font is damaged", e);
        }
    }
}
