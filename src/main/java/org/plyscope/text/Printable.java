package org.plyscope.text;

import java.util.function.IntFunction;
import java.util.stream.Collectors;

/**
 * Keeps a user's text from acting on what shows it. Control characters steer a terminal, and the marks of direction turn
 * round the rest of a line. The joiners stay, since scripts and emoji are spelled with them.
 */
public final class Printable {
    private Printable() {}

    /** Whether a code point is no letter to show. Half a surrogate pair is one of these. */
    public static boolean isUnsafe(int c) {
        if (c < 0x061C) {
            return Character.isISOControl(c);
        }
        boolean setsDirection = c == 0x061C
                || c == 0x200E
                || c == 0x200F
                || (c >= 0x202A && c <= 0x202E)
                || (c >= 0x2066 && c <= 0x206F);
        boolean endsLine = c == 0x2028 || c == 0x2029;
        return setsDirection || endsLine || c == 0xFFFE || c == 0xFFFF || Character.getType(c) == Character.SURROGATE;
    }

    /** For people: each such character becomes a space. */
    public static String of(String text) {
        return replaced(text, c -> " ");
    }

    /** The same for a text that keeps its line breaks. */
    public static String lines(String text) {
        return replaced(text, c -> c == '\n' ? "\n" : " ");
    }

    /** For programs, which must get the text back: each such character is escaped as in JSON. */
    public static String escaped(String text) {
        return replaced(text, Printable::escape);
    }

    /** The JSON escape of one {@code char}. */
    public static String escape(int c) {
        return String.format("\\u%04x", c);
    }

    private static String replaced(String text, IntFunction<String> replacement) {
        int safe = 0;
        while (safe < text.length() && !isUnsafe(text.charAt(safe))) {
            safe++;
        }
        return safe == text.length()
                ? text
                : text.codePoints()
                        .mapToObj(c -> isUnsafe(c) ? replacement.apply(c) : Character.toString(c))
                        .collect(Collectors.joining());
    }
}
