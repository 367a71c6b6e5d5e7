package org.plyscope.teach.play;

import java.util.Arrays;
import java.util.Locale;
import java.util.OptionalInt;
import org.plyscope.catalog.Games;
import org.plyscope.catalog.kind.MoveEntry;
import org.plyscope.game.BoardGame;
import org.plyscope.text.InputException;

/** Moves as people type them, and why one cannot be played. */
public final class MoveNames {

    private MoveNames() {}

    /**
     * Returns the legal move that someone typed, such as {@code 4}, {@code cell 4}, {@code 1-2} or {@code 1 2}.
     *
     * @throws InputException with a sentence for the player, if there is none
     */
    public static int read(BoardGame position, String typed) {
        String name = typed.strip()
                .toLowerCase(Locale.ROOT)
                .replaceFirst("^(cell|column)\\s*", "")
                .replaceFirst("(?<=\\d)[\\s,–−-]+(?=\\d)", "-");
        return legal(position, name).orElseThrow(() -> new InputException(refusal(position, name)));
    }

    /** Says what a move looks like, such as "a cell from 0 to 8". */
    public static String form(BoardGame game) {
        return entry(game).form();
    }

    static MoveEntry entry(BoardGame game) {
        return Games.of(game).moveEntry(game);
    }

    static OptionalInt legal(BoardGame position, String name) {
        return Arrays.stream(position.moves())
                .filter(move -> position.moveName(move).equals(name))
                .findFirst();
    }

    static String refusal(BoardGame position, String name) {
        if (position.isOver()) {
            return "The game is over.";
        }
        MoveEntry entry = entry(position);
        return entry.exists(name) ? entry.whyNotFree(name) : "That is no move: a move is " + entry.form() + ".";
    }
}
