package org.plyscope.draw;

import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import com.formdev.flatlaf.fonts.jetbrains_mono.FlatJetBrainsMonoFont;
import com.formdev.flatlaf.util.FontUtils;
import java.awt.Font;
import java.util.EnumMap;
import java.util.Map;

/** The bundled typefaces. They have α, β, ∞, ≤ and ≥, and fall back to a system font for what they lack. */
public enum Face {
    PLAIN,
    BOLD,
    CODE;

    private static final Map<Face, Font> LOADED = new EnumMap<>(Face.class);

    public Font at(double size) {
        return loaded(this).deriveFont((float) size);
    }

    private static synchronized Font loaded(Face face) {
        return LOADED.computeIfAbsent(face, Face::load);
    }

    /** Only the three styles in use are read, since each costs start-up time. */
    private Font load() {
        String family = switch (this) {
            case PLAIN -> {
                FlatInterFont.installStyle(FlatInterFont.STYLE_REGULAR);
                yield FlatInterFont.FAMILY;
            }
            case BOLD -> {
                FlatInterFont.installStyle(FlatInterFont.STYLE_SEMIBOLD);
                yield FlatInterFont.FAMILY_SEMIBOLD;
            }
            case CODE -> {
                FlatJetBrainsMonoFont.installStyle(FlatJetBrainsMonoFont.STYLE_REGULAR);
                yield FlatJetBrainsMonoFont.FAMILY;
            }
        };
        return FontUtils.getCompositeFont(family, Font.PLAIN, 12);
    }
}
