package org.plyscope.check.infer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.plyscope.check.trace.Literal;
import org.plyscope.game.Scores;

/**
 * A board as a program prints it, taken apart into the symbols of its cells.
 *
 * @param keys the cells' keys, if it is a dictionary
 * @param lists how many rows or columns it is printed in
 */
record BoardPrint(List<String> symbols, List<String> keys, int lists) {
    static final int FEWEST_MARKED_CELLS = 9;

    private static final Pattern RULE = Pattern.compile("|[-+=| ]*(-\\+-|----|==|\\|---)[-+=| ]*");

    /** Returns a reader of boards. Boards are many and their rows are few, so it reads each row once. */
    static Function<String, BoardPrint> reader() {
        Function<String, Optional<BoardPrint>> rows = Naming.remembering(BoardPrint::asRow);
        return Naming.remembering(printed -> of(printed, rows));
    }

    private static Optional<BoardPrint> asRow(String text) {
        return isRow(text) ? Optional.of(of(Literal.unquoted(text), BoardPrint::asRow)) : Optional.empty();
    }

    private static BoardPrint of(String printed, Function<String, Optional<BoardPrint>> rows) {
        if (printed.contains("\n")) {
            return rows(printed.lines()
                    .filter(line -> !RULE.matcher(line).matches())
                    .map(line -> line.contains("|")
                            ? symbols(List.of(line.replaceAll(
                                            "^ *\\|(.*)\\| *$", (line.strip().length() > 5 ? "$1" : "$0"))
                                    .split("\\|", -1)))
                            : Literal.isCompound(line) ? of(line, rows) : row(line))
                    .toList());
        }
        if (!Literal.isCompound(printed) && !printed.contains(",") && !printed.contains("'")) {
            return drawn(printed);
        }
        List<Literal.Part> parts = Literal.parts(printed);
        List<BoardPrint> inner = new ArrayList<>();
        for (Literal.Part part : parts) {
            rows.apply(part.text()).ifPresent(inner::add);
        }
        if (!inner.isEmpty() && inner.size() == parts.size()) {
            return inner.size() == 1 ? inner.get(0) : rows(inner);
        }
        List<String> keys = parts.stream().map(Literal.Part::key).toList();
        if (!inner.isEmpty()) {
            // A record of the board, the player to move and so on.
            return Collections.max(inner, Comparator.comparingInt(board -> board.symbols.size()));
        }
        return printed.replace(" ", "").equals("{}")
                ? new BoardPrint(List.of(), List.of(), 1)
                : new BoardPrint(
                        parts.stream().map(part -> symbol(part.text())).toList(),
                        keys.contains("") ? List.of() : keys,
                        1);
    }

    /** Returns whether it has too few cells to be anything but numbers. */
    boolean isSmall() {
        return symbols.size() < FEWEST_MARKED_CELLS;
    }

    private static boolean isRow(String text) {
        return Literal.isCompound(text)
                ? !text.matches("[\\w.]+\\([^,()\\[{]*\\)")
                : text.length() > 3 && Literal.unquoted(text).matches("[XOxo._ -]{3,}");
    }

    /** Reads a board without brackets or commas: {@code XO.X.O...}, {@code X|O| / |X| }, {@code 1 0 -1}. */
    private static BoardPrint drawn(String printed) {
        List<String> words = List.of(printed.strip().split("\\s+"));
        if (printed.matches("[XOxo ]( [XOxo ]){8}")) {
            return letters(printed.replaceAll("(.) ?", "$1"));
        }
        if (printed.matches("[^|/]{9,10}|[^|/]{42}")
                && printed.matches(".*\\S\\S.*|[XOxo ]*")
                && !printed.contains("-1")) {
            return letters(printed);
        }
        if (printed.matches("[^|/]*[|/].*")) {
            List<String> fields = List.of(printed.split("[|/]", -1));
            return rows(
                    fields.stream().anyMatch(field -> field.strip().length() > 1) && !printed.matches(".*[|].*/.*")
                            ? fields.stream()
                                    .filter(field -> !field.isEmpty())
                                    .map(BoardPrint::row)
                                    .toList()
                            : List.of(symbols(fields)));
        }
        if (printed.matches("[XOxo ]{3,8}")) {
            return letters(printed);
        }
        boolean areRows =
                words.stream().allMatch(word -> word.length() > 2 && !word.matches("(?i)-?[\\d]+\\.0*|none|null"));
        return areRows ? rows(words.stream().map(BoardPrint::letters).toList()) : symbols(words);
    }

    private static BoardPrint row(String text) {
        return text.matches("\\s*\\S+( \\S+){2,}\\s*")
                ? symbols(List.of(text.strip().split(" ")))
                : letters(text);
    }

    private static BoardPrint rows(List<BoardPrint> rows) {
        List<String> symbols = new ArrayList<>();
        rows.forEach(row -> symbols.addAll(row.symbols));
        return new BoardPrint(symbols, List.of(), Math.max(1, rows.size()));
    }

    private static BoardPrint letters(String text) {
        return symbols(text.codePoints().mapToObj(Character::toString).toList());
    }

    private static BoardPrint symbols(List<String> cells) {
        return new BoardPrint(cells.stream().map(BoardPrint::symbol).toList(), List.of(), 1);
    }

    /** Gives {@code 'x'}, {@code Mark.X} and {@code <Mark.X: 1>} one spelling, and {@code 1.0} that of 1. */
    private static String symbol(String cell) {
        String text = Literal.unquoted(cell.strip()).strip();
        if (text.length() <= 1) {
            return text.toUpperCase(Locale.ROOT);
        }
        OptionalDouble number = Literal.number(text);
        return number.isPresent()
                ? Scores.plain(number.getAsDouble())
                : text.replaceFirst("^<?\\w+\\.(\\w+).*", "$1").toUpperCase(Locale.ROOT);
    }
}
