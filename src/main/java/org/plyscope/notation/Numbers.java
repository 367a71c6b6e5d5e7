package org.plyscope.notation;

import java.util.Locale;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Scores as people and their programs write them. */
final class Numbers {
    private static final String DECIMAL = "(?:\\d++\\.?+\\d*+|\\.\\d++)";
    private static final Pattern NUMBER =
            Pattern.compile("([-+]?" + DECIMAL + "(?:[eE][-+]?\\d++)?)(?:/(" + DECIMAL + "))?");
    private static final Pattern INFINITY =
            Pattern.compile("(?i)([-+]?)(?:∞|\\\\infty|(?:[a-z]++\\.)?(positive_|negative_)?inf(?:inity)?)");
    private static final Pattern START = Pattern.compile("[-+]?\\.?\\p{Nd}|[-+.]++$");
    private static final String DASHES = "−‐‑‒–—﹣";

    private Numbers() {}

    /** Returns the number that a word spells, if it does. One too large for a double is none. */
    static OptionalDouble parse(String word) {
        if (word.length() < 10 && isDigits(word)) {
            return OptionalDouble.of(Integer.parseInt(word));
        }
        String plain = plain(word);
        Matcher number = NUMBER.matcher(plain);
        if (number.matches()) {
            double value = Double.parseDouble(number.group(1))
                    / (number.group(2) == null ? 1 : Double.parseDouble(number.group(2)));
            return Double.isFinite(value) ? OptionalDouble.of(value) : OptionalDouble.empty();
        }
        Matcher infinity = INFINITY.matcher(plain);
        if (!infinity.matches()) {
            return OptionalDouble.empty();
        }
        boolean negative = infinity.group(1).equals("-") != "negative_".equalsIgnoreCase(infinity.group(2));
        return OptionalDouble.of(negative ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY);
    }

    /** Returns whether a word was meant as a number, so that it must not pass for a name. */
    static boolean isAttempt(String word) {
        return START.matcher(plain(word)).lookingAt() || isNaN(word);
    }

    static boolean isNaN(String word) {
        return word.length() < 12 && word.toLowerCase(Locale.ROOT).matches("[-+]?([a-z]+\\.)?nan");
    }

    /** Returns a typographic dash as a minus, and a full-width character as its ASCII twin. */
    static char plain(char c) {
        if (c <= '~') {
            return c;
        }
        return DASHES.indexOf(c) >= 0 ? '-' : c >= '！' && c <= '～' ? (char) (c - '！' + '!') : c == '、' ? ',' : c;
    }

    private static String plain(String word) {
        char[] chars = word.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            chars[i] = plain(chars[i]);
        }
        return new String(chars);
    }

    private static boolean isDigits(String word) {
        for (int i = 0; i < word.length(); i++) {
            if (word.charAt(i) < '0' || word.charAt(i) > '9') {
                return false;
            }
        }
        return !word.isEmpty();
    }
}
