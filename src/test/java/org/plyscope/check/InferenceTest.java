package org.plyscope.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.check.infer.Roots;
import org.plyscope.check.trace.Trace;
import org.plyscope.game.Mark;
import org.plyscope.game.Position;
import org.plyscope.game.Scores;
import org.plyscope.game.TicTacToe;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.io.TextInput;
import org.plyscope.search.Algorithm;
import org.plyscope.search.SearchPlan;
import org.plyscope.teach.mistake.Effect;
import org.plyscope.teach.mistake.Mistake;
import org.plyscope.text.InputException;

/** What a program does not say is worked out, and a faulty print is no faulty search. */
class InferenceTest {
    private static final TicTacToe BOARD = TicTacToe.of("O.X.X..O.");

    private static List<String> lines(Position root, SearchPlan plan) {
        return Traces.of(root, plan)
                .lines()
                .filter(line -> line.matches("(enter|score).*"))
                .toList();
    }

    private static String text(Position root, Algorithm search) {
        return String.join("\n", lines(root, SearchPlan.of(search))) + "\n";
    }

    private static Verdict verdict(@Nullable String input, String text, Options given) {
        Trace trace = Trace.read(
                TextInput.of(new ByteArrayInputStream(text.replace("; ", "\n").getBytes(StandardCharsets.UTF_8))));
        return new Check(
                        input == null ? null : Roots.withOpenShape(each -> LessonReader.read(input, each), given),
                        given,
                        trace)
                .verdict();
    }

    private static Verdict verdict(@Nullable String input, String text) {
        return verdict(input, text, Options.NONE);
    }

    private static String boards(TicTacToe root, UnaryOperator<String> form) {
        return Reprints.of(
                lines(root, SearchPlan.of(Algorithm.ALPHABETA)), root, (cell, board) -> form.apply(board), true);
    }

    private static String cells(String board, String x, String o, String blank, String separator) {
        return board.chars().mapToObj(c -> c == 'X' ? x : c == 'O' ? o : blank).collect(Collectors.joining(separator));
    }

    static Stream<UnaryOperator<String>> boardForms() {
        return Stream.of(
                board -> board,
                board -> board.replace('.', ' '),
                board -> board.replaceAll("(...)(?!$)", "$1/"),
                board -> cells(board, "X", "O", " ", "|"),
                board -> cells(board, "X", "O", "", ","),
                board -> cells(board, "1", "-1", "0", " "),
                board -> "[" + cells(board, "1.", "2.", "0.", "\n ") + "]",
                board -> "(" + cells(board, "'h'", "'c'", "None", ", ") + ")",
                board -> "['#', " + cells(board, "'x'", "'o'", "' '", ", ") + "]",
                board -> "[" + cells(board, "<Mark.X: 1>", "<Mark.O: 2>", "<Mark.EMPTY: 0>", ", ") + "]",
                board -> IntStream.range(0, 9)
                        .filter(cell -> board.charAt(cell) != '.')
                        .mapToObj(cell -> "(" + cell / 3 + ", " + cell % 3 + "): '" + board.charAt(cell) + "'")
                        .collect(Collectors.joining(", ", "{", "}")));
    }

    @ParameterizedTest
    @MethodSource("boardForms")
    void aBoardNeedsNoInput(UnaryOperator<String> form) {
        TicTacToe root = TicTacToe.of("X...O...X");
        Verdict verdict = verdict(null, "Your move: " + boards(root, form));
        assertThat(verdict.message()).startsWith("No mistake found: the trace fits alphabeta");
        assertThat(String.join(" ", verdict.inferences())).containsPattern("X...O...X|O...X...O");
    }

    @Test
    void everySearchWithBoardsIsChecked() {
        String first = boards(TicTacToe.of("O...X...."), board -> board);
        String second = boards(BOARD, board -> board);
        assertThat(verdict(null, first + second).checked()).isEqualTo(2);
        Verdict wrong = verdict(null, first + second.replaceFirst("score \\S+\n$", "score 7\n"));
        assertThat(wrong.line()).hasValue((int) (first + second).lines().count());
        String moves = text(BOARD, Algorithm.ALPHABETA);
        assertThat(verdict("O.X.X..O.", moves + moves).notes()).anyMatch(note -> note.startsWith("Only the first"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"(None, $1)", "[$1, 4]", "{'move': 3, 'score': $1}", "{ index: 2, value: $1 }", "$1 (0, 2)"})
    void aResultHoldsItsScoreAnywhere(String form) {
        String text = text(BOARD, Algorithm.MINIMAX).replaceAll("score (\\S+)", "score " + form);
        assertThat(verdict("O.X.X..O.", text).message()).isEqualTo("No mistake found: the trace fits minimax.");
    }

    @Test
    void whoMovesIsInferredUnlessAnOptionSays() {
        String text = text(TicTacToe.of(BOARD.toString(), Mark.O, TicTacToe.Rules.FIRST_LINE), Algorithm.MINIMAX);
        assertThat(verdict("O.X.X..O.", text).inferences()).anyMatch(said -> said.startsWith("O moves"));
        assertThat(verdict("O.X.X..O.", text).isCorrect()).isTrue();
        assertThat(verdict("O.X.X..O.", text, Options.NONE.with(Key.TURN, "x")).isCorrect())
                .isFalse();
    }

    @Test
    void theGameAndTheDepthAreInferredButExcuseNoShortLine() {
        Position root = LessonReader.read("3344", Options.NONE.with(Key.GAME, "connect4"))
                .position();
        String text =
                String.join("\n", lines(root, SearchPlan.of(Algorithm.MINIMAX).withDepth(2)));
        Verdict verdict = verdict("3344", text);
        assertThat(verdict.isCorrect()).isTrue();
        assertThat(String.join(" ", verdict.inferences())).contains("connect4", "2 plies");
        Options game = Options.NONE.with(Key.GAME, "connect4");
        assertThat(verdict("3344", text, game.with(Key.DEPTH, "3")).isCorrect()).isFalse();
        Verdict cutShort = verdict("3344", text.replaceFirst("(enter 1\n)(enter \\d\nscore \\S+\n){7}", "$1"), game);
        assertThat(cutShort.isCorrect()).isFalse();
        assertThat(cutShort.inferences()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "[4,7,2,9] | enter 0; enter 0; enter 0; score 4; enter 1; score 7; score 4; enter 1; enter 2; score 2; score 2; score 4 | branching 2,2",
                "[[4,7],[2,9]] | enter top; enter l; enter ll; score 4; enter lr; score 7; score 4; enter r; enter rl; score 2; score 2; score 4 | of the program's own",
                "[[4,7],[2,9]] | enter root; enter 0; enter 0; score 4; enter 1; score 7; score 7; enter 1; enter 0; score 2; enter 1; score 9; score 9; score 7 | MIN moves at the root"
            })
    void aTreeIsReadAsTheProgramHoldsIt(String input, String lines, String said) {
        assertThat(verdict(input, lines).isCorrect()).isTrue();
        assertThat(verdict(input, lines).inferences()).anyMatch(sentence -> sentence.contains(said));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "(enter \\d\\n)score \\S+\\n | $1 | a return has no print",
                "enter \\d\\n(score) | $1 | no enter",
                "score 0 | score None | cannot be read: score None"
            })
    void aFaultyPrintIsBadInput(String pattern, String replacement, String why) {
        String text = text(BOARD, Algorithm.MINIMAX).replaceAll(pattern, replacement);
        assertThatThrownBy(() -> verdict("O.X.X..O.", text))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(why)
                .hasMessageContaining("line ");
    }

    @Test
    void movesThatCannotBeReadLeaveOnlyTheRulesUnchecked() {
        Verdict verdict =
                verdict("O.X.X..O.", text(BOARD, Algorithm.MINIMAX).replaceAll("enter (\\d)", "enter [[C@1b$1"));
        assertThat(verdict.isCorrect()).isTrue();
        assertThat(verdict.rules()).isEmpty();
        assertThat(verdict.notes()).anyMatch(note -> note.contains("fits no numbering"));
    }

    @Test
    void aBestValueThatStartsShortOfALossIsWrong() {
        Verdict verdict = verdict(
                "[[-inf],[-inf]]",
                "enter root; enter 0; enter 0; score -inf; score -inf; enter 1; enter 0; score -inf; score -inf; score -1000");
        assertThat(verdict.line()).hasValue(10);
        assertThat(verdict.mistakes()).startsWith(Mistake.WRONG_START);
    }

    @Test
    void aValueAdjustedOnItsWayUpDrifts() {
        Verdict verdict = verdict(
                "[[[40,60],[70,50]]]",
                "enter root; enter 0; enter 0; enter 0; score 40; enter 1; score 60; score 58;"
                        + " enter 1; enter 0; score 70; enter 1; score 50; score 68; score 57; score 57");
        assertThat(verdict.mistakes()).startsWith(Mistake.DRIFTING_VALUE);
        assertThat(verdict.faults()).map(Verdict.Fault::effect).containsExactly(Effect.HARMLESS);
    }

    @Test
    void aMoveThatOnlyTiesByItsBoundIsWrong() {
        String search = "enter 0; enter 0; score 5; score 5; enter 1; enter 0; score 5; score 5; best ";
        assertThat(verdict("[[5],[5,2]]", search + 0).isCorrect()).isTrue();
        assertThat(verdict("[[5],[5,8]]", search + 1).isCorrect()).isTrue();
        assertThat(verdict("[[5],[5,2]]", search + 1).mistakes()).containsExactly(Mistake.WRONG_MOVE);
    }

    @Test
    void aTableHitMustHaveTheEarlierValue() {
        List<String> lines = new ArrayList<>();
        skipRepeats(BOARD, "root", new HashMap<>(), lines, 0);
        assertThat(verdict("O.X.X..O.", String.join("\n", lines)).details())
                .anyMatch(note -> note.contains("table hit"));
        assertThat(verdict("O.X.X..O.", String.join("\n", lines)).isCorrect()).isTrue();
        lines.clear();
        skipRepeats(BOARD, "root", new HashMap<>(), lines, 5);
        assertThat(verdict("O.X.X..O.", String.join("\n", lines)).message())
                .startsWith("Line")
                .contains("may be a table hit");
    }

    @Test
    void orderGivenBinds() {
        String backwards = "enter 1; score 2; enter 0; score 1";
        assertThat(verdict("[1,2]", backwards).isCorrect()).isTrue();
        assertThat(verdict("[1,2]", backwards, Options.NONE.with(Key.ORDER, "given"))
                        .line())
                .hasValue(1);
    }

    /** Minimax with a table, whose hits are off by an error. */
    private static double skipRepeats(
            Position node, String move, Map<Position, Double> table, List<String> lines, int error) {
        lines.add("enter " + move);
        int sign = node.turn().sign();
        double value = node.isOver() ? node.score() : table.getOrDefault(node, sign * Double.NEGATIVE_INFINITY) + error;
        if (!node.isOver() && !table.containsKey(node)) {
            for (int next : node.moves()) {
                value = sign
                        * Math.max(
                                sign * value,
                                sign * skipRepeats(node.play(next), node.moveName(next), table, lines, error));
            }
            table.put(node, value);
        }
        lines.add("score " + Scores.plain(value));
        return value;
    }
}
