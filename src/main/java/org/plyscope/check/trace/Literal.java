package org.plyscope.check.trace;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.plyscope.input.Brackets;
import org.plyscope.text.Numbers;

/** Takes apart a value as a program prints it: a tuple, a list, a dictionary or a record, in any common language. */
public final class Literal {
    /** A part of a value, with its key if it has one. */
    public record Part(String key, String text) {}

    private static final Pattern WRAPPED =
            Pattern.compile("(?:[A-Za-z_][\\w.$]*+ ?)?[(\\[{](.*)[)\\]}]", Pattern.DOTALL);
    private static final Pattern KEYED =
            Pattern.compile("(\\([^()]*+\\)|[^:=(\\[{]++)\\h*+(?:=>|[:=])(.*)", Pattern.DOTALL);
    /** A letter before a digit is a coordinate, as in b2. */
    private static final Pattern COORDINATE = Pattern.compile("(?<![\\w.])[a-hA-H](?=\\d)|-?\\d++(?:\\.\\d++)?");

    private static final Pattern TYPE_OR_KEY = Pattern.compile("[A-Za-z_][\\w.]*+(?=['\"]?\\h?[(:=])");

    private Literal() {}

    /** Splits a text at the separators that are outside all brackets and quotes. */
    static List<String> split(String text, IntPredicate isSeparator) {
        IntUnaryOperator afterQuotes = at -> isQuote(text.charAt(at)) ? text.indexOf(text.charAt(at), at + 1) + 1 : at;
        return new Brackets(text, afterQuotes).split(isSeparator);
    }

    /** Returns the words of a text. What stands in brackets or quotes is one word. */
    static List<String> words(String text) {
        List<String> words = split(text, c -> c == '\t' || Character.isSpaceChar(c));
        words.removeIf(String::isEmpty);
        return words;
    }

    /** Returns whether a text is a list or the like, perhaps after the name of its type. */
    public static boolean isCompound(String text) {
        return inside(text).isPresent();
    }

    /** Returns the parts of a value, which may have come without its brackets. */
    public static List<Part> parts(String text) {
        String inside = inside(text).orElse(text);
        List<String> pieces = split(inside, c -> c == ',');
        if (pieces.size() == 1 && !KEYED.matcher(inside).matches()) {
            pieces = words(inside);
        }
        return pieces.stream().map(piece -> part(piece.strip())).toList();
    }

    /** Returns the number that a part holds, also in a wrapper such as {@code np.int64(3)}. */
    public static OptionalDouble number(String text) {
        return Numbers.printed(inside(text).orElse(text).strip());
    }

    /** Returns the numbers in a printed move, with spaces between them: {@code 1 2} for {@code (1, 2)}. */
    public static String coordinates(String text) {
        return COORDINATE
                .matcher(TYPE_OR_KEY.matcher(text).replaceAll("").replaceAll("(?<=\\d)-", " "))
                .results()
                .map(MatchResult::group)
                .map(found -> Character.isLetter(found.charAt(0))
                        ? String.valueOf(Character.toLowerCase(found.charAt(0)) - 'a' + 1)
                        : found.replaceFirst("\\.0+$", ""))
                .collect(Collectors.joining(" "));
    }

    /** Returns a text without the quotes around it. */
    public static String unquoted(String text) {
        boolean isQuoted =
                text.length() >= 2 && isQuote(text.charAt(0)) && text.charAt(text.length() - 1) == text.charAt(0);
        return isQuoted ? text.substring(1, text.length() - 1) : text;
    }

    private static Part part(String piece) {
        if (piece.indexOf(':') < 0 && piece.indexOf('=') < 0) {
            return new Part("", piece);
        }
        Matcher keyed = KEYED.matcher(piece);
        return keyed.matches()
                ? new Part(unquoted(keyed.group(1).strip()), keyed.group(2).strip())
                : new Part("", piece);
    }

    /** In {@code (1, 2) (3, 4)} the first bracket does not belong to the last. */
    private static Optional<String> inside(String text) {
        Matcher wrapped = WRAPPED.matcher(text);
        return wrapped.matches() && new Brackets(text).closing(wrapped.start(1) - 1) == wrapped.end(1)
                ? Optional.of(wrapped.group(1))
                : Optional.empty();
    }

    private static boolean isQuote(char c) {
        return c == '"' || c == '\'';
    }
}
