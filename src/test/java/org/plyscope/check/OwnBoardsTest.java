package org.plyscope.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.check.RightProgram.Style;
import org.plyscope.game.Position;
import org.plyscope.game.TicTacToe;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.input.Options;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.SearchPlan;
import org.plyscope.teach.mistake.Mistake;
import org.plyscope.view.replay.Replay;

/** However a program prints its board, that is one picture in the replay. */
class OwnBoardsTest {
    private static final String PLAIN =
            RightProgram.trace(OtherGames.named("capturing", 0), EnumSet.of(Style.PRUNES, Style.PRINTS_WINDOWS));

    private static String reprinted(String trace, String board, String form) {
        return trace.replaceAll("enter " + board, "enter " + form.replace("~", "\n"));
    }

    private static TreeNode root(Check check) {
        return ((TreePosition) check.replay(new Budget()).traced().rootPosition()).node();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "$1$2$3$4",
                "$1~$2~$3~$4",
                "~$1~$2~$3~$4~",
                "[$1]~[$2]~[$3]~[$4]",
                "~  a b c d~1 $1~2 $2~3 $3~4 $4",
                "['$1', '$2', '$3', '$4']"
            })
    void theRowsAreOnePicture(String form) {
        Check check = Traces.check((Lesson) null, reprinted(PLAIN, "(....)(....)(....)(....)", form), Options.NONE);
        assertThat(check.verdict().message()).startsWith("No mistake found: the trace fits alphabeta");
        assertThat(root(check).picture().lines()).hasSize(4);
        assertThat(root(check).picture().replaceAll("[^XO.]", ""))
                .isEqualTo(OtherGames.named("capturing", 0).toString());
        assertThat(root(check).size()).isEqualTo(PLAIN.split("enter", -1).length - 1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "$1|$2|$3~-+-+-~$4|$5|$6~-+-+-~$7|$8|$9",
                "$1 $2 $3~$4 $5 $6~$7 $8 $9~",
                "| $1 | $2 | $3 |~| $4 | $5 | $6 |~| $7 | $8 | $9 |"
            })
    void aDrawnBoardKeepsItsRules(String form) {
        String trace = RightProgram.trace(TicTacToe.of("X...O...X"), EnumSet.of(Style.PRUNES, Style.PRINTS_WINDOWS));
        Verdict verdict = Traces.verdict(reprinted(trace, "(.)".repeat(9), form));
        assertThat(verdict.isCorrect()).isTrue();
        assertThat(verdict.rules()).hasValue("tictactoe");
    }

    @Test
    void otherOutputAfterAMoveIsNoPartOfIt() {
        Position root = TicTacToe.of("X...O...X");
        String trace = Traces.of(root, SearchPlan.of(Algorithm.ALPHABETA)).replaceAll("(enter .*)", "$1\nX . .\n. O .");
        assertThat(Traces.check(root, trace, Options.NONE).verdict().rules()).hasValue("tictactoe");
    }

    @Test
    void namesBecomeTheNodesOfATree() {
        Check check = Traces.check(
                (Lesson) null, "enter A\nenter B\nenter D\nscore 3\nscore 3\nenter C\nscore 5\nscore 5", Options.NONE);
        assertThat(root(check).children())
                .map(child -> child.name().orElseThrow())
                .containsExactly("B", "C");
    }

    @Test
    void withoutRulesAMissedCutoffIsNotCalledSafe() {
        String trace = String.join("\n", new FaultySearches(true).run("never cuts", OtherGames.named("sowing", 2)));
        assertThat(Traces.verdict(trace).notes()).anyMatch(note -> note.contains("wrong way round"));
    }

    @ParameterizedTest
    @CsvSource({"capturing, last value", "sowing, never cuts", "capturing, window kept", "sowing, MIN goes on at a tie"
    })
    void everyStepOfAnyGameHasItsWordsAndClaimsNoRules(String game, String fault) {
        String trace = String.join("\n", new FaultySearches(true).run(fault, OtherGames.named(game, 2)));
        Replay replay = Traces.check((Lesson) null, trace, Options.NONE)
                .show(new Budget())
                .replay();
        for (int moment = 0; moment <= replay.timeline().length(); moment++) {
            assertThat(replay.narrate(moment).headline()).startsWith("Your program");
            assertThat(replay.narrate(moment).detail())
                    .startsWith("The right search of your nodes")
                    .doesNotContain("game is over", "every move");
            assertThat(replay.at(moment)).hasSize(2);
        }
    }

    @Test
    void theWindowsPositionCountsOnlyIfTheTraceIsOfIt() {
        Lesson shown = Lesson.of(Traces.tree(1), SearchPlan.of(Algorithm.ALPHABETA));
        assertThat(perhapsOf(shown, PLAIN).isCorrect()).isTrue();
        assertThat(perhapsOf(shown, Traces.of(Traces.tree(7), shown.search())).isCorrect())
                .isTrue();
        assertThat(perhapsOf(
                                shown,
                                String.join("\n", new FaultySearches(true).run("cuts a near miss", shown.position())))
                        .mistakes())
                .startsWith(Mistake.EARLY_CUTOFF);
    }

    private static Verdict perhapsOf(Lesson lesson, String text) {
        return Check.perhapsOf(lesson, Traces.read(text)).verdict();
    }
}
