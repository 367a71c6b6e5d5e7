package org.plyscope.teach.play;

import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Mark;

/**
 * A move of a match.
 *
 * @param before the position in which it was made
 * @param move the game's own number for it
 * @param reason the computer's reason, as a sentence; empty for a person's move
 * @param search the search that chose it, if one did. Whoever moves at its root is MAX
 */
public record Move(
        BoardGame before, int move, String reason, @Nullable Lesson search) {

    public static Move byHuman(BoardGame before, int move) {
        return new Move(before, move, "", null);
    }

    public Mark mover() {
        return before.mover();
    }

    /** Such as {@code 4}. */
    public String name() {
        return before.moveName(move);
    }

    /** Such as {@code cell 4}. */
    public String phrase() {
        return before.movePhrase(move);
    }

    /** Such as "X plays cell 4." */
    public String sentence() {
        return mover() + " plays " + phrase() + ".";
    }

    public boolean isByHuman() {
        return reason.isEmpty();
    }
}
