package org.plyscope.check;

import java.util.Optional;
import org.plyscope.catalog.kind.GameKind;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.input.Options;

/** A small tree and a board on which the usual mistakes all show, as {@code RevealingPositionsTest} holds. */
final class RevealingPositions {
    static final String TREE = "[[[[-1,6],[-5,-2]],[[1,2],[-6,5]],[[-9,-3],[0,-4]]],[[[-3,-9],8],[[-6,1],[2,-1]]]]";
    static final String BOARD = "X....O...";

    private RevealingPositions() {}

    /** Points to the one that a program which searches this position can search too, if there is one. */
    static Optional<String> advice(GameKind game) {
        String start = "To miss none of these, also search the ";
        if (game.isWrittenOut()) {
            return Optional.of(start + "tree " + TREE + ".");
        }
        boolean isSameGame = game.holds(LessonReader.read(BOARD, Options.NONE).position());
        return isSameGame ? Optional.of(start + "board " + BOARD + " with X to move.") : Optional.empty();
    }
}
