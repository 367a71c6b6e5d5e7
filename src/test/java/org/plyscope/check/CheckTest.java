package org.plyscope.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.game.TicTacToe;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.SearchPlan;
import org.plyscope.teach.mistake.Mistake;

class CheckTest {
    private static final String TEXTBOOK = "[[3,12,8],[2,4,6],[14,5,2]]";

    private static Check check(String input, String lines, Options fixed) {
        Lesson lesson = LessonReader.read(input, fixed);
        return Traces.check(lesson, lines.replace("; ", "\n"), fixed);
    }

    private static Verdict verdict(String input, String lines) {
        return check(input, lines, Options.NONE).verdict();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "[[3,5],[2,9]] | enter 0; enter 0; score 3; enter 1; score 5; score 3; enter 1; enter 0; score 2; score 3 | alphabeta (fail-hard)",
                "[[3,5],[3,9]] | enter 0; enter 0; score 3; enter 1; score 5; score 3; enter 1; enter 0; score 3; score 3 | alphabeta (cut at ≥)",
                "[1,2] | enter None 0 100; enter 1 -100 0; score -2; enter 0 -100 -2; score -1; score 2 | negamax-ab",
                "[1,2,1] | enter root 1 2; enter 1 1 2; score 2; score 2 | alphabeta",
                "[1,2] | enter 0; score 1; update 1; enter 1; score 2; update 2 | fits minimax.",
                "[[1],[0]] | enter 0; enter 0; score 1; score -1; update -1; enter 1; enter 0; score 0; score -0.0 | negamax",
                "(A (B 1 2) (C 0 5)) | enter A; enter B; enter 0; score 1; enter 1; score 2; score 1; enter 1; enter 0; score 0; score 0; score 1 | alphabeta",
                "[0.1234567,1234567] | enter 0; score 0.123457; enter 1; score 1.23457e+06 | minimax",
                "[0.5] | enter 0; score 0,500000 | minimax",
                "7 | score 7 | minimax",
                "XXOOOX.X. | enter 6; score -1; enter 8; enter 6; score 0; score 0; score -1 | with X as MAX",
                "[5,[[1,2],0],[[9,1],7,4,3]] | enter 0 -99 99; score 5; enter 1 5 99; enter 0 5 99; enter 0 5 99; score 1; enter 1 5 99; score 2;"
                        + " score 5; score 5; enter 2 5 99; enter 2 5 99; score 4; score 4; score 5 | clamped at one end"
            })
    void acceptsAndDescribes(String input, String lines, String description) {
        assertThat(verdict(input, lines).message())
                .startsWith("No mistake found")
                .contains(description);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "[[3,12,8],[2,4,6]] | enter 0; enter 0; score 3; enter 2; score 8; score 3 | 6 | EARLY_CUTOFF | has yet to try move 1",
                "[1,2] | enter root 0 1; enter 0 0 1 | 1 | NARROW_WINDOW | must span every score",
                "XXOOOX.X. | enter root -1 1; enter 6 -1 1; score 10 | 3 | NARROW_WINDOW | outside the first window",
                "[1,2] | enter root; enter 0; score 1; enter 0 | 4 | ILLEGAL_MOVE | a second time",
                "[1,2] | enter 7; score 1 | 1 | ILLEGAL_MOVE | not legal",
                "[1,2] | enter 0; enter 0 | 2 | PLAYED_ON | the game is over",
                "[1,2] | enter 0; score 5000 | 2 | WRONG_SCORE | scores 5000, but 1 is due",
                "XXOOOX.X. | enter 6; score 0 | 2 | WRONG_SCORE | a win for O",
                "start | enter 4; score 0 | 2 | EARLY_CUTOFF | --depth",
                "[1,2] | enter root; enter 0; score 1; cutoff | 4 | EARLY_CUTOFF | yet to try move 1",
                "[1,2] | enter root; enter 0; score 1; enter 1; score 2; hello | 5 | INCOMPLETE | right so far",
                "[1,2] | enter 0; score 1 | 2 | INCOMPLETE | the root",
                "[[3,5]] | enter 0; enter 0; score 3; enter 1; score 5; score 5 | 6 | LAST_CHILD | MIN takes the lowest",
                "[1,2] | enter 0; score 1; update 9 | 3 | | updated to 9",
                "[[3,5],[9,4]] | enter 0; enter 0; score 3; enter 1; score 5; score 3; enter 1; enter 0; score 9; enter 1; score 4; score 4; best 0 | 13 | WRONG_MOVE | came back with 3"
            })
    void findsAndExplains(String input, String lines, int line, @Nullable Mistake mistake, String words) {
        Check check = check(input, lines, Options.NONE);
        assertThat(check.verdict().line()).hasValue(line);
        assertThat(check.verdict().mistakes().stream().findFirst()).isEqualTo(Optional.ofNullable(mistake));
        assertThat(check.verdict().message()).contains(words);
        SideBySide replay = check.replay(new Budget());
        assertThat(replay.step()).isBetween(1, replay.traced().steps());
    }

    @Test
    void anOptionFixesAConvention() {
        String hard = Traces.of(Traces.typed(TEXTBOOK), SearchPlan.of(Algorithm.NEGAMAX_AB));
        assertThat(check(TEXTBOOK, hard, Options.NONE.with(Key.FAIL, "hard"))
                        .verdict()
                        .isCorrect())
                .isTrue();
        assertThat(check(TEXTBOOK, hard, Options.NONE.with(Key.FAIL, "soft"))
                        .verdict()
                        .isCorrect())
                .isFalse();
        assertThat(check(TEXTBOOK, hard, Traces.only(Algorithm.ALPHABETA))
                        .verdict()
                        .isCorrect())
                .isFalse();
    }

    @Test
    void windowsThatArePrintedMustBeUsed() {
        String bare = Traces.of(Traces.typed(TEXTBOOK), SearchPlan.of(Algorithm.MINIMAX));
        assertThat(verdict(TEXTBOOK, bare).searches()).containsExactly(Algorithm.MINIMAX);
        assertThat(verdict(TEXTBOOK, bare.replaceAll("enter \\w+", "$0 -inf inf"))
                        .mistakes())
                .startsWith(Mistake.STALE_WINDOW);
    }

    @Test
    void minimaxStopMustStopAtAWin() {
        String full = Traces.of(TicTacToe.of("XX.O....."), SearchPlan.of(Algorithm.MINIMAX));
        assertThat(check("XX.O.....", full, Traces.only(Algorithm.MINIMAX_STOP))
                        .verdict()
                        .mistakes())
                .startsWith(Mistake.MISSED_CUTOFF);
    }

    @Test
    void theRightSearchFollowsTheProgramsOrderAndScores() {
        SideBySide replay = check(
                        "XXOOOX.X.", "enter 8; enter 6; score 0; score 0; enter 6; score 10; score 0", Options.NONE)
                .replay(new Budget());
        assertThat(replay.right().moveName(1)).isEqualTo("8");
        assertThat(replay.right().result(0).number()).isEqualTo(10);
        assertThat(replay.step()).isEqualTo(replay.traced().steps());
    }

    @Test
    void everyPrefixOfARightTraceIsIncompleteAndCanBeShown() {
        List<String> lines = Traces.of(Traces.typed(TEXTBOOK), SearchPlan.of(Algorithm.ALPHABETA))
                .lines()
                .toList();
        assertThat(lines).hasSize(33);
        for (int end = 1; end < lines.size(); end++) {
            Check check = check(TEXTBOOK, String.join("\n", lines.subList(0, end)), Options.NONE);
            assertThat(check.verdict().mistakes()).containsExactly(Mistake.INCOMPLETE);
            SideBySide replay = check.replay(new Budget());
            assertThat(replay.step()).isBetween(end - 1, end + 1);
            assertThat(replay.right().result(0).number()).isEqualTo(3);
        }
    }

    @Test
    void theDeepestTreeIsCheckedAndShown() {
        String input = "[".repeat(1000) + "4" + "]".repeat(1000);
        Check check = check(input, "enter root\n" + "enter 0\n".repeat(1000) + "score 4\nscore 5\n", Options.NONE);
        assertThat(check.verdict().line()).hasValue(1003);
        assertThat(check.verdict().message()).hasSizeLessThan(250);
        assertThat(check.replay(new Budget()).right().nodes()).isEqualTo(1001);
    }

    @Test
    void everyExplanationHasTwoSentences() {
        assertThat(Mistake.values()).allMatch(mistake -> mistake.explanation().matches("[^.]+\\. [^.]+\\."));
    }
}
