package org.plyscope.check.calls;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plyscope.check.trace.Literal;
import org.plyscope.game.TreeNode;

/** Makes a typed tree of a search's calls. A printed board becomes a node's picture, and a printed name its name. */
final class PrintedPictures {
    private static final Pattern NAME = Pattern.compile("\\p{L}[\\p{L}\\d_]{0,7}");
    private static final Pattern COORDINATES = Pattern.compile("(?i) +(0 +1 +2|1 +2 +3|a +b +c)[\\w ]*");
    private static final Pattern EMPTY_CELL = Pattern.compile("(?i)|0|0\\.0?|none|null|nil|empty|blank");

    private final boolean fromMoversSide;
    private final Map<String, String> pictures = new HashMap<>();

    PrintedPictures(boolean fromMoversSide) {
        this.fromMoversSide = fromMoversSide;
    }

    TreeNode tree(Call call) {
        TreeNode node;
        if (call.isOver()) {
            node = TreeNode.leaf(null, fromMoversSide ? call.turn().sign() * call.score() : call.score());
        } else {
            List<TreeNode> children = new ArrayList<>();
            List<String> moves = new ArrayList<>();
            for (int move : call.moves()) {
                children.add(tree(call.play(move)));
                moves.add(call.moveName(move));
            }
            boolean areDistinct = Set.copyOf(moves).size() == moves.size();
            children.replaceAll(child -> areDistinct ? child : child.withName(null));
            node = TreeNode.inner(null, children).withPlayer(call.turn());
            node = areDistinct ? node.withMoveNames(moves) : node;
        }
        String print = call.tree().print(call.number());
        if (NAME.matcher(print).matches()) {
            return print.matches("(?i)root|none|null") ? node : node.withName(print);
        }
        return print.isBlank() ? node : node.withPicture(pictures.computeIfAbsent(print, PrintedPictures::picture));
    }

    /** Lays out a list of rows, or a list of as many cells as a square has. Any other print stays as it is. */
    static String picture(String print) {
        if (print.contains("\n")) {
            return withoutCoordinates(print);
        }
        if (!(Literal.isCompound(print) || print.matches("\\S+"))) {
            return print;
        }
        List<String> parts = cells(print);
        List<List<String>> rows = parts.stream().map(PrintedPictures::cells).toList();
        int side = (int) Math.sqrt(parts.size());
        if (rows.size() > 1 && rows.stream().allMatch(row -> row.size() > 2)) {
            return grid(rows.stream());
        }
        boolean isSquare = side > 2 && side * side == parts.size();
        return isSquare
                ? grid(IntStream.range(0, side).mapToObj(row -> parts.subList(row * side, (row + 1) * side)))
                : print;
    }

    /** The letters and numbers along a drawn board's edges would leave its cells too small to see. */
    private static String withoutCoordinates(String drawn) {
        List<String> rows = drawn.lines()
                .filter(line -> !COORDINATES.matcher(line).matches())
                .toList();
        return rows.size() < 3 || rows.size() == drawn.lines().count()
                ? drawn
                : rows.stream()
                        .map(row -> row.replaceFirst("^ *(\\d{1,2}|[A-Ha-h])(:? |:?(?=\\|))", ""))
                        .collect(Collectors.joining("\n"));
    }

    private static List<String> cells(String text) {
        if (Literal.isCompound(text)) {
            return Literal.parts(text).stream().map(Literal.Part::text).toList();
        }
        // A word or a number is one cell, and a string of marks is many.
        String marks = Literal.unquoted(text);
        boolean isOneCell = marks.matches("\\p{L}*[aeiuAEIU]\\p{L}*|-?\\d{1,4}(\\.\\d*)?");
        return isOneCell
                ? List.of(text)
                : marks.codePoints().mapToObj(Character::toString).toList();
    }

    private static String grid(Stream<List<String>> rows) {
        return rows.map(row -> row.stream().map(PrintedPictures::symbol).collect(Collectors.joining(" ")))
                .collect(Collectors.joining("\n"));
    }

    private static String symbol(String cell) {
        String text = Literal.unquoted(cell).strip();
        return EMPTY_CELL.matcher(text).matches() ? "." : text.replaceFirst("(?<=\\d)\\.0?$", "");
    }
}
