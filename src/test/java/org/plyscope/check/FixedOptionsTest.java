package org.plyscope.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.game.Interval;
import org.plyscope.game.Position;
import org.plyscope.game.TicTacToe;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.Order;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;
import org.plyscope.teach.exercise.Exercise;
import org.plyscope.teach.exercise.ExerciseGenerator;
import org.plyscope.teach.mistake.Mistake;
import org.plyscope.tree.SearchTree;

/** A program is held to the order, the range and the window that the options give. */
class FixedOptionsTest {
    private static final Position TREE = Traces.typed("[[5,11,7],[1,6,9],[13,8,4]]");
    private static final SearchPlan ALPHABETA = SearchPlan.of(Algorithm.ALPHABETA);
    private static final Options REVERSE = Options.NONE.set(Key.ORDER, Order.REVERSE);

    @ParameterizedTest
    @MethodSource("org.plyscope.check.CorrectProgramsTest#plans")
    void theLibrarysSearchPassesAndReplaysAsRecorded(SearchPlan usual) {
        Random random = new Random(usual.toString().hashCode());
        for (int seed = 0; seed < 24; seed++) {
            boolean isBoard = seed % 4 == 0;
            Position root = isBoard ? Traces.board(seed) : Traces.tree(seed);
            SearchPlan plan = usual.withOrder(random.nextBoolean() ? Order.REVERSE : Order.GIVEN);
            if (random.nextBoolean()) {
                int slack = random.nextInt(2);
                plan = plan.withRange(isBoard ? new Interval(-1 - slack, 1) : new Interval(-9 - slack, 20));
            }
            if (plan.algorithm().has(Trait.WINDOW) && random.nextInt(4) > 0) {
                double low = isBoard ? -random.nextInt(2) : random.nextInt(16) - 4;
                plan = plan.withWindow(new Interval(
                        random.nextInt(4) == 0 ? Double.NEGATIVE_INFINITY : low,
                        random.nextInt(4) == 0 ? Double.POSITIVE_INFINITY : low + 1 + random.nextInt(6)));
            }
            String text = Traces.of(root, plan).replace("inf", random.nextBoolean() ? "inf" : "99");
            if (random.nextBoolean()) {
                text = text.substring(text.indexOf('\n') + 1, text.lastIndexOf("score"));
            }
            Check check = Traces.check(root, text, Options.NONE.missingFor(plan).set(Key.ORDER, plan.order()));
            assertThat(check.verdict().isCorrect())
                    .as("%s on %s: %s%n%s", plan, root, check.verdict(), text)
                    .isTrue();
            assertSameSteps(check.replay(new Budget()).traced(), SearchTree.record(root, plan));
        }
    }

    @Test
    void aNarrowWindowIsAMistakeUnlessItIsGiven() {
        String text = Traces.of(TREE, ALPHABETA.withWindow(new Interval(6, 10)));
        Verdict untold = verdict(text, Options.NONE);
        assertThat(untold.mistakes()).containsExactly(Mistake.NARROW_WINDOW);
        assertThat(untold.message()).endsWith("say so with --window.");
        assertThat(verdict(text, window("6,10")).isCorrect()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"window: 6,10", "range: 1,13"})
    void aProgramMayFollowAFilesWindowButNeedNot(String key) {
        Lesson lesson = LessonReader.read(key + "\n\n[[5,11,7],[1,6,9],[13,8,4]]", Options.NONE);
        for (SearchPlan plan : List.of(lesson.search(), ALPHABETA)) {
            Verdict verdict =
                    Traces.check(lesson, Traces.of(TREE, plan), Options.NONE).verdict();
            assertThat(verdict.isCorrect()).as("%s: %s", plan, verdict).isTrue();
        }
        String slip = Traces.of(TREE, lesson.search()).replace("score 5", "score 4");
        assertThat(Traces.check(lesson, slip, Options.NONE).verdict().mistakes())
                .startsWith(Mistake.WRONG_SCORE);
    }

    @Test
    void theRootMustStartWithWhatIsGiven() {
        String text = Traces.of(TREE, ALPHABETA);
        assertThat(verdict(text, window("6,10")).message())
                .isEqualTo(
                        "Line 1: the root is entered with (−∞, +∞), but (6, 10) is due. That is the window that was set.");
        assertThat(verdict(text, Options.NONE.with(Key.RANGE, "0,15")).message())
                .isEqualTo(
                        "Line 1: the root is entered with (−∞, +∞), but (0, 15) is due. That is the range that was set.");
        assertThat(verdict(Traces.of(TREE, ALPHABETA.withWindow(new Interval(6, 10))), window("6,inf"))
                        .message())
                .isEqualTo(
                        "Line 1: the root is entered with (6, 10), but (6, +∞) is due. That is the window that was set.");
    }

    @Test
    void aSearchThatIgnoresTheWindowMissesItsCutoff() {
        Verdict verdict = verdict(
                Traces.of(TREE, SearchPlan.of(Algorithm.MINIMAX)).replaceAll("(?m)^(enter \\S+).*", "$1"),
                window("6,10"));
        assertThat(verdict.mistakes()).contains(Mistake.MISSED_CUTOFF);
        assertThat(verdict.line()).hasValue(6);
    }

    @Test
    void noMoveIsWrongWhereAllFallShortOfTheWindow() {
        String low = Traces.of(TREE, ALPHABETA.withWindow(new Interval(14, 20)));
        assertThat(verdict(low + "best 1\n", window("14,20")).isCorrect()).isTrue();
        String inside = Traces.of(TREE, ALPHABETA.withWindow(new Interval(2, 20)));
        assertThat(verdict(inside + "best 1\n", window("2,20")).mistakes()).containsExactly(Mistake.WRONG_MOVE);
    }

    @Test
    void theRightSearchBesideAWrongOrderKeepsTheOrderThatIsDue() {
        for (Order due : List.of(Order.GIVEN, Order.REVERSE)) {
            Order other = due.equals(Order.GIVEN) ? Order.REVERSE : Order.GIVEN;
            Check check =
                    Traces.check(TREE, Traces.of(TREE, ALPHABETA.withOrder(other)), Options.NONE.set(Key.ORDER, due));
            assertThat(check.verdict().message())
                    .startsWith("Line 2: the root tries move")
                    .contains("too soon for --order " + due);
            assertSameSteps(check.replay(new Budget()).right(), SearchTree.record(TREE, ALPHABETA.withOrder(due)));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"$1", "node$1"})
    void aProgramMayCountAlongItsReversedList(String name) {
        Position mirrored = Traces.typed("[[4,8,13],[9,6,1],[7,11,5]]");
        String text = Traces.of(mirrored, ALPHABETA).replaceAll("(?<=enter )(\\d)", name);
        Verdict verdict = verdict(text, REVERSE);
        assertThat(verdict.isCorrect()).as("%s", verdict).isTrue();
        assertThat(String.join(" ", verdict.inferences())).containsAnyOf("reversed list", "right to left");
    }

    @Test
    void soMayOneOnABoard() {
        TicTacToe board = TicTacToe.of("XO..X.O..");
        String text = Reprints.of(
                Traces.of(board, ALPHABETA.withOrder(Order.REVERSE)).lines().toList(),
                board,
                (cell, after) ->
                        "" + after.substring(cell).replaceAll("[XO]", "").length(),
                false);
        Verdict verdict = Traces.check(board, text, REVERSE).verdict();
        assertThat(verdict.isCorrect()).as("%s", verdict).isTrue();
    }

    @Test
    void aCodeBindsItsOrder() {
        String code = "5/easy/reverse";
        Lesson lesson = ExerciseGenerator.generate(Exercise.parse(code));
        Options fixed = Check.fixedBy(Options.NONE, code, lesson);
        assertThat(Traces.check(lesson, Traces.of(lesson.position(), lesson.search()), fixed)
                        .verdict()
                        .isCorrect())
                .isTrue();
        assertThat(Traces.check(lesson, Traces.of(lesson.position(), ALPHABETA), fixed)
                        .verdict()
                        .message())
                .contains("too soon for --order reverse");
    }

    private static Options window(String ends) {
        return Options.NONE.with(Key.WINDOW, ends);
    }

    private static Verdict verdict(String text, Options fixed) {
        return Traces.check(TREE, text, fixed).verdict();
    }

    private static void assertSameSteps(SearchTree actual, SearchTree expected) {
        assertThat(actual.steps()).isEqualTo(expected.steps());
        for (int step = 1; step <= expected.steps(); step++) {
            assertThat(Traces.describe(actual, step)).isEqualTo(Traces.describe(expected, step));
        }
        for (int visit = 0; visit < expected.nodes(); visit++) {
            assertThat(actual.skippedMoves(visit)).isEqualTo(expected.skippedMoves(visit));
        }
    }
}
