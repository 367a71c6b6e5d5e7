package org.plyscope.ui.edit;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.BoardGame;
import org.plyscope.game.ConnectFour;
import org.plyscope.game.Mark;
import org.plyscope.game.Nim;
import org.plyscope.game.Position;
import org.plyscope.game.TicTacToe;
import org.plyscope.notation.Key;
import org.plyscope.notation.Lesson;

/** The board in the editor. Each one that a game can reach is searched at once. */
final class BoardDraft extends Draft<Sketch> {
    private final Edits edits;
    /** Who is MAX, if the lesson says so; else it is whoever moves. */
    private @Nullable Mark chosenMax;

    BoardDraft(Edits edits, BoardGame board) {
        super(edits.bench(), Sketch.of(board));
        this.edits = edits;
        this.chosenMax = chosenMax(board, bench.lesson());
    }

    Mark max() {
        return chosenMax != null ? chosenMax : value().mover();
    }

    @Override
    boolean isTyped() {
        return false;
    }

    @Override
    Optional<Sketch> partOf(Lesson lesson) {
        if (lesson.position() instanceof BoardGame board && isOfThisGame(board)) {
            chosenMax = chosenMax(board, lesson);
            return Optional.of(Sketch.of(board));
        }
        return Optional.empty();
    }

    boolean isOfThisGame(Position position) {
        return value() instanceof GridSketch sketch
                ? (sketch.hasGravity() ? position instanceof ConnectFour : position instanceof TicTacToe)
                : position instanceof Nim;
    }

    @Override
    void send(Sketch sketch) {
        BoardGame bare;
        try {
            bare = sketch.board();
        } catch (IllegalArgumentException impossible) {
            refuse(sketch, impossible.getMessage() + ".");
            return;
        }
        Lesson lesson = bench.lesson();
        boolean wasQuick = lesson.position() instanceof BoardGame before && before.quickWins();
        BoardGame board = bare.withMax(max()).withQuickWins(wasQuick && !bare.countsPoints());
        if (board.equals(lesson.position())) {
            accept(lesson);
            return;
        }
        String text = TypedText.afresh(board, lesson.text());
        String remark =
                wasQuick && !board.quickWins() ? "Quick wins are off, since every game now fills the board." : "";
        accept(lesson.withPosition(board, text));
        // After a refusal the editor goes back to the board on the canvas, and the window says why.
        edits.apply(board, text, remark, List.of(), reason -> {});
    }

    private static @Nullable Mark chosenMax(BoardGame board, Lesson lesson) {
        return board.max() != board.mover() || lesson.given().has(Key.MAX) ? board.max() : null;
    }
}
