package org.plyscope.text;

import java.util.Locale;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Scores as people and their programs write them. */
public final class Numbers {
    private static final String DECIMAL = "(?:\\d++\\.?+\\d*+|\\.\\d++)";
    private static final Pattern NUMBER =
            Pattern.compile("([-+]?" + DECIMAL + "(?:[eE][-+]?\\d++)?)(?:/(" + DECIMAL + "))?");
    private static final Pattern INFINITY =
            Pattern.compile("(?i)([-+]?)(?:∞|\\\\infty|(?:[a-z]++\\.)?(positive_|negative_)?inf(?:inity)?)");
    private static final Pattern START = Pattern.compile("[-+]?\\.?\\p{Nd}|[-+.]++$");
    // A comma before exactly three digits may part thousands, so it is not taken for a decimal comma.
    private static final Pattern DECIMAL_COMMA = Pattern.compile("(?<=\\d),(?=\\d)(?!\\d{3}\\b)");
    private static final String DASHES = "−‐‑‒–—﹣";

    private Numbers() {}

    /** Returns the number that a word of a list spells, if it does. One too large for a double is none. */
    public static OptionalDouble parse(String word) {
        return read(word, false);
    }

    /** Returns the number in a field of its own, which may have a decimal comma. */
    public static OptionalDouble typed(String field) {
        return read(withPoint(field), false);
    }

    /** Returns the number that a program printed. Its largest double may be rounded up, and 3/10 is a tally. */
    public static OptionalDouble printed(String word) {
        return word.contains("/") ? OptionalDouble.empty() : read(withPoint(word), true);
    }

    private static String withPoint(String word) {
        return word.contains(",") ? DECIMAL_COMMA.matcher(word).replaceAll(".") : word;
    }

    private static OptionalDouble read(String word, boolean mayOverflow) {
        // Most words are small whole numbers or plain names, and need no pattern.
        if (word.length() < 10 && isDigits(word.startsWith("-") ? word.substring(1) : word)) {
            return OptionalDouble.of(Integer.parseInt(word));
        }
        if (isPlainName(word)) {
            return OptionalDouble.empty();
        }
        String plain = plain(word);
        Matcher number = NUMBER.matcher(plain);
        if (number.matches()) {
            double value = Double.parseDouble(number.group(1))
                    / (number.group(2) == null ? 1 : Double.parseDouble(number.group(2)));
            return mayOverflow || Double.isFinite(value) ? OptionalDouble.of(value + 0.0) : OptionalDouble.empty();
        }
        Matcher infinity = INFINITY.matcher(plain);
        if (!infinity.matches()) {
            return OptionalDouble.empty();
        }
        boolean negative = infinity.group(1).equals("-") != "negative_".equalsIgnoreCase(infinity.group(2));
        return OptionalDouble.of(negative ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY);
    }

    /** Returns whether a word was meant as a number, so that it must not pass for a name. */
    public static boolean isAttempt(String word) {
        return (!isPlainName(word) && START.matcher(plain(word)).lookingAt()) || isNaN(word);
    }

    public static boolean isNaN(String word) {
        return word.length() < 12
                && word.regionMatches(true, word.length() - 3, "nan", 0, 3)
                && word.toLowerCase(Locale.ROOT).matches("[-+]?([a-z]+\\.)?nan");
    }

    /** Returns a typographic dash as a minus, and a full-width character as its ASCII twin. */
    public static char plain(char c) {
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

    /** Whether a word starts with a letter, and cannot spell an infinity. */
    private static boolean isPlainName(String word) {
        boolean mayBeInfinite = false;
        for (int i = 0; i < word.length(); i++) {
            mayBeInfinite |= Character.toLowerCase(plain(word.charAt(i))) == 'f';
        }
        return !word.isEmpty() && Character.isLetter(word.charAt(0)) && !mayBeInfinite;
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
