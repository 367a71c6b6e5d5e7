package org.plyscope.view.pen;

import java.awt.Color;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;

/** A colour for each {@link Ink}, from a properties file beside this class. */
public final class Palette {
    private final Map<Ink, Color> colours = new EnumMap<>(Ink.class);

    private Palette(Properties properties) {
        for (Ink ink : Ink.values()) {
            colours.put(ink, Color.decode(properties.getProperty(ink.name().toLowerCase(Locale.ROOT))));
        }
    }

    /** Loads {@code light}, {@code dark} or {@code print}. */
    public static Palette named(String name) {
        try (InputStream file = Palette.class.getResourceAsStream(name + ".properties")) {
            Properties properties = new Properties();
            properties.load(file);
            return new Palette(properties);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Color get(Ink ink) {
        return Objects.requireNonNull(colours.get(ink));
    }

    /** The colour as it would look over the paper at this strength. Mixing, unlike transparency, suits every file format. */
    Color get(Ink ink, double strength) {
        Color colour = get(ink);
        if (strength == 1) {
            return colour;
        }
        Color paper = get(Ink.PAPER);
        return new Color(
                mix(paper.getRed(), colour.getRed(), strength),
                mix(paper.getGreen(), colour.getGreen(), strength),
                mix(paper.getBlue(), colour.getBlue(), strength));
    }

    private static int mix(int from, int to, double share) {
        return (int) Math.round(from + (to - from) * share);
    }
}
