package org.plyscope.check;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import org.plyscope.game.Mark;
import org.plyscope.game.TicTacToe;

/** Prints a tic-tac-toe trace again as other programs would: with other numbers for its moves, or with boards. */
final class Reprints {
    /** Each gives what is printed for a cell, and the nine cells after that move. */
    static final Map<String, BiFunction<Integer, String, String>> FORMS = new LinkedHashMap<>();

    static {
        FORMS.put("cell from 0", (cell, board) -> "" + cell);
        FORMS.put("cell from 1", (cell, board) -> "" + (cell + 1));
        FORMS.put("tuple", (cell, board) -> "(" + cell / 3 + ", " + cell % 3 + ")");
        FORMS.put("row and column from 1", (cell, board) -> (cell / 3 + 1) + " " + (cell % 3 + 1));
        FORMS.put(
                "index",
                (cell, board) ->
                        "" + board.substring(0, cell).replaceAll("[XO]", "").length());
        FORMS.put(
                "board",
                (cell, board) -> board.replaceAll("(.)(.)(.)", "['$1', '$2', '$3'], ")
                        .replace('.', ' ')
                        .replaceFirst("(.*), $", "[$1]"));
    }

    private Reprints() {}

    static String of(List<String> lines, TicTacToe root, String form) {
        return of(lines, root, Objects.requireNonNull(FORMS.get(form)), form.equals("board"));
    }

    static String of(List<String> lines, TicTacToe root, BiFunction<Integer, String, String> form, boolean isBoard) {
        Deque<String> boards = new ArrayDeque<>();
        StringBuilder text = new StringBuilder();
        for (String line : lines) {
            List<String> words = new ArrayList<>(List.of(line.split(" ", -1)));
            if (line.startsWith("enter root")) {
                boards.push(root.toString());
                words.set(1, isBoard ? form.apply(0, root.toString()) : "None");
            } else if (line.startsWith("enter")) {
                int cell = Integer.parseInt(words.get(1));
                Mark mover =
                        boards.size() % 2 == 1 ? root.mover() : root.mover().other();
                boards.push(boards.element().substring(0, cell)
                        + mover
                        + boards.element().substring(cell + 1));
                words.set(1, form.apply(cell, boards.element()));
            } else if (line.startsWith("score")) {
                boards.pop();
            }
            text.append(String.join(" ", words)).append('\n');
        }
        return text.toString();
    }
}
