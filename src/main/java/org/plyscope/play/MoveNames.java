package org.plyscope.play;

import java.util.Arrays;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.plyscope.game.BoardGame;
import org.plyscope.game.ConnectFour;
import org.plyscope.game.Nim;

/** Moves as people type them, and why one cannot be played. */
public final class MoveNames {
    private static final Pattern NIM_MOVE = Pattern.compile("([1-9]\\d?)-[1-9]\\d?");

    private MoveNames() {}

    /**
     * Returns the legal move that someone typed, such as {@code 4}, {@code cell 4}, {@code 1-2} or {@code 1 2}.
     *
     * @throws IllegalArgumentException with a sentence for the player, if there is none
     */
    public static int read(BoardGame position, String typed) {
        String name = typed.strip()
                .toLowerCase(Locale.ROOT)
                .replaceFirst("^(cell|column)\\s*", "")
                .replaceFirst("(?<=\\d)[\\s,–−-]+(?=\\d)", "-");
        return legal(position, name).orElseThrow(() -> new IllegalArgumentException(refusal(position, name)));
    }

    /** Says what a move looks like, such as "a cell from 0 to 8". */
    public static String form(BoardGame game) {
        if (game instanceof ConnectFour board) {
            return "a column from 1 to " + board.columns();
        }
        return game instanceof Nim nim
                ? "HEAP-COUNT, with a heap from 1 to " + nim.heaps().size()
                : "a cell from 0 to 8";
    }

    static OptionalInt legal(BoardGame position, String name) {
        return Arrays.stream(position.moves())
                .filter(move -> position.moveName(move).equals(name))
                .findFirst();
    }

    /** Whether the game has a move of this name at all, free or not. */
    static boolean exists(BoardGame game, String name) {
        if (game instanceof Nim nim) {
            Matcher move = NIM_MOVE.matcher(name);
            return move.matches()
                    && Integer.parseInt(move.group(1)) <= nim.heaps().size();
        }
        return name.matches(game instanceof ConnectFour board ? "[1-" + board.columns() + "]" : "[0-8]");
    }

    static String refusal(BoardGame position, String name) {
        if (position.isOver()) {
            return "The game is over.";
        }
        if (!exists(position, name)) {
            return "That is no move: a move is " + form(position) + ".";
        }
        if (position instanceof Nim nim) {
            int heap = Integer.parseInt(name.substring(0, name.indexOf('-')));
            int left = nim.heaps().get(heap - 1);
            return "Heap " + heap + (left == 0 ? " is empty." : " has only " + left + ".");
        }
        return position instanceof ConnectFour ? "Column " + name + " is full." : "Cell " + name + " is taken.";
    }
}
