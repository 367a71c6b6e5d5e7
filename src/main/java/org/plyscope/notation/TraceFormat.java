package org.plyscope.notation;

import java.util.Locale;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.plyscope.tree.Window;

/** The lines of trace format 1, with numbers as any common language prints them. */
public final class TraceFormat {
    // A comma before exactly three digits may part thousands, so it is not taken for a decimal comma.
    private static final String NUMBER = "([-+−]?(?:(?i:inf(?:inity)?)|∞"
            + "|(?:\\d++(?:\\.\\d*+|,(?!\\d{3}\\b)\\d++)?|\\.\\d++)(?:[eE][-+]?\\d++)?))";
    private static final Pattern ENTER =
            line("enter\\h++(\"(?:[^\"\\\\]|\\\\.)*+\"|'[^']*+'|\\H++)(?:\\h++" + NUMBER + "\\h++" + NUMBER + ")?");
    private static final Pattern VALUE = line("(score|update)\\h++" + NUMBER);
    private static final Pattern CUTOFF = line("cutoff");
    private static final Pattern COLOUR = Pattern.compile("\\e\\[[\\d;]*+m");
    private static final Pattern ATTEMPT = Pattern.compile("\\h*+(?i:enter|score)\\b");

    private TraceFormat() {}

    /** Returns the number that a word spells, if it spells one. */
    public static OptionalDouble readNumber(String word) {
        return word.matches(NUMBER) ? OptionalDouble.of(number(word)) : OptionalDouble.empty();
    }

    /** Returns the event that a whole line spells, or null. */
    static @Nullable TraceEvent parse(String printed) {
        String line = COLOUR.matcher(printed).replaceAll("");
        Matcher enter = ENTER.matcher(line);
        if (enter.matches()) {
            Window window = enter.group(2) == null ? null : new Window(number(enter.group(2)), number(enter.group(3)));
            return new TraceEvent.Enter(unquoted(enter.group(1)), window);
        }
        Matcher value = VALUE.matcher(line);
        if (value.matches()) {
            double number = number(value.group(2));
            return value.group(1).equals("score") ? new TraceEvent.Score(number) : new TraceEvent.Update(number);
        }
        return CUTOFF.matcher(line).matches() ? new TraceEvent.Cutoff() : null;
    }

    /** Returns whether a line starts as an event does. */
    static boolean startsLikeEvent(String line) {
        return ATTEMPT.matcher(line).lookingAt();
    }

    /** Returns a move's name as one word of a line. */
    static String quoted(String move) {
        boolean plain = !move.isEmpty()
                && move.chars().allMatch(c -> c > ' ' && c != '"' && c != '\'' && !Character.isSpaceChar(c));
        return plain
                ? move
                : '"'
                        + move.replace("\\", "\\\\")
                                .replace("\"", "\\\"")
                                .replace("\n", "\\n")
                                .replace("\r", "\\r")
                        + '"';
    }

    private static String unquoted(String word) {
        char quote = word.charAt(0);
        if (word.length() < 2 || (quote != '"' && quote != '\'') || word.charAt(word.length() - 1) != quote) {
            return word;
        }
        return Pattern.compile("\\\\([\\\\\"nr])")
                .matcher(word.substring(1, word.length() - 1))
                .replaceAll(escape -> Matcher.quoteReplacement(escape.group().translateEscapes()));
    }

    private static double number(String word) {
        String plain = word.replace('−', '-').replace(',', '.').toLowerCase(Locale.ROOT);
        if (plain.contains("inf") || plain.contains("∞")) {
            return plain.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        }
        return Double.parseDouble(plain) + 0.0; // turns −0 into 0
    }

    private static Pattern line(String event) {
        return Pattern.compile("[\\h\\ufeff]*+" + event + "[\\h\\x1a]*+", Pattern.DOTALL);
    }
}
