package org.plyscope.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyscope.check.RightProgram.Style;
import org.plyscope.check.Verdict.Unchecked;
import org.plyscope.check.trace.Trace;
import org.plyscope.game.Position;
import org.plyscope.game.TicTacToe;
import org.plyscope.input.Options;
import org.plyscope.search.Algorithm;
import org.plyscope.search.SearchPlan;
import org.plyscope.teach.mistake.Mistake;
import org.plyscope.text.InputException;

/** A verdict says only what the trace shows. */
class HonestVerdictTest {
    /** The second move of the root is cut off at a tie, after one reply where the first had two. */
    private static final String TIE =
            "enter root -inf inf; enter a -inf inf; enter x -inf inf; score 7; enter y -inf 7; score 9; score 7; enter b 7 inf; enter x 7 inf; score 7; score 7; score 7";

    private static Trace trace(String lines) {
        return Traces.read(lines.replace("; ", "\n"));
    }

    private static Verdict verdict(String lines) {
        return Traces.verdict(lines.replace("; ", "\n"));
    }

    private static Verdict ofAnotherGame(String lines) {
        return Check.ofAnotherGame(Options.NONE, trace(lines)).verdict();
    }

    @Test
    void correctTakesTheMoveAndEitherTheRulesOrAnotherGame() {
        assertThat(ofAnotherGame(TIE + "; best a").message()).startsWith("Correct");
        assertThat(ofAnotherGame(TIE).message()).startsWith("No mistake found");
        assertThat(verdict(TIE + "; best a").message()).startsWith("No mistake found");
        Position tree = Traces.typed("{\"a\": {\"x\": 7, \"y\": 9}, \"b\": {\"x\": 7, \"y\": 1}}");
        assertThat(Traces.check(tree, (TIE + "; best a").replace("; ", "\n"), Options.NONE)
                        .verdict()
                        .message())
                .startsWith("Correct");
    }

    @Test
    void whatWasNotCheckedIsListedWithItsRemedy() {
        Verdict bare = verdict(TIE.replaceAll("(enter \\w+) [^;]*", "$1"));
        assertThat(bare.unchecked()).containsExactly(Unchecked.MOVE, Unchecked.RULES, Unchecked.PRUNING);
        assertThat(String.join(" ", bare.notes()))
                .contains("best MOVE", "--rules", "--other-game", "print them after the move");
        assertThat(verdict(TIE + "; best a").unchecked()).containsExactly(Unchecked.RULES);
    }

    @Test
    void anAlphaBetaThatShowsNoPruningIsNotCertified() {
        String lines =
                "enter root; enter a; enter x; score 2; enter y; score 3; score 2; enter b; enter x; score 5; score 5; score 5; best b";
        assertThat(ofAnotherGame(lines).message()).startsWith("Correct");
        assertThat(Check.ofAnotherGame(Traces.only(Algorithm.ALPHABETA), trace(lines))
                        .verdict()
                        .message())
                .startsWith("No mistake found");
    }

    @Test
    void aMoveThatTiesOnlyAsABoundIsWrongInAnyGame() {
        assertThat(verdict(TIE + "; best b").mistakes()).containsExactly(Mistake.WRONG_MOVE);
        // Here the second move may have had no further reply.
        Verdict open = ofAnotherGame(TIE.replace("enter y -inf 7; score 9; ", "") + "; best b");
        assertThat(open.isCorrect()).isTrue();
        assertThat(open.unchecked()).contains(Unchecked.MOVE);
    }

    @Test
    void aTieIsRightWhereTheProgramGoesOnAtTies() {
        String exact = TIE.replace("enter x 7 inf; score 7;", "enter x 7 inf; score 7; enter y 7 7; score 8;");
        assertThat(ofAnotherGame(exact + "; best b").message()).startsWith("Correct");
    }

    @Test
    void aNumberBesideBoardsIsCheckedOnlyIfEveryNumberingAgrees() {
        String search = RightProgram.trace(TicTacToe.of("OO.X.X..."), Set.of(Style.PRINTS_ITS_CHOICE));
        assertThat(verdict(search).message()).startsWith("Correct");
        // The middle cell wins at once. It is 4 from 0, and 5 from 1 or on a number pad; but 5 from 0 is free too.
        String other = RightProgram.trace(TicTacToe.of("XOO.....X"), Set.of());
        assertThat(verdict(other + "best 5").unchecked()).contains(Unchecked.MOVE);
        assertThat(verdict(other + "best 5").isCorrect()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "enter root; enter a; enter x; score 4; enter y; score 6; score 1; enter b; enter x; score 5; score 5; score 5 | make one call for every move",
                "enter root; enter a; score 2; enter b; score 8; enter c; score 5; enter d; enter x; score 9; score 9; score 5 | a move and its reply",
                "enter a -99 99; enter x -99 99; score 4; score 4; enter b -99 99; enter x -99 99; score 6; score 6 | another search starts at line 5"
            })
    void aTraceWithARightAndAWrongReadingGetsNoVerdict(String lines, String advice) {
        assertThatThrownBy(() -> verdict(lines))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("no verdict")
                .hasMessageContaining(advice);
    }

    @Test
    void aMinimaxWithOneLateOddValueIsNotTakenForAnAlphaBetaThatNeverCuts() {
        String right = Traces.of(TicTacToe.of("X...O...."), SearchPlan.of(Algorithm.MINIMAX))
                .replaceAll("update .*\\n", "");
        assertThatThrownBy(() -> verdict(right.replaceFirst("score 0\\n$", "score 0.5\n")))
                .hasMessageStartingWith("no verdict: at line " + right.lines().count());
    }

    @Test
    void searchesWithOutputBetweenThemAreNotOneRoot() {
        Verdict verdict = verdict(
                "enter [1,0,0,0,2] -99 99; enter [0,1,0,0,2] -99 99; score 4; score 4; Your turn; enter [0,0,1,2,0] -99 99; enter [0,0,0,2,1] -99 99; score 6; score 6");
        assertThat(verdict.isCorrect()).isTrue();
        assertThat(verdict.checked()).isEqualTo(2);
    }

    @Test
    void twoGamesThatOpenDifferentlyAreNotOneRoot() {
        List<Position> games = List.of(TicTacToe.of("XO.XO...X"), TicTacToe.of("XO.XO..X."));
        assertThat(verdict(RightProgram.trace(games, Set.of(Style.PRINTS_BETWEEN_SEARCHES)))
                        .checked())
                .isEqualTo(2);
    }

    /** Once, it is also what a call prints that plays two moves, the second of them with a single reply. */
    @Test
    void aLastValueBetweenTheOthersIsWrongWhoeverMovesIfItRecurs() {
        String node = "enter %s; enter x; score 1; enter y; score 8; enter z; score 3; score 3; ";
        assertThatThrownBy(() -> verdict("enter root; " + node.formatted("a") + "score 3"))
                .hasMessageContainingAll("no verdict", "last-child", "a move and its reply");
        assertThat(verdict("enter root; " + node.formatted("a") + node.formatted("b") + node.formatted("c") + "score 3")
                        .mistakes())
                .startsWith(Mistake.LAST_CHILD);
    }

    @Test
    void aShallowSearchThatAlwaysMaximisesIsNeitherPassedNorAccused() {
        String again = "enter %s; enter x; score 1; enter y; score 6; enter z; score 2; score 6; ";
        assertThatThrownBy(() ->
                        ofAnotherGame("enter root; " + again.formatted("a").replace("6", "9") + again.formatted("b")
                                + again.formatted("c") + "score 9; best a"))
                .hasMessageContainingAll("no verdict", "wrong-player", "extra turns", "--rules");
    }

    @Test
    void extraTurnsAtSomeMovesOfAShallowSearchAreNoMistake() {
        String again = "enter %s; enter x; score 1; enter y; score 6; enter z; score 2; score 6; ";
        String reply = "enter d; enter x; score 4; enter y; score 0; enter z; score 5; score 0; ";
        Verdict verdict = ofAnotherGame("enter root; " + again.formatted("a").replace("6", "9") + again.formatted("b")
                + again.formatted("c") + reply + "score 9; best a");
        assertThat(verdict.message()).startsWith("No mistake found");
        assertThat(verdict.notes()).anyMatch(note -> note.contains("a player moves twice"));
    }

    @Test
    void aSilentRootThatStartsWithAShutWindowIsNamed() {
        assertThat(verdict(
                                "enter a 0 0; enter x 0 0; score 3; score 3; enter b 0 0; enter x 0 0; score -2; score -2; best a")
                        .mistakes())
                .containsExactly(Mistake.NARROW_WINDOW);
    }

    @Test
    void aMistakeByRecognisedRulesNamesThemAndTheWayOut() {
        String trace = RightProgram.trace(TicTacToe.of("X...O...X"), Set.of()).replaceFirst("score -?1\n", "score 0\n");
        assertThat(verdict(trace).notes())
                .anyMatch(note -> note.contains("tictactoe") && note.contains("--other-game"));
        assertThat(Traces.check(TicTacToe.of("X...O...X"), trace, Options.NONE)
                        .verdict()
                        .notes())
                .noneMatch(note -> note.contains("--other-game"));
    }

    @Test
    void aPrintedBoardIsNotCalledAMove() {
        String node = "enter [%d]; enter [2]; score 1; enter [1]; score 8; enter [0]; score 3; score 3; ";
        assertThat(verdict("enter [6]; " + node.formatted(3) + node.formatted(4) + node.formatted(5) + "score 3")
                        .message())
                .contains("after move #1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"[[C@1b6d3586, [C@4554617c]", "[[Ljava.lang.String;@74a14482, [Ljava.lang.String;@1540e19d]"})
    void theAddressesOfAnArraysRowsAreRefusedWithTheRemedy(String board) {
        assertThatThrownBy(() -> verdict("enter " + board + "; enter " + board + "; score 1; score 1"))
                .hasMessageContaining("deepToString");
    }
}
