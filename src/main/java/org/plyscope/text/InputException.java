package org.plyscope.text;

import java.util.Optional;
import java.util.function.Supplier;

/** Input that cannot be used. The message is one line, which names the cause and, if there is one, the place. */
public class InputException extends RuntimeException {
    private static final long serialVersionUID = 1L;
    /** How many characters {@link #withSpot} shows on each side of the spot. */
    private static final int REACH = 30;

    private final int line;
    private final int column;
    private final String before;
    private final String after;

    /** For a fault that has no place in a text. */
    public InputException(String message) {
        this(message, 0, 0, "", "");
    }

    private InputException(String message, int line, int column, String before, String after) {
        super(Printable.of(message));
        this.line = line;
        this.column = column;
        this.before = before;
        this.after = after;
    }

    /** For a fault at an index of one line, which has this number. */
    private static InputException inLine(String cause, int line, String lineText, int index) {
        int column = lineText.codePointCount(0, index) + 1;
        int from = lineText.offsetByCodePoints(index, -Math.min(REACH, column - 1));
        int left = lineText.codePointCount(index, lineText.length());
        int to = lineText.offsetByCodePoints(index, Math.min(REACH, left));
        return new InputException(
                cause + " (line " + line + ", column " + column + ")",
                line,
                column,
                (from > 0 ? "…" : "") + Printable.of(lineText.substring(from, index)),
                Printable.of(lineText.substring(index, to)) + (left > REACH ? "…" : ""));
    }

    /** For a fault at an offset of a text whose lines end in {@code \n}. */
    public static InputException at(String text, int offset, String cause) {
        int start = text.lastIndexOf('\n', offset - 1) + 1;
        int end = text.indexOf('\n', offset);
        int line = 1 + (int) text.chars().limit(start).filter(c -> c == '\n').count();
        return inLine(cause, line, text.substring(start, end < 0 ? text.length() : end), offset - start);
    }

    /** Makes something of the library from a user's input. What the library refuses, it says in words for her. */
    public static <T> T checked(Supplier<T> making) {
        try {
            return making.get();
        } catch (IllegalArgumentException broken) {
            throw new InputException(String.valueOf(broken.getMessage()));
        }
    }

    public static InputException binary() {
        return new InputException("this is binary data, not text; save it as plain text (.txt)");
    }

    /** Throws one with this message if something is wrong. */
    public static void refuseIf(boolean isWrong, String message) {
        if (isWrong) {
            throw new InputException(message);
        }
    }

    /** Throws one if there is a reason to. */
    public static void refuseFor(Optional<String> reason) {
        refuseIf(reason.isPresent(), reason.orElse(""));
    }

    /** Returns what comes of an attempt to read something, or nothing if that is refused. */
    public static <T> Optional<T> unlessRefused(Supplier<T> attempt) {
        try {
            return Optional.of(attempt.get());
        } catch (InputException refused) {
            return Optional.empty();
        }
    }

    /** Returns why a check refuses something, if it does. */
    public static Optional<String> refusalOf(Runnable check) {
        try {
            check.run();
            return Optional.empty();
        } catch (InputException refused) {
            return Optional.of(refused.getMessage());
        }
    }

    /** Returns the same fault, with the name of its file in front. */
    public InputException in(String file) {
        return new InputException(file + ": " + getMessage(), line, column, before, after);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }

    /** Returns the line, from 1; or 0 if the fault has no place. */
    public int line() {
        return line;
    }

    /** Returns the column in code points, from 1; or 0 if the fault has no place. */
    public int column() {
        return column;
    }

    /** Returns the message and the text around the fault on one line, with » in front of the spot. */
    public String withSpot() {
        return line == 0 ? getMessage() : getMessage() + ": " + before.stripLeading() + "»" + after.stripTrailing();
    }

    /** Returns the user's text, cut to a length that a message can carry. */
    public static String brief(String text) {
        return text.codePointCount(0, text.length()) > 2 * REACH
                ? text.substring(0, text.offsetByCodePoints(0, 2 * REACH)) + "…"
                : text;
    }
}
