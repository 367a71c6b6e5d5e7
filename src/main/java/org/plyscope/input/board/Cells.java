package org.plyscope.input.board;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.plyscope.input.Source;
import org.plyscope.text.Numbers;

/** What the cells of a board and the strokes around them look like, in any text. */
final class Cells {

    static final String BLANK_WORDS = "(?i)\\b(none|null|nil|empty|blank)\\b";
    static final String BLANKS = "._-*?·•□⬜bBeE";
    private static final String CROSSES = "xX×✕✖✗❌хХΧ";
    private static final String NOUGHTS = "oO○◯⭕оОΟο";
    private static final String FRAME = " \t\n|+=,;:/\\[](){}\ufe0f";

    /** What code puts around cells: NumPy's array, and the class in front of a constant, as in {@code Piece.X}. */
    private static final String CODE = "\\b(?:np\\.|numpy\\.)?array(?=\\()|\\bdtype\\h*+=\\h*+[\\w.'\"<]++"
            + "|\\b(?![XOxobBeE_\\d]++\\b)\\w{2,40}+(?:\\.|::)(?=(?i:[xoe]|empty|blank|none)\\b)";

    private Cells() {}

    /** The text of a board, with spaces in place of its comments and of the code around its cells. */
    static String withoutCode(Source source) {
        String text = source.withoutComments();
        return Grid.isPlainRow(text)
                ? text
                : Pattern.compile(CODE)
                        .matcher(text)
                        .replaceAll(code -> " ".repeat(code.group().length()));
    }

    /** Returns X, O, a bar or a quote for all their likenesses, and any other character as it is. */
    static char plain(char typed) {
        char c = Numbers.plain(typed);
        if (CROSSES.indexOf(c) >= 0 || NOUGHTS.indexOf(c) >= 0) {
            return CROSSES.indexOf(c) >= 0 ? 'X' : 'O';
        }
        return isBoxDrawing(c) ? '|' : Source.isQuote(c) ? '"' : c;
    }

    /** A cell that has a field of a table to itself may be more than can be made out in a drawing. */
    static String inAField(String field) {
        return switch (field.toUpperCase(Locale.ROOT)) {
            case "", "-", "_", "___", "NONE", "⚪", "⚫" -> ".";
            case "X", "R", "🔴" -> "X";
            case "O", "Y", "🟡" -> "O";
            default -> field;
        };
    }

    static boolean belongsToABoard(char typed) {
        return ("XO\"…0123456789" + BLANKS + FRAME).indexOf(plain(typed)) >= 0;
    }

    static boolean isBoxDrawing(char c) {
        return c >= '─' && c <= '╿';
    }

    /** The sign between the cells of a text, if it has one that lets a cell be empty. */
    static Optional<String> separatorIn(String text) {
        return Stream.of("|", "\t", ",", ";").filter(text::contains).findFirst();
    }

    static List<String> fields(String line, String separator) {
        return Stream.of(line.split(Pattern.quote(separator), -1))
                .map(String::strip)
                .toList();
    }
}
