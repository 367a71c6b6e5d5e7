package org.plyscope.check.judge;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.plyscope.check.infer.Cursor;
import org.plyscope.check.infer.TracedGame;
import org.plyscope.check.trace.TraceEvent;
import org.plyscope.search.SearchListener;

/** Recognises a program that does not undo its moves, in a game that has each move only once. */
final class LeftoverMarks {
    private LeftoverMarks() {}

    /**
     * Returns whether a node that stops too soon looks as if earlier moves were still on its board: the program never
     * plays a cell twice, and has used up the cells that this node leaves out, or has seen a game end.
     */
    static boolean explain(OpenNode node, TracedGame tracedGame, int event) {
        if (node.position() == null
                || !tracedGame.hasEachMoveOnce()
                || cellsPlayed(tracedGame, tracedGame.events().size()).isEmpty()) {
            return false;
        }
        return node.frame.children().count() == 0
                ? tracedGame.events().subList(0, event).stream().anyMatch(TraceEvent.Score.class::isInstance)
                : node.cursor.hasMovesLeft()
                        && Arrays.stream(node.movesLeft()).allMatch(cellsPlayed(tracedGame, event)::contains);
    }

    /** Returns the moves of the first events, or none if one comes twice. */
    private static Set<Integer> cellsPlayed(TracedGame tracedGame, int events) {
        Set<Integer> played = new HashSet<>();
        Deque<Cursor> path = new ArrayDeque<>(List.of(tracedGame.start()));
        for (int i = tracedGame.span().printsRoot() ? 1 : 0; i < events && !path.isEmpty(); i++) {
            if (tracedGame.events().get(i) instanceof TraceEvent.Enter enter) {
                int move = path.element().take(enter.move());
                if (move != SearchListener.NO_MOVE && !played.add(move)) {
                    return Set.of();
                }
                path.push(path.element().child(move));
            } else if (tracedGame.events().get(i).descent() < 0) {
                path.pop();
            }
        }
        return played;
    }
}
