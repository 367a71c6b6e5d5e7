package org.plyscope.app.edit.board;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.edit.Draft;
import org.plyscope.app.edit.Edits;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Mark;
import org.plyscope.input.Key;
import org.plyscope.text.NodePath;

/** The board in the editor. Each one that a game can reach is searched at once. */
public final class BoardDraft extends Draft<Sketch> {
    private final Edits edits;
    /** Who is MAX, if the lesson says so; else it is whoever moves. */
    private @Nullable Mark chosenMax;

    public BoardDraft(Edits edits, BoardGame board) {
        super(edits.bench(), Sketch.of(board));
        this.edits = edits;
        this.chosenMax = chosenMax(board, bench.lesson());
    }

    public Mark max() {
        return chosenMax != null ? chosenMax : value().mover();
    }

    @Override
    protected boolean isTyped() {
        return false;
    }

    @Override
    protected Optional<Sketch> partOf(Lesson lesson) {
        if (lesson.position() instanceof BoardGame board && value().suits(board)) {
            chosenMax = chosenMax(board, lesson);
            return Optional.of(Sketch.of(board));
        }
        return Optional.empty();
    }

    @Override
    protected void send(Sketch sketch) {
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
        String text = LessonWriter.afresh(board, lesson.text());
        String remark =
                wasQuick && !board.quickWins() ? "Quick wins are off, since every game now fills the board." : "";
        accept(lesson.withPosition(board, text));
        // After a refusal the editor goes back to the board on the canvas, and the window says why.
        edits.apply(board, text, remark, NodePath.ROOT, reason -> {});
    }

    private static @Nullable Mark chosenMax(BoardGame board, Lesson lesson) {
        return board.max() != board.mover() || lesson.given().has(Key.MAX) ? board.max() : null;
    }
}
