package org.plyscope.view.look;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.plyscope.text.Printable;

/** The cells of a picture whose rows are equally long. An empty cell has no text. */
record SymbolGrid(List<List<String>> rows) {
    private static final Pattern RULE = Pattern.compile("[-+=─┼ ]*(--|==|──|-\\+-)[-+=─┼ ]*");
    private static final Pattern BAR = Pattern.compile("[|│]");
    private static final Pattern BLANK = Pattern.compile("[-._·]?");
    private static final int WIDEST_CELL = 2;

    /** Cells are parted by bars or by spaces, or else each character is one. */
    static Optional<SymbolGrid> of(String picture) {
        boolean hasBars = BAR.matcher(picture).find();
        List<String> lines = picture.lines()
                .filter(line -> !hasBars || !RULE.matcher(line).matches())
                .map(Printable::of)
                .toList();
        Optional<SymbolGrid> parted = split(
                lines,
                line -> hasBars ? betweenBars(line) : List.of(line.strip().split(" +", -1)));
        // One line is a board only if nothing in it looks like a number, a word or a list.
        if (lines.size() == 1) {
            return parted.filter(grid -> grid.rows.get(0).stream().allMatch(cell -> cell.length() <= 1))
                    .or(() -> byCharacters(lines).filter(grid -> picture.matches("(?=.*[._])[\\p{Lu}xo._]++")));
        }
        return parted.or(() -> byCharacters(lines));
    }

    private static Optional<SymbolGrid> byCharacters(List<String> lines) {
        return split(
                lines, line -> line.codePoints().mapToObj(Character::toString).toList());
    }

    private static List<String> betweenBars(String line) {
        return List.of(BAR.split(line.replaceAll("^[|│]|[|│] *$", ""), -1));
    }

    private static Optional<SymbolGrid> split(List<String> lines, Function<String, List<String>> cellsOf) {
        List<List<String>> rows = lines.stream()
                .map(line -> cellsOf.apply(line).stream()
                        .map(String::strip)
                        .map(cell -> BLANK.matcher(cell).matches() ? "" : cell)
                        .toList())
                .toList();
        boolean isGrid = !rows.isEmpty()
                && rows.get(0).size() > 1
                && rows.stream().allMatch(row -> row.size() == rows.get(0).size())
                && rows.stream().flatMap(List::stream).allMatch(cell -> cell.length() <= WIDEST_CELL);
        return isGrid ? Optional.of(new SymbolGrid(rows)) : Optional.empty();
    }

    int columns() {
        return rows.get(0).size();
    }

    /** The symbol in a cell; none outside the grid. */
    String at(int column, int row) {
        return row < rows.size() && column < columns() ? rows.get(row).get(column) : "";
    }

    List<String> symbols() {
        return rows.stream()
                .flatMap(List::stream)
                .filter(cell -> !cell.isEmpty())
                .toList();
    }
}
