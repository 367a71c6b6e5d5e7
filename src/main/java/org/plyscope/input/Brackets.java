package org.plyscope.input;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/**
 * The brackets of a text, of all three kinds.
 *
 * @param afterText gives the offset after a string or a comment that starts at an offset, since brackets do not count there
 */
public record Brackets(String text, IntUnaryOperator afterText) {
    private static final String OPENING = "([{";
    private static final String CLOSING = ")]}";

    /** Tests the character at an offset, after which so many brackets are open. */
    private interface Stop {
        boolean isAt(int offset, int depth);
    }

    /** For a text in which every bracket counts. */
    public Brackets(String text) {
        this(text, IntUnaryOperator.identity());
    }

    /** Returns 1 for an opening bracket, −1 for a closing one, and else 0. */
    public static int nesting(int c) {
        return switch (c) {
            case '(', '[', '{' -> 1;
            case ')', ']', '}' -> -1;
            default -> 0;
        };
    }

    public static boolean areAPair(char open, char close) {
        return OPENING.indexOf(open) == CLOSING.indexOf(close);
    }

    /** Returns how many brackets a text leaves open, whatever they stand in. */
    public static int leftOpen(String text) {
        return text.chars().map(Brackets::nesting).sum();
    }

    /** Returns the offset of the bracket that closes the first one from an offset on, or −1. */
    public int closing(int from) {
        return find(from, (at, depth) -> depth <= 0 && nesting(text.charAt(at)) < 0);
    }

    /** Splits the text at the separators that are outside all brackets. */
    public List<String> split(IntPredicate isSeparator) {
        Stop separator = (at, depth) -> depth == 0 && isSeparator.test(text.charAt(at));
        List<String> pieces = new ArrayList<>();
        int start = 0;
        for (int end = find(0, separator); end >= 0; end = find(start, separator)) {
            pieces.add(text.substring(start, end));
            start = end + 1;
        }
        pieces.add(text.substring(start));
        return pieces;
    }

    private int find(int from, Stop stop) {
        int depth = 0;
        for (int at = from; at < text.length(); at = Math.max(at + 1, afterText.applyAsInt(at))) {
            depth += nesting(text.charAt(at));
            if (stop.isAt(at, depth)) {
                return at;
            }
        }
        return -1;
    }
}
