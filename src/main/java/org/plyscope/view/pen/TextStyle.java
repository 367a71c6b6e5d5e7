package org.plyscope.view.pen;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.plyscope.platform.Platform;

/** A typeface at a size, in an ink. */
public record TextStyle(Typeface face, double size, Ink ink) {

    /** Every step measures much the same labels as the one before. */
    private static final Map<Object, Double> WIDTHS = new ConcurrentHashMap<>();

    private static final int MOST_WIDTHS = 5_000;

    public static TextStyle plain(double size, Ink ink) {
        return new TextStyle(Typeface.PLAIN, size, ink);
    }

    public static TextStyle bold(double size, Ink ink) {
        return new TextStyle(Typeface.BOLD, size, ink);
    }

    public TextStyle sized(double other) {
        return new TextStyle(face, other, ink);
    }

    public double width(String text) {
        if (WIDTHS.size() > MOST_WIDTHS) {
            WIDTHS.clear();
        }
        return WIDTHS.computeIfAbsent(
                List.of(face, size, text), unknown -> Platform.CURRENT.textWidth(face.name(), size, text));
    }

    /** Breaks a text into lines no wider than this, at spaces. */
    public List<String> wrap(String text, double width) {
        List<String> lines = new ArrayList<>();
        if (width(text) <= width) {
            return text.isEmpty() ? lines : List.of(text);
        }
        String line = "";
        for (String word : text.split(" ", -1)) {
            String longer = line.isEmpty() ? word : line + " " + word;
            if (!line.isEmpty() && width(longer) > width) {
                lines.add(line);
                line = word;
            } else {
                line = longer;
            }
        }
        lines.add(line);
        return lines;
    }

    /** This type, or a smaller one if the text needs that to fit. Few sizes keep the glyph cache small. */
    TextStyle shrunkFor(String text, double room) {
        double width = width(text);
        return width <= room
                ? this
                : new TextStyle(
                        face,
                        Math.max(size >= 14 ? size / 2 : size * 2 / 3, Math.floor(2 * size * room / width) / 2),
                        ink);
    }

    /** The text, with its end left off if it is too wide. */
    String clip(String text, double room) {
        double width = width(text);
        if (width <= room) {
            return text;
        }
        int kept = Math.min(text.codePointCount(0, text.length()), (int) (text.length() * room / width) + 2);
        String clipped;
        do {
            clipped = text.substring(0, text.offsetByCodePoints(0, kept--)) + "…";
        } while (kept > 0 && width(clipped) > room);
        return clipped;
    }
}
