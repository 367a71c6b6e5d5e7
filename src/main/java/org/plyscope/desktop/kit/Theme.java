package org.plyscope.desktop.kit;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.awt.Toolkit;
import java.util.Map;
import javax.swing.UIManager;
import javax.swing.plaf.FontUIResource;
import javax.swing.text.StyleContext;
import org.plyscope.app.model.Settings;
import org.plyscope.jvm.Fonts;
import org.plyscope.jvm.Java2dSurface;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Palette;
import org.plyscope.view.pen.Typeface;

/** The look of the window: FlatLaf for the widgets, and the matching palette for all that is painted. */
public final class Theme {

    private static Palette palette = Palette.named("light");

    private Theme() {}

    public static Palette palette() {
        return palette;
    }

    public static Color colour(Ink ink) {
        return Java2dSurface.toAwt(palette.get(ink));
    }

    /** Installs the theme and text size of the settings, also in windows that are open. */
    public static void apply(Settings settings) {
        palette = Palette.named(settings.isDark() ? "dark" : "light");

        FlatLaf.registerCustomDefaultsSource("org.plyscope.desktop.kit");
        FlatLaf.setGlobalExtraDefaults(Map.of(
                "@accentColor",
                hex(Ink.PATH),
                "@accentTint",
                hex(Ink.PATH_TINT),
                "@paper",
                hex(Ink.PAPER),
                "@muted",
                hex(Ink.MUTED),
                "@rule",
                hex(Ink.GRID),
                "@background",
                hex(Ink.PANEL)));
        FlatLaf.setup(settings.isDark() ? new FlatDarkLaf() : new FlatLightLaf());
        // The system's own font gives the size.
        Font font = font(Typeface.PLAIN, UIManager.getFont("defaultFont").getSize());
        UIManager.getLookAndFeelDefaults().put("defaultFont", new FontUIResource(font));
        UIScale.setZoomFactor(settings.hasLargeText() ? largeZoom() : 1);
        FlatLaf.updateUI();
    }

    /** A widget may show any script. Swing adds the system's fonts as a fallback to a font that is a style's own. */
    public static Font font(Typeface face, float size) {
        Font alone = Fonts.of(face, 12);
        StyleContext styles = new StyleContext();
        styles.getStyle(StyleContext.DEFAULT_STYLE).addAttribute("FONT_ATTRIBUTE_KEY", alone);
        return styles.getFont(alone.getFamily(), Font.PLAIN, 12).deriveFont(size);
    }

    /** The tree comes first, so on a low screen the widgets stay as they are. */
    private static float largeZoom() {
        int height = GraphicsEnvironment.isHeadless()
                ? 0
                : Toolkit.getDefaultToolkit().getScreenSize().height;
        return height >= 1_000 ? 1.25f : height >= 850 ? 1.1f : 1;
    }

    private static String hex(Ink ink) {
        return palette.get(ink).hex();
    }
}
