package org.plyscope.catalog.kind;

import java.util.OptionalInt;
import org.plyscope.game.BoardGame;

/** How a person gives a move in one position: by its name, by digits, or by pointing with the arrows. */
public interface MoveEntry {
    /**
     * What the digits so far mean.
     *
     * @param name the move, once it is complete; it need not be legal
     * @param prompt what is left to type; empty if nothing is
     * @param pointed the move that Enter would make meanwhile
     */
    record Typed(String name, String prompt, OptionalInt pointed) {
        public static Typed complete(String name) {
            return new Typed(name, "", OptionalInt.empty());
        }
    }

    BoardGame board();

    /** What a move looks like, such as "a cell from 0 to 8". */
    String form();

    /** How to move in the window, as a sentence. */
    String howToMove();

    /** Whether the game has a move of this name at all, free or not. */
    boolean exists(String name);

    /** Why a move that exists cannot be made, as a sentence. */
    String whyNotFree(String name);

    /** The move that an unfinished game's pointer starts on. */
    default int firstPointed() {
        return board().moves()[board().moves().length / 2];
    }

    /** Where an arrow takes the pointer. The move need not be legal. */
    int shifted(int move, int right, int down);

    /** Whether what the pointer is on is still there after a move. */
    default boolean keepsPointer() {
        return true;
    }

    default Typed typed(String digits) {
        return Typed.complete(digits);
    }

    static int within(int least, int value, int most) {
        return Math.max(least, Math.min(most, value));
    }
}
