package org.plyscope.input.forms;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.plyscope.input.Key;
import org.plyscope.input.Ledger;
import org.plyscope.input.Options;
import org.plyscope.input.ParsedPosition;
import org.plyscope.input.Source;
import org.plyscope.input.board.CellTable;
import org.plyscope.input.board.Grid;

/**
 * A board as a program or a spreadsheet prints it: cells in a table, with frames, rules and coordinates around them.
 *
 * @param usualWidth the columns of the game's usual board
 * @param hasOtherSizes whether the game is played on other boards too
 */
public record PrintedBoard(int usualWidth, boolean hasOtherSizes) implements Notation {
    public static final PrintedBoard THREE_WIDE = new PrintedBoard(3, false);

    private static final int LONGEST = 20_000;
    private static final int MOST_LINES_BELOW = 2;
    private static final Pattern BARS_OR_TABS = Pattern.compile("[|│\t]");

    @Override
    public boolean recognises(Source source, Options options) {
        return rows(source, options).isPresent();
    }

    /** The usual reader would take the outer bars of a narrow grid for two more columns, and pass over empty rows. */
    @Override
    public boolean isSureOf(Source source, Options options) {
        return hasOtherSizes
                && source.has(BARS_OR_TABS)
                && rows(source, options)
                        .filter(rows -> options.get(Key.SIZE).stream()
                                .allMatch(size -> size.columns() == rows.get(0).length()))
                        // Seven columns without a frame look the same where the outer ones are empty, but for the
                        // spaces in front.
                        .filter(rows -> rows.size() != 6
                                || rows.get(0).length() != 5
                                || source.has(Pattern.compile("(?m)^\\|")))
                        .isPresent();
    }

    @Override
    public ParsedPosition read(Source source, Reader reader) {
        Ledger ledger = new Ledger();
        lines(source.afterLabel()).stream()
                .filter(PrintedBoard::isProse)
                .forEach(line -> ledger.leaveOut(
                        line, line.matches(".*\\b[XOxo]\\b.*") ? Ledger.Bearing.TURN : Ledger.Bearing.NONE));
        CellTable table = table(source, reader.options()).orElseThrow();
        if (table.hasSpareRows()) {
            ledger.doubt(
                    source,
                    source.start(),
                    "the empty row above the marks or the one below them may belong to the board; put a dot in each empty cell");
        }
        return ledger.settle(
                reader.read(new Source(String.join("\n", table.rows().orElseThrow()), 0)));
    }

    private static boolean isProse(String line) {
        return line.matches(".*\\p{L}{3}.*") && !Grid.isRow(line) && !line.contains("]");
    }

    private static List<String> lines(Source source) {
        return source.text().length() - source.start() > LONGEST
                ? List.of()
                : source.withoutComments().lines().toList();
    }

    /** The rows, with one character a cell, if the text is such a table. */
    private Optional<List<String>> rows(Source source, Options options) {
        return table(source, options)
                .flatMap(CellTable::rows)
                .filter(rows -> options.has(Key.GAME) || String.join("", rows).matches(".*[XO].*|\\.++"));
    }

    private Optional<CellTable> table(Source source, Options options) {
        List<String> lines = new ArrayList<>(lines(source.afterLabel()));
        lines.removeIf(line -> line.isBlank() && !line.contains("\t"));
        for (int below = 0;
                below < MOST_LINES_BELOW && !lines.isEmpty() && isProse(lines.get(lines.size() - 1));
                below++) {
            lines.remove(lines.size() - 1);
        }
        if (lines.size() < 2 || lines.stream().anyMatch(PrintedBoard::isProse)) {
            return Optional.empty();
        }
        int width = options.get(Key.SIZE)
                .filter(size -> hasOtherSizes)
                .map(Key.Size::columns)
                .orElse(usualWidth);
        return Optional.of(CellTable.of(lines, width));
    }
}
