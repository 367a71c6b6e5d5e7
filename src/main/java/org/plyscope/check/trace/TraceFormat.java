package org.plyscope.check.trace;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.plyscope.input.Brackets;
import org.plyscope.input.Source;
import org.plyscope.text.Numbers;
import org.plyscope.text.Printable;
import org.plyscope.tree.Window;

/** The lines of trace format 1, with numbers as any common language prints them. */
public final class TraceFormat {
    private static final Pattern EVENT =
            Pattern.compile("[\\h\\ufeff]*+(enter|score|update|cutoff|best)(?:\\h(.*))?", Pattern.DOTALL);
    private static final Pattern NAMED = Pattern.compile(
            "\\h*+(\"(?:[^\"\\\\]|\\\\.)*+\"|'[^']*+'|\\H++)(?:\\h++(\\H++)\\h++(\\H++))?\\h*+", Pattern.DOTALL);
    private static final Pattern WINDOW_AT_END = Pattern.compile("(?:^|\\h)(\\H++)\\h++(\\H++)\\h*+$");
    private static final Pattern COLOUR = Pattern.compile("\\e\\[[\\d;]*+m|\\x1a");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:[\\\\\"nr]|u(\\p{XDigit}{4}))");
    private static final Pattern ATTEMPT = Pattern.compile("\\h*+(?i:enter|score)(?![a-z]{2})");
    private static final Pattern NOTHING = Pattern.compile("(?i)none|null|nil|undefined");
    /** A board of bare marks, whose spaces may be cells. */
    private static final Pattern MARKS = Pattern.compile("[XOxo |,/]{9,}");
    /** What a board or a pair of numbers is made of, and a sentence is not. */
    private static final Pattern PROSE = Pattern.compile("(?i)\\b(?!none|null|nil|undefined|[xob]++\\b)\\p{L}{2,}");
    /** How Java prints an array that is inside another. */
    private static final Pattern ARRAY_ADDRESS = Pattern.compile("\\[\\[+(?:[BCDFIJSZ]@|L\\w+[.;])");
    /** How many cells the usual boards have. A row of so many digits has no window at its end. */
    private static final Set<Integer> CELLS = Set.of(9, 42);

    private TraceFormat() {}

    /** Returns the event that a whole line spells, or null. */
    static @Nullable TraceEvent parse(String printed) {
        // A long trace has thousands of different boards, and the patterns are slow on those.
        if (printed.startsWith("enter [") && printed.endsWith("]") && Brackets.leftOpen(printed) == 0) {
            return new TraceEvent.Enter(printed.substring("enter ".length()), null);
        }
        Matcher event = EVENT.matcher(plain(printed));
        if (!event.matches()) {
            return null;
        }
        String rest = Objects.requireNonNullElse(event.group(2), "");
        String value = Source.strip(rest);
        OptionalDouble number = Numbers.printed(value);
        return switch (event.group(1)) {
            case "enter" -> enter(rest);
            case "score" -> number.isPresent() ? new TraceEvent.Score(number.getAsDouble()) : result(value);
            case "update" -> number.isPresent() ? new TraceEvent.Update(number.getAsDouble()) : null;
            case "cutoff" -> value.isEmpty() ? new TraceEvent.Cutoff() : null;
            default -> null;
        };
    }

    /** Returns the move of a line {@code best MOVE}, or null. */
    static @Nullable String choice(String printed) {
        Matcher event = EVENT.matcher(plain(printed));
        if (!event.matches() || !event.group(1).equals("best") || event.group(2) == null) {
            return null;
        }
        String move = Source.strip(event.group(2));
        return Literal.words(move).size() == 1 || isValue(move) ? unquoted(move) : null;
    }

    static String plain(String printed) {
        return COLOUR.matcher(printed).replaceAll("");
    }

    /** Returns whether a text is made of numbers, marks and brackets, and is no sentence. */
    static boolean isValue(String text) {
        return Brackets.leftOpen(text) == 0
                && !text.isEmpty()
                && (Literal.isCompound(text.strip()) || !PROSE.matcher(text).find());
    }

    private static @Nullable TraceEvent enter(String rest) {
        Matcher end = WINDOW_AT_END.matcher(rest);
        Window window = end.find() ? window(end.group(1), end.group(2)) : null;
        List<String> words = Literal.words(rest);
        // Two numbers alone are a row and a column, unless they are the window of a root that has no move.
        boolean isPair = words.size() == 2 && window != null && !(window.alpha() < -1 && window.beta() > 1);
        boolean endsInCells = CELLS.contains(words.size()) && rest.matches("\\S+( -?\\w)+ ?");
        if (isPair || endsInCells) {
            window = null;
        }
        String move = window == null ? rest : rest.substring(0, end.start());
        if (MARKS.matcher(move).matches() && (words.size() > 1 || move.length() <= 10)) {
            return new TraceEvent.Enter(move, window);
        }
        Matcher named = NAMED.matcher(rest);
        if (named.matches() && (named.group(2) == null || window != null)) {
            return new TraceEvent.Enter(unquoted(named.group(1)), window);
        }
        move = Source.strip(move);
        return isValue(move) || (move.isEmpty() && (window != null || !rest.isEmpty()))
                ? new TraceEvent.Enter(move, window)
                : null;
    }

    static @Nullable Window window(String alpha, String beta) {
        OptionalDouble low = Literal.number(alpha.startsWith("[") || alpha.startsWith("(") ? "" : alpha);
        OptionalDouble high = Literal.number(beta.startsWith("[") || beta.startsWith("(") ? "" : beta);
        return low.isEmpty() || high.isEmpty() ? null : new Window(low.getAsDouble(), high.getAsDouble());
    }

    private static @Nullable TraceEvent result(String value) {
        boolean isList = Literal.isCompound(value)
                || (Literal.words(value).size() > 1
                        && Literal.parts(value).stream()
                                .map(Literal.Part::text)
                                .allMatch(part -> Literal.isCompound(part)
                                        || Literal.number(part).isPresent()
                                        || NOTHING.matcher(part).matches()));
        List<Literal.Part> parts = isList ? Literal.parts(value) : List.of();
        return parts.stream().anyMatch(part -> Literal.number(part.text()).isPresent())
                ? new TraceEvent.Result(parts)
                : null;
    }

    /** Says how to print a nested Java array, if a line shows only the addresses of its rows. */
    public static Optional<String> arrayAdvice(String line) {
        return Optional.of("print a nested array with Arrays.deepToString(board)")
                .filter(advice -> ARRAY_ADDRESS.matcher(line).find());
    }

    /** Returns whether a line starts as an event does. */
    static boolean startsLikeEvent(String line) {
        return ATTEMPT.matcher(line).lookingAt();
    }

    /** Returns a move's name as one word of a line. */
    static String quoted(String move) {
        boolean plain = !move.isEmpty()
                && move.codePoints()
                        .allMatch(c -> !Printable.isUnsafe(c) && c != '"' && c != '\'' && !Character.isSpaceChar(c));
        return plain
                ? move
                : '"'
                        + Printable.escaped(move.replace("\\", "\\\\")
                                .replace("\"", "\\\"")
                                .replace("\n", "\\n")
                                .replace("\r", "\\r"))
                        + '"';
    }

    private static String unquoted(String word) {
        String inside = Literal.unquoted(word);
        return inside.equals(word)
                ? word
                : ESCAPE.matcher(inside).replaceAll(escape -> Matcher.quoteReplacement(meaning(escape)));
    }

    private static String meaning(MatchResult escape) {
        if (escape.group(1) == null) {
            return escape.group().translateEscapes();
        }
        // Only what must be escaped is read so. In any other name, a backslash before a u stands for itself.
        int code = Integer.parseInt(escape.group(1), 16);
        return Printable.isUnsafe(code) ? Character.toString(code) : escape.group();
    }
}
