package org.plyscope.input.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.plyscope.input.Source;
import org.plyscope.text.InputException;

/**
 * Finds the cells of a drawn or coded board. A row comes back with one character a cell: {@code X}, {@code O}, a dot
 * for a blank, a digit as it was typed, or {@link #MINUS_ONE}.
 */
public final class Grid {
    public static final char MINUS_ONE = 'm';

    /** No board is longer, however it is framed. */
    private static final int MAX_LENGTH = 4_000;

    private Grid() {}

    /** Returns whether a line holds only X, O, dots and spaces. Such rows need no patterns, which are slow to start. */
    public static boolean isPlainRow(String line) {
        for (int i = 0; i < line.length(); i++) {
            if ("XO. \n".indexOf(line.charAt(i)) < 0) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether a line could be part of a board. */
    public static boolean isRow(String line) {
        return firstStranger(new Source(line, 0).withoutComments()) < 0;
    }

    /** Returns whether a text holds nothing but what boards are drawn with, and shows a mark or no numbers. */
    public static boolean isDrawing(Source source) {
        if (source.text().length() - source.start() > 25 * MAX_LENGTH) {
            return false;
        }
        String text = Cells.withoutCode(source);
        if (firstStranger(text) >= 0) {
            return false;
        }
        String cells = isPlainRow(text) ? text : plain(text);
        return cells.contains("X")
                || cells.contains("O")
                || (cells.contains(".") && cells.chars().noneMatch(c -> Character.isDigit(c) || c == MINUS_ONE));
    }

    /** Returns the rows, top first. The width helps where blank cells are only spaces. */
    public static List<String> rows(Source source, int width) {
        String text = Cells.withoutCode(source);
        int stranger = firstStranger(text);
        if (stranger >= 0) {
            throw source.error(
                    source.start() + stranger,
                    Character.toString(text.codePointAt(stranger))
                            + " is no cell; write X, O, and a dot for an empty cell");
        }
        if (isPlainRow(text) && text.contains(".")) {
            return text.replace(" ", "").lines().filter(row -> !row.isEmpty()).toList();
        }
        if (text.chars().filter(c -> c > ' ').count() > MAX_LENGTH) {
            throw source.error(source.start(), "this is far too long for a board");
        }
        List<String> lines =
                withoutRules(text.lines().filter(line -> !line.isBlank()).toList(), width);
        String drawing = String.join("\n", lines);
        boolean spacesAreCells = drawing.matches("[XOxo \n]*")
                && width == 3
                && drawing.contains(" ")
                && (lines.size() == 1
                        ? drawing.length() == 9
                        : lines.size() == 3 && lines.stream().allMatch(line -> line.length() <= 3));
        if (spacesAreCells) {
            return lines.stream()
                    .map(line -> (line + " ".repeat(Math.max(0, 3 - line.length())))
                            .replace(' ', '.')
                            .toUpperCase(Locale.ROOT))
                    .toList();
        }
        String rowsOnLines = plain(drawing).replaceAll("[\\])}] *, *[\\[({]|/|\\\\", "\n");
        return rowsOnLines
                .lines()
                .map(line -> cells(line, width))
                .filter(row -> !row.isEmpty())
                .toList();
    }

    /** Returns the offset of one of these many rows if each has a line to itself, and else that of the board. */
    public static int startOfRow(Source source, int row, int rows) {
        List<Integer> starts = Pattern.compile("\\S.*")
                .matcher(source.withoutComments())
                .results()
                .map(MatchResult::start)
                .toList();
        return source.start() + (starts.size() == rows ? starts.get(row) : 0);
    }

    private static int firstStranger(String text) {
        if (isPlainRow(text)) {
            return -1;
        }
        String masked = Pattern.compile(Cells.BLANK_WORDS)
                .matcher(text)
                .replaceAll(word -> " ".repeat(word.group().length()));
        for (int i = 0; i < masked.length(); i++) {
            if (!Cells.belongsToABoard(masked.charAt(i))) {
                return i;
            }
        }
        return -1;
    }

    /** Drops the lines between the rows. Where there are such lines, a row may be padded with lines of bars. */
    private static List<String> withoutRules(List<String> lines, int width) {
        List<List<String>> bands = new ArrayList<>(List.of(new ArrayList<>()));
        boolean alternates = width == 3 && lines.size() == 5;
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).strip();
            long dashes = line.chars().filter(c -> "-_–—".indexOf(c) >= 0).count();
            boolean isStrokes = line.chars().allMatch(c -> "-_–—+=|: ".indexOf(c) >= 0 || Cells.isBoxDrawing((char) c));
            boolean isRule = line.matches(".*[+=─━═].*")
                    || (dashes > width && (lines.size() > 3 || width > 3))
                    || (alternates && i % 2 == 1 && dashes > 0);
            if (lines.size() > 1 && isStrokes && isRule && !isEmptyRow(line, lines)) {
                bands.add(new ArrayList<>());
            } else {
                bands.get(bands.size() - 1).add(lines.get(i));
            }
        }
        bands.removeIf(List::isEmpty);
        if (bands.size() < 3) {
            return bands.stream().flatMap(List::stream).toList();
        }
        return bands.stream()
                .flatMap(band -> band.stream().allMatch(Grid::isBars)
                        ? Stream.of(band.get(0))
                        : band.stream().filter(line -> !isBars(line)))
                .toList();
    }

    /** Where dashes are the empty cells, a line of them as long as a row with marks is a row too. */
    private static boolean isEmptyRow(String dashes, List<String> lines) {
        return dashes.contains("-")
                && lines.stream()
                        .map(String::strip)
                        .anyMatch(row -> row.contains("-")
                                && !row.equals(dashes)
                                && row.replaceAll("[XOxo]", "-").equals(dashes));
    }

    private static boolean isBars(String line) {
        return line.matches("[ |│]*");
    }

    /** Leaves one character a cell, and the separators. */
    private static String plain(String drawing) {
        StringBuilder plain = new StringBuilder();
        for (char typed :
                drawing.replaceAll(Cells.BLANK_WORDS, ".").replace("…", "...").toCharArray()) {
            plain.append(Cells.plain(typed));
        }
        // In quotes, spaces are cells: ' ', "X O".
        Matcher quoted = Pattern.compile("\"([^\"\n]*)\"").matcher(plain);
        String cells = quoted.replaceAll(match -> match.group(1).isBlank()
                        && match.group(1).length() < 3
                ? "."
                : Matcher.quoteReplacement(
                        match.group(1).matches("[XO ]{3,9}") ? match.group(1).replace(' ', '.') : match.group(1)));
        boolean hasMarks = cells.contains("X") || cells.contains("O");
        cells = (hasMarks ? cells : cells.replace("-1", String.valueOf(MINUS_ONE))).replaceAll("\\[ ]|\\( \\)", ".");
        // _X_|___|_O_ underlines its cells.
        cells = cells.contains("_|_") && cells.matches("(?s).*(___\\||_[XO]_\\|).*")
                ? cells.replaceAll("_([XO_])_", "$1")
                : cells;
        return cells.replaceAll("[" + Cells.BLANKS.replace("-", "\\-") + "]", ".");
    }

    /** Between bars, tabs or commas, nothing at all is a blank cell. */
    private static String cells(String line, int width) {
        String all = cellsIn(line);
        String delimiter = Cells.separatorIn(line).orElse("");
        boolean isCode = line.matches(".*[\\[\\](){}].*") && !delimiter.equals("|");
        if (isCode) {
            // A list may leave its blank cells out between the commas.
            String bare = line.replaceAll("[\\])}]\\h*+,\\h*+$|[\\[\\](){}]", "");
            return all.length() < width && Cells.fields(bare, ",").size() == width ? cells(bare, width) : all;
        }
        if (delimiter.isEmpty() || (!all.isEmpty() && all.length() == width)) {
            return all;
        }
        List<String> fields =
                Cells.fields(line, delimiter).stream().map(Grid::cellsIn).toList();
        if (fields.stream().anyMatch(field -> field.length() > 1) || all.length() == 9) {
            return all;
        }
        boolean isFramed = delimiter.equals("|")
                && fields.size() > 3
                && fields.size() != width
                && fields.size() != 9
                && fields.get(fields.size() - 1).isEmpty();
        int from = isFramed && fields.get(0).isEmpty() ? 1 : 0;
        String row = fields.subList(from, fields.size() - (isFramed ? 1 : 0)).stream()
                .map(field -> field.isEmpty() ? "." : field)
                .collect(Collectors.joining());
        // Editors drop the tabs at the end of a line.
        return delimiter.equals("\t") ? row + ".".repeat(Math.max(0, width - row.length())) : row;
    }

    private static String cellsIn(String text) {
        return text.replaceAll("[^XO.\\d" + MINUS_ONE + "]", "");
    }

    /** Reads a board of numbers: 1 for X, −1 or 2 for O, and 0 for a blank. */
    public static String marksForNumbers(String cells) {
        if (!cells.matches("[01" + MINUS_ONE + "\n]*|[012\n]*")) {
            throw new InputException("in a board of numbers, 1 is X, -1 or 2 is O, and 0 is an empty cell");
        }
        return cells.replace('1', 'X').replace('2', 'O').replace(MINUS_ONE, 'O').replace('0', '.');
    }
}
