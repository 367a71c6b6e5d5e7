package org.plyscope.catalog.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.plyscope.game.Scores;
import org.plyscope.input.Question;
import org.plyscope.input.Question.Answer;
import org.plyscope.input.Warning;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;

/** A text with two readings gives no result until one is chosen. */
class QuestionsTest {
    private static final String TREE = "[[6, 7], [1, 9]]";
    private static final String MAX = "max " + TREE;
    private static final String MIN = "min " + TREE;

    /** Each text, and then each answer's label with the position that it leads to. */
    static Stream<Arguments> questions() {
        String search = "def best(node, high):\n    return best(child, not high)\nquiz = " + TREE + "\n";
        List<String> turns = List.of("MAX moves", MAX, "MIN moves", MIN);
        List<String> without = List.of("Go on without it", MAX);
        return Stream.of(
                arguments("[6, 7, 1, 9]", List.of("2×2", MAX, "One node", "max [6, 7, 1, 9]")),
                arguments(
                        "1 2 3 4 5 6",
                        List.of(
                                "2×3",
                                "max [[1, 2, 3], [4, 5, 6]]",
                                "3×2",
                                "max [[1, 2], [3, 4], [5, 6]]",
                                "One node",
                                "max [1, 2, 3, 4, 5, 6]",
                                "Heaps of Nim",
                                "max 1 2 3 4 5 6")),
                arguments("[(6, 7), (1, 9)]", List.of("Tuples", "max [(6, 7), (1, 9)]", "Nodes", MAX)),
                arguments(
                        "[[6, 7], [y, 1, 9]]",
                        List.of("An unknown leaf", "max [[6, 7], [?y, 1, 9]]", "A name", "max ((6 7) (y 1 9))")),
                arguments(
                        "(r (max_a 6 7) (max_b 1 9))",
                        List.of(
                                "Go by the names",
                                "max r: max(max_a: max(6, 7), max_b: max(1, 9))",
                                "Go by the levels",
                                "max (r (max_a 6 7) (max_b 1 9))")),
                arguments(
                        "[[0, 2, 0], [0, 1, 0], [0, 0, 0]]",
                        List.of(
                                "Tic-tac-toe",
                                "max . O . . X . . . .",
                                "A tree's leaves",
                                "max [[0, 2, 0], [0, 1, 0], [0, 0, 0]]")),
                arguments(
                        "trees = [" + TREE + ", [2, 3]]",
                        List.of("Only the first tree", MAX, "One root", "max [" + TREE + ", [2, 3]]")),
                arguments(
                        "[5, [4, [6], [7]], [2, [1], [9]]]",
                        List.of(
                                "The node's own",
                                "max (=5 (=4 6 7) (=2 1 9))",
                                "A leaf",
                                "max [5, [4, [6], [7]], [2, [1], [9]]]")),
                arguments(
                        "[5, [[4, [6, 7]], [2, [1, 9]]]]",
                        List.of(
                                "The node's own",
                                "max (=5 (=4 6 7) (=2 1 9))",
                                "A leaf",
                                "max [5, [[4, [6, 7]], [2, [1, 9]]]]")),
                arguments(
                        "chance(0.33: 6, 0.33: 7.5, 0.33: 1)",
                        List.of("Yes, they are 1/3, 1/3 and 1/3", "max chance(6, 7.5, 1)")),
                arguments(
                        "[[6, 7], [1, 9007199254740993]]",
                        List.of("Round it", "max [[6, 7], [1, " + Scores.plain(0x1p53) + "]]")),
                arguments("{'seed': 7, 'leaves': [1, 2]}", List.of("It is a move", "max ((\"seed\" 7) (leaves 1 2))")),
                arguments(search + "print(best(quiz, False))", turns),
                arguments(search + "print(best(quiz, maximizing=False))", turns),
                arguments(search + "print(min_value(quiz))", turns),
                arguments(search + "print(negamax(quiz, 2, -1))", turns),
                arguments(search.replace("high)", "is_min)") + "print(best(quiz, True))", turns),
                arguments(search + "first = 'min'", turns),
                arguments("{'maximizing': False, 'tree': " + TREE + "}", turns),
                arguments("The minimizer has the top node\n" + TREE, turns),
                arguments("The root is not MAX.\n" + TREE, turns),
                arguments("# MIN goes first\n" + TREE, turns),
                arguments(TREE + "  // the root is a minimizer", turns),
                arguments(
                        "X | . | .\n. | O | .\n. | . | .\nNow it is up to O",
                        List.of("X moves", "max X . . . O . . . .", "O moves", "max X . . . O . . . .")),
                arguments(search + "odds = [0.25, 0.75]", without),
                arguments(search + "bonus = [1, 0, 2, 0]", without),
                arguments(TREE + ". Take the last leaf to be 4.", without),
                arguments("{'children': [{'odds': 0.2, 'children': [6, 7]}, [1, 9]]}", without),
                arguments("{'children': [[6, 7], {'children': [1, {'value': 9, 'next': [3, 4]}]}]}", without),
                arguments(
                        "{'depth': 1, 'tree': ((=3 6 7) (=4 1 9))}",
                        List.of("To depth 1", "max ((=3 6 7) (=4 1 9))", "To its leaves", "max ((=3 6 7) (=4 1 9))")));
    }

    @ParameterizedTest
    @MethodSource("questions")
    void oneAnswerSettlesItAndIsSaved(String text, List<String> expected) {
        Question question = catchThrowableOfType(Question.class, () -> Texts.read(text));
        assertThat(question).isNotNull();
        assertThat(question.asked()).doesNotContain("--");

        List<String> found = new ArrayList<>();
        for (Answer answer : question.answers()) {
            Lesson lesson = LessonReader.read(text, answer);
            found.addAll(List.of(answer.label(), written(lesson)));
            assertThat(question).hasMessageContaining(answer.advice());

            Lesson saved = Texts.read(LessonWriter.write(lesson));
            assertThat(saved.hasPositionOf(lesson)).isTrue();
            assertThat(saved.plans()).isEqualTo(lesson.plans());
            assertThat(saved.warnings()).isEmpty();
        }
        assertThat(found).isEqualTo(expected);
    }

    @Test
    void sixteenLeavesAreOfferedTheirShapes() {
        Question question = catchThrowableOfType(Question.class, () -> Texts.read("[" + "3, ".repeat(16) + "]"));

        assertThat(question.answers()).extracting(Answer::label).containsExactly("2×2×2×2", "4×4", "One node");
        assertThat(question).hasMessageContaining("4×4: add --branching 4.");
    }

    @Test
    void aFileOfAReleaseOpensAsItDidAndOneWrittenByHandAsks() {
        String graph = "digraph { z [label=9]; r -> {y z}; y [label=2] }";
        String moves = "{'children': [{'move': 'up', 'value': 2}, {'action': 'down', 'value': 9}]}";

        assertThat(written(Texts.read("format: 1\n[6, 7, 1, 9]"))).isEqualTo("max [6, 7, 1, 9]");
        assertThat(written(Texts.read("format: 3\n" + graph))).isEqualTo("max (r (y 2))");
        assertThat(written(Texts.read(graph))).isEqualTo("max (r (y 2) (z 9))");
        assertThat(written(Texts.read("format: 3\n" + moves))).isEqualTo("max [2, 9]");
        assertThat(written(Texts.read(moves))).isEqualTo("max ((up 2) (down 9))");
        assertThatThrownBy(() -> Texts.read("format: 4\nleaves = [6, 7, 1, 9]")).isInstanceOf(Question.class);
    }

    static Stream<Arguments> oneReading() {
        return Stream.of(
                arguments("The root is a MIN node.\n" + TREE, MIN),
                arguments("MIN starts.\n" + TREE, MIN),
                arguments("The\u00a0root\u00a0is\u00a0MIN\n" + TREE, MIN),
                arguments(TREE + "\nMIN moves first.", MIN),
                arguments("Search the tree " + TREE + " from left to right.", MAX),
                arguments("Sheet 2\nWhat is the value of [[6, 7],\n [1, 9]]? The root is MIN.", MIN),
                arguments("A min-max tree\n" + TREE + ".", MAX),
                arguments("MAX wants a high score\n" + TREE, MAX),
                arguments("import math\nquiz = " + TREE + "\nprint(best(quiz, True, verbose=False))", MAX),
                arguments("# min-max starts with max\n" + TREE, MAX),
                arguments("[6, 7, 1, 9, 2]", "max [6, 7, 1, 9, 2]"),
                arguments("[6, [7, 1]]", "max [6, [7, 1]]"),
                arguments("r\n  a: u=6, v=7\n  b: P=1, Q=9", "max (r (a (u 6) (v 7)) (b (P 1) (Q 9)))"),
                arguments("r\n  V\n    O: 6\n    P: 7\n  b v=1", "max (r (V (O 6) (P 7)) (b 1))"),
                arguments("%% one\n%% two\nflowchart\nr --> a[6] & b[7]", "max (r (a 6) (b 7))"),
                arguments("%% one\n%% two\ngraph\nr --> a[6] & b[7]", "max (r (a 6) (b 7))"),
                arguments("digraph { r -> {a b}; a -> {6 7}; b -> {7 9} }", "max (r (a 6 7) (b 7 9))"),
                arguments(
                        "{'children': [{'value': 6, 'tags': ['good']}, {'value': 7, 'state': [0, 1]}]}", "max [6, 7]"));
    }

    @ParameterizedTest
    @MethodSource("oneReading")
    void aTextWithOneReadingIsNotAskedAbout(String text, String position) {
        assertThat(written(Texts.read(text))).isEqualTo(position);
    }

    @Test
    void aMoveBesideANameIsToldOf() {
        assertThat(Texts.read("{'children': [{'name': 'B', 'move': 4, 'value': 2}, 9]}")
                        .warnings())
                .extracting(Warning::sentence)
                .containsExactly("The position was read without \"move: 4\".");
    }

    static Stream<Arguments> refusals() {
        return Stream.of(
                arguments(
                        "[[6, 7], [1, 9, [2, 3]]",
                        "a closing one may be missing before this place (line 1, column 17)"),
                arguments("[[[6, 7], [1, 9], [[2, 3], [4, 5]]]", "(line 1, column 19)"),
                arguments("(r (a 6 7 (b 1 9))", "(line 1, column 11)"),
                arguments(
                        "[[6, 7], 1, 9], [2, 3]]",
                        "an opening one may be missing before this place (line 1, column 10)"),
                arguments(
                        "import random\nscores = random.sample(range(2, 90), 8)", "none of its variables holds a tree"),
                arguments("scores = range(2, 90)", "none of its variables holds a tree"),
                arguments("2 2\n6 7 1 9", "first line may give the shape"),
                arguments("Start(Board('X...O...X'))", "give the board alone"),
                arguments("graph TD\nr --> a[6] & b[cut off]", "write ?"),
                arguments("chance(p1: 6, p2: 7)", "p1 stands where a probability is due"),
                arguments("format: 2\nexplore: 2\n" + TREE, "explore is a key only from format 3 on"),
                arguments("0 0 0 0\n0 0 0 0\n1 1 0 0\n1 1 0 0", "--game connect4"));
    }

    @ParameterizedTest
    @MethodSource("refusals")
    void aRefusalNamesTheCauseAndThePlace(String text, String message) {
        assertThatThrownBy(() -> Texts.read(text))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message)
                .hasMessageNotContaining("nim");
    }

    private static String written(Lesson lesson) {
        return Words.id(lesson.position().turn()) + " "
                + LessonWriter.position(lesson.position()).replaceAll("\\s+", " ");
    }
}
