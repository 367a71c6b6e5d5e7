package org.plyscope.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.check.RightProgram.Style;
import org.plyscope.game.Position;
import org.plyscope.game.TicTacToe;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.teach.mistake.Mistake;
import org.plyscope.text.InputException;

/** Each mistake has its effect, and the gravest leads. */
class FindingsTest {
    private static String lines(String fault, Position root) {
        return String.join("\n", new FaultySearches(true).run(fault, root)) + "\n";
    }

    private static List<String> found(Verdict verdict) {
        return verdict.gravestFirst().stream()
                .map(fault ->
                        fault.mistakes().get(0).id() + " " + fault.effect().id())
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "never cuts, missed-cutoff extra-work",
        "fresh window, root-window extra-work",
        "one bound, shallow-only extra-work",
        "never narrows, stale-window extra-work",
        "MIN sets alpha, wrong-bound wrong-result",
        "cuts a near miss, early-cutoff wrong-result",
        "last value, last-child wrong-result",
        "leaf off by one, wrong-score wrong-result"
    })
    void oneMistakeIsOneFinding(String fault, String expected) {
        Position tree = Traces.typed(RevealingPositions.TREE);
        assertThat(found(Traces.check(tree, lines(fault, tree), Options.NONE).verdict()))
                .containsExactly(expected);
    }

    @Test
    void aLesserMistakeDoesNotHideAGraverOne() {
        // The second move gets a fresh window, and the third has a wrong leaf.
        String trace = """
enter 0 -inf inf; enter 0 -inf inf; score 4; enter 1 -inf 4; score 6; score 4
enter 1 -inf inf; enter 0 -inf inf; score 2; enter 1 -inf 2; score 9; score 2
enter 2 -inf inf; enter 0 -inf inf; score 7; enter 1 -inf 7; score 1; score 1
""".replace("; ", "\n");
        Verdict verdict = Traces.check(Traces.typed("[[4,6],[2,9],[7,8]]"), trace, Options.NONE)
                .verdict();
        assertThat(found(verdict)).containsExactly("wrong-score wrong-result", "root-window extra-work");
        assertThat(verdict.line()).hasValue(7);
        assertThat(verdict.mistakes()).startsWith(Mistake.ROOT_WINDOW);
    }

    @Test
    void oneSideMayGoOnAtATie() {
        Verdict verdict = Traces.verdict(RightProgram.trace(
                TicTacToe.of("X...O...."), EnumSet.of(Style.PRUNES, Style.PRINTS_WINDOWS, Style.MIN_GOES_ON_AT_A_TIE)));
        assertThat(verdict.isCorrect()).isTrue();
        assertThat(verdict.rules()).hasValue("tictactoe");
        assertThat(verdict.notes()).anyMatch(note -> note.startsWith("MAX cuts off at a tie, and MIN does not"));
    }

    @ParameterizedTest
    @CsvSource({"3, harmless", "30, wrong-result"})
    void aDriftMattersIfItChangesAChoice(int drift, String effect) {
        String trace =
                "enter root; enter a; enter b; score 40; enter c; score 60; score %d; enter d; enter e; score 45; enter f; score 50; score %d; enter g; score 35; score %d"
                        .formatted(40 - drift, 45 - drift, Math.max(35, 45 - drift))
                        .replace("; ", "\n");
        assertThat(found(Traces.check(Traces.typed("[[40,60],[45,50],35]"), trace, Options.NONE)
                        .verdict()))
                .containsExactly("drifting-value " + effect);
    }

    @Test
    void aPlayerWhoNeverMovesIsMissed() {
        String trace = String.join("\n", new FaultySearches(false).run("always MAX", OtherGames.named("capturing", 1)));
        assertThat(Traces.verdict(trace).summary())
                .contains("one player never seems to move")
                .endsWith("wrong-player.");
    }

    @Test
    void aRightSearchSaysWhatNeverCameUp() {
        Verdict verdict = Traces.verdict(
                RightProgram.trace(TicTacToe.of("X..O..X.."), EnumSet.of(Style.PRUNES, Style.PRINTS_WINDOWS)));
        assertThat(verdict.notes())
                .hasSize(2)
                .endsWith("Not tested: what never came up, namely a win in the left column.");
    }

    @Test
    void extraTurnsAreCounted() {
        Verdict verdict = Traces.verdict(
                RightProgram.trace(OtherGames.named("sowing", 2), EnumSet.of(Style.PRUNES, Style.PRINTS_WINDOWS)));
        assertThat(verdict.notes()).contains(Verdict.NO_RULES).anyMatch(note -> note.contains("a player moves twice"));
    }

    @Test
    void whatOnlyTheRulesCouldConfirmIsPointedOut() {
        Position game = OtherGames.named("capturing", 1);
        assertThat(Traces.verdict(lines("global window", game)).notes())
                .anyMatch(note -> note.startsWith("Nearly every node tries just one move"));
        assertThat(Traces.verdict(RightProgram.trace(game, Set.of()).replaceAll("enter .*", "enter " + game))
                        .notes())
                .anyMatch(note -> note.startsWith("Every node shows the same board"));
    }

    @Test
    void aRootMayReturnItsMove() {
        String trace = RightProgram.trace(TicTacToe.of("X...O...X"), Set.of()).replaceFirst("score 0\n$", "score 3\n");
        assertThat(Traces.verdict(trace).isCorrect()).isTrue();
        assertThat(Traces.verdict(trace).notes()).anyMatch(note -> note.contains("return its move"));
        assertThat(Traces.verdict(trace.replaceFirst("score 3\n$", "score 1\n")).isCorrect())
                .isFalse();
    }

    @Test
    void aMoveThatIsSearchedTwiceOnlyWastesWork() {
        Verdict verdict = Traces.check(
                        Traces.typed("[1,2]"), "enter 0\nscore 1\nenter 0\nscore 1\nenter 1\nscore 2", Options.NONE)
                .verdict();
        assertThat(found(verdict)).containsExactly("illegal-move extra-work");
    }

    @Test
    void heapsWithRulesOfTheirOwnAreAnotherGame() {
        // Each move takes one object, so Nim's other moves are missing.
        String trace =
                "enter [1, 2]; enter [0, 2]; enter [0, 1]; enter [0, 0]; score 1; score 1; score 1; enter [1, 1]; enter [0, 1]; enter [0, 0]; score 1; score 1; enter [1, 0]; enter [0, 0]; score 1; score 1; score 1; score 1"
                        .replace("; ", "\n");
        assertThat(Traces.verdict(trace).isCorrect()).isTrue();
        assertThat(Traces.check((Lesson) null, trace, Options.NONE.with(Key.GAME, "nim"))
                        .verdict()
                        .isCorrect())
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "enter r -inf inf; enter a -inf inf; score 3; enter b 3 4; score 2; enter c 3 4; score 1; score 3 | null windows",
                "enter r; enter a; enter x; score 0; enter y; score 10; score 3; enter b; enter x; score 2; enter y; score 30; score 8; enter c; enter x; score 1; enter y; score 6; score 5; score 8 | weighted mean",
                "enter a; score 1; enter b; score 2 | nothing to check",
                "enter r; enter a; score 1; score 2; score 1; score 5 | has no enter"
            })
    void whatCannotBeJudgedIsRefusedAndNotBlamed(String trace, String why) {
        assertThatThrownBy(() -> Traces.verdict(trace.replace("; ", "\n")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(why);
    }
}
