package org.plyscope.input.board;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes the rules, frames and coordinates off a printed board. {@link Grid} then reads the rows that are left. */
public final class CellTable {
    private static final Pattern RULE = Pattern.compile("[-+=_~:|\\h\\u2500-\\u257f]*+");
    private static final Pattern STROKE = Pattern.compile(".*([-=~─━═]{3}|[+┼]|-\\|-\\|-\\|-|_{4}).*");
    private static final Pattern WRAPPING = Pattern.compile("(?:np\\.)?array\\(|,\\h*+dtype=\\w++|\\],|[\\[\\]()'\"]");

    private final List<List<String>> rows = new ArrayList<>();

    private boolean hasSpareRows;

    private CellTable() {}

    /** The width is the usual one of the game: a spreadsheet may have more cells than the board. */
    public static CellTable of(List<String> printed, int width) {
        List<String> lines = new ArrayList<>(printed.stream()
                .filter(line ->
                        !RULE.matcher(line).matches() || !STROKE.matcher(line).matches())
                .map(line -> WRAPPING.matcher(line.replaceAll("\\[ ]|' '", " . "))
                        .replaceAll(" ")
                        .replaceAll("[│┃║]", "|")
                        .replace("||", "|"))
                .toList());
        for (int end : new int[] {lines.size() - 1, 0}) {
            if (lines.size() > 3
                    && isCounting(List.of(lines.get(end)
                            .replaceAll("\\P{Alnum}++", " ")
                            .strip()
                            .split(" ")))) {
                lines.remove(end);
            }
        }
        // A row's number may stand in its first cell: 1 X | O | X.
        if (lines.stream().allMatch(line -> line.matches(" *+\\p{Alnum} [^|]++\\|.*"))
                && isCounting(
                        lines.stream().map(line -> line.strip().substring(0, 1)).toList())) {
            lines.replaceAll(line -> line.stripLeading().substring(1));
        }
        String separator = Cells.separatorIn(String.join("\n", lines)).orElse(" ");
        CellTable table = new CellTable();
        for (String line : lines) {
            table.rows.add(new ArrayList<>(
                    separator.equals(" ") ? List.of(line.strip().split("\\h++", -1)) : Cells.fields(line, separator)));
        }
        if (!table.rows.isEmpty()) {
            table.trim(separator, width);
        }
        return table;
    }

    private void trim(String separator, int width) {
        boolean isSheet = !separator.equals("|") && !separator.equals(" ");
        // Editors drop the tabs at the end of a line.
        int widest = separator.equals("\t")
                ? rows.stream().mapToInt(List::size).max().orElseThrow()
                : 0;
        rows.forEach(row -> row.addAll(Collections.nCopies(Math.max(0, widest - row.size()), "")));
        hasSpareRows = isSheet
                && width == 3
                && rows.size() > 3
                && isEmpty(rows.get(0))
                && isEmpty(rows.get(rows.size() - 1))
                && heightOfMarks() % 3 > 0;
        while (isSheet && rows.size() > 3 && isEmpty(rows.get(rows.size() - 1))) {
            rows.remove(rows.size() - 1);
        }
        while (isSheet && width == 3 && rows.size() > 3 && isEmpty(rows.get(0))) {
            rows.remove(0);
        }
        if (!isRectangle()) {
            return;
        }
        boolean isFramed = separator.equals("|") && columns() > 4 && isMargin(0) && isMargin(columns() - 1);
        if (isFramed || (columns() > 3 && isCounting(column(columns() - 1)))) {
            removeColumn(columns() - 1);
        }
        if (isFramed || (columns() > 3 && isCounting(column(0)))) {
            removeColumn(0);
        }
        if (separator.equals("|") && columns() > 3 && isCounting(column(0))) {
            removeColumn(0);
        }
        while (!separator.equals(" ") && columns() > width && isEmpty(column(columns() - 1)) && !isFramed) {
            removeColumn(columns() - 1);
        }
        while (!separator.equals(" ") && columns() > width && isEmpty(column(0)) && !isFramed) {
            removeColumn(0);
        }
    }

    /** The rows from the first that is not empty to the last. */
    private int heightOfMarks() {
        List<Boolean> filled = rows.stream().map(row -> !isEmpty(row)).toList();
        return filled.contains(true) ? filled.lastIndexOf(true) - filled.indexOf(true) + 1 : 0;
    }

    /** Whether an empty row above the marks could belong to the board as well as one below them. */
    public boolean hasSpareRows() {
        return hasSpareRows;
    }

    /** The rows with one character a cell, if they make a rectangle of cells. */
    public Optional<List<String>> rows() {
        if (rows.size() < 3 || !isRectangle() || columns() < 3) {
            return Optional.empty();
        }
        boolean isNumeric = rows.stream().flatMap(List::stream).allMatch(cell -> cell.matches("(-1|[012])(\\.0*+)?"));
        List<String> plain = rows.stream()
                .map(row -> row.stream().map(cell -> cell(cell, isNumeric)).collect(Collectors.joining()))
                .toList();
        return plain.stream().allMatch(row -> row.length() == columns() && Grid.isRow(row))
                ? Optional.of(plain)
                : Optional.empty();
    }

    private static String cell(String cell, boolean isNumeric) {
        if (isNumeric) {
            return cell.startsWith("-") ? "2" : cell.substring(0, 1);
        }
        return Cells.inAField(cell);
    }

    private boolean isMargin(int column) {
        return isEmpty(column(column)) || isCounting(column(column));
    }

    /** Whether these are coordinates: 0 1 2, 3 2 1, or a b c. */
    private static boolean isCounting(List<String> cells) {
        String all = String.join("", cells).toLowerCase(Locale.ROOT);
        return all.length() >= 3
                && all.length() == cells.size()
                && Stream.of("012345678", "123456789", "abcdefghi")
                        .anyMatch(count -> count.startsWith(all)
                                || count.startsWith(
                                        new StringBuilder(all).reverse().toString()));
    }

    private static boolean isEmpty(List<String> cells) {
        return cells.stream().allMatch(String::isEmpty);
    }

    private boolean isRectangle() {
        return rows.stream().allMatch(row -> row.size() == columns());
    }

    private int columns() {
        return rows.get(0).size();
    }

    private List<String> column(int index) {
        return rows.stream().map(row -> row.get(index)).toList();
    }

    private void removeColumn(int index) {
        rows.forEach(row -> row.remove(index));
    }
}
