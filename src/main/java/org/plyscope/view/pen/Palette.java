package org.plyscope.view.pen;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import org.plyscope.platform.Bundled;

/** A colour for each {@link Ink}, from a properties file beside this class. */
public final class Palette {
    private final Map<Ink, Colour> colours = new EnumMap<>(Ink.class);

    private Palette() {}

    /** Loads {@code light}, {@code dark} or {@code print}. */
    public static Palette named(String name) {
        Palette palette = new Palette();
        Properties properties = new Properties();
        try {
            properties.load(new StringReader(Bundled.text(Palette.class, name + ".properties")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        for (Ink ink : Ink.values()) {
            palette.colours.put(
                    ink,
                    new Colour(Integer.decode(properties.getProperty(ink.name().toLowerCase(Locale.ROOT)))));
        }
        return palette;
    }

    public Colour get(Ink ink) {
        return Objects.requireNonNull(colours.get(ink));
    }

    /** The colour as it would look over the paper at this strength. Mixing, unlike transparency, suits every file format. */
    Colour get(Ink ink, double strength) {
        return strength == 1 ? get(ink) : get(Ink.PAPER).towards(get(ink), strength);
    }
}
