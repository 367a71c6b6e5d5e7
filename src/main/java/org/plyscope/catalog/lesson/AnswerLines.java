package org.plyscope.catalog.lesson;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.plyscope.text.InputException;

/**
 * Splits a file of saved Practice answers: they stand above a position file, which starts at its {@code format:} line.
 * So every command can read such a file for its exercise.
 */
public final class AnswerLines {
    public static final String FORMAT_KEY = "answers-format";

    /** A student may put her name, her number or a greeting above the answers. They start within so many characters. */
    public static final int MOST_ABOVE = 4_000;

    private static final Pattern FIRST_LINE = Pattern.compile("(?im)^[\\h\\uFEFF]*+" + FORMAT_KEY + "\\h*+:");
    private static final Pattern POSITION_FILE = Pattern.compile("(?im)^\\h*+format\\h*+:");

    private AnswerLines() {}

    /** Whether a text, or its first lines, are those of saved answers. */
    public static boolean start(String text) {
        Matcher first = FIRST_LINE.matcher(text).region(0, Math.min(text.length(), MOST_ABOVE));
        // A position file may hold any text that was typed.
        return first.find() && !text.substring(0, first.start()).matches("(?is)\\s*+format: \\d.*");
    }

    /** All lines above the exercise. */
    public static List<String> of(String text) {
        InputException.refuseIf(!start(text), "saved answers start with the line " + FORMAT_KEY + ": 1");
        return text.substring(0, end(text)).replace("\uFEFF", "").lines().toList();
    }

    /** The text without its answers, if it has any. The other lines keep their numbers. */
    static String without(String text) {
        return start(text) ? lineEnds(text.substring(0, end(text))) + text.substring(end(text)) : text;
    }

    private static int end(String text) {
        Matcher first = FIRST_LINE.matcher(text);
        Matcher next = POSITION_FILE.matcher(text);
        InputException.refuseIf(
                !first.find() || !next.find(first.end()),
                "these saved answers end before their exercise; the file may have been cut short");
        return next.start();
    }

    private static String lineEnds(String text) {
        return text.replaceAll("\r\n?", "\n").replaceAll("[^\n]++", "");
    }
}
