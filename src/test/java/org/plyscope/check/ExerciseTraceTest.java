package org.plyscope.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import org.junit.jupiter.api.Test;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.check.RightProgram.Style;
import org.plyscope.game.Position;
import org.plyscope.game.TicTacToe;
import org.plyscope.input.Key;
import org.plyscope.input.Options;

/** The answer to an exercise is held to what was set. Nothing that would make it easier is inferred. */
class ExerciseTraceTest {
    private static final Lesson BOARD = LessonReader.read("XO..X...O", Options.NONE);

    private static Check answer(Lesson set, String trace) {
        return Check.ofExercise(set, Options.NONE, Traces.read(trace));
    }

    private static boolean passes(Lesson set, String trace) {
        Check check = answer(set, trace);
        return !check.missesInput() && check.verdict().isCorrect();
    }

    private static String boards(Position root) {
        return RightProgram.trace(root, EnumSet.of(Style.PRUNES));
    }

    @Test
    void theSearchThatWasSetPasses() {
        assertThat(passes(BOARD, Traces.of(BOARD.position(), BOARD.search()))).isTrue();
        assertThat(passes(BOARD, boards(BOARD.position()))).isTrue();
    }

    @Test
    void aShallowSearchPassesOnlyWhereItWasSet() {
        Lesson shallow = LessonReader.read("XO..X...O", Options.NONE.set(Key.DEPTH, 1));
        String trace = Traces.of(shallow.position(), shallow.search());
        assertThat(passes(shallow, trace)).isTrue();
        assertThat(Traces.check(BOARD, trace, Options.NONE).verdict().isCorrect())
                .isTrue();
        assertThat(answer(BOARD, trace).verdict().isCorrect()).isFalse();
    }

    @Test
    void anEasierBoardIsNoAnswer() {
        assertThat(answer(BOARD, boards(TicTacToe.of("XOX.XO..O"))).missesInput())
                .isTrue();
    }

    @Test
    void theRootsPlayerIsNotSwapped() {
        String tree = "[[4, 9], [2, 6]]";
        Lesson swapped = LessonReader.read(tree, Options.NONE.set(Key.TURN, Key.Turn.MIN));
        Lesson set = LessonReader.read(tree, Options.NONE);
        String trace = Traces.of(swapped.position(), swapped.search());
        assertThat(Traces.check(set, trace, Options.NONE).verdict().isCorrect()).isTrue();
        assertThat(passes(set, trace)).isFalse();
    }

    @Test
    void theOtherMarkDoesNotMoveFirst() {
        Lesson swapped = LessonReader.read("XO..X...O", Options.NONE.with(Key.TURN, "o"));
        assertThat(passes(BOARD, Traces.of(swapped.position(), swapped.search())))
                .isFalse();
        assertThat(passes(BOARD, boards(swapped.position()))).isFalse();
    }

    @Test
    void aConsistentSearchOfAnotherGameIsNoAnswer() {
        assertThat(passes(BOARD, boards(OtherGames.named("capturing", 0)))).isFalse();
    }
}
