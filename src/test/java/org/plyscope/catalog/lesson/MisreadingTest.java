package org.plyscope.catalog.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.InputStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyscope.game.Player;
import org.plyscope.game.TicTacToe;
import org.plyscope.input.Options;
import org.plyscope.input.tree.TreeWalks;
import org.plyscope.io.Inputs;
import org.plyscope.io.TextInput;
import org.plyscope.text.InputException;

/** Texts of which a reader could understand a part, and take that for the whole. */
class MisreadingTest {
    private static final String CHART = "graph TD\nr --> a & b\na --> c[6] & d[7]\nb --> e[-2] & f[4]\n";
    private static final String GRAPH = "digraph { r -> {a b}; a -> {6 7}; b -> {e 4}; e [label=\"-2\"] }";

    private static String written(String text) {
        Lesson lesson = Texts.read(text);
        return Texts.shape(TreeWalks.upwards(Texts.tree(lesson), (old, made) -> made.withName(null)))
                + lesson.warnings();
    }

    static Stream<String> oneTree() {
        return Stream.of(
                CHART.replace("r --> a & b", "r--up-->a\nr==down==>b"),
                CHART.replace("r --> a & b", "r-.up.->a\nr-- down-->b"),
                CHART.replace("[-2]", "[\"#8722;2\"]"),
                CHART.replace("[-2]", "[\"#minus;2\"]"),
                "---\ntitle: Week 2\nconfig:\n  theme: dark\n---\n%% one\n%% two\n" + CHART + "class a,b shaded",
                GRAPH.replace("-2", "&ndash;2"),
                GRAPH.replace("\"-2\"", "<&#45;<b>2</b>>"),
                "/** Week 2 **/\n" + GRAPH + " // the end",
                "np.array([[6, 7], [-2, 4]], dtype=int)",
                "Vertex(children=[Vertex(children=[6, 7]), Vertex(children=[-2, 4])])",
                Texts.notebook("import math\n", "quiz = [[6, 7],\n        [-2, 4]]\n", "solve(quiz)"));
    }

    @ParameterizedTest
    @MethodSource("oneTree")
    void aTreeIsReadWhole(String text) {
        assertThat(written(text)).isEqualTo(written("[[6, 7], [-2, 4]]"));
    }

    @Test
    void aClassOfMermaidSaysWhoMoves() {
        assertThat(Texts.read(CHART + "class r minNode").position().turn()).isEqualTo(Player.MIN);
    }

    @Test
    void twoDictionariesAreFoundAmongOthers() {
        Lesson lesson = Texts.read("""
                import sys
                towns = {'u': ['v', 'w'], 'v': ['u'], 'w': []}
                below = {'r': ['a', 'b'], 'a': ['c', 'd'], 'b': ['e', 'f']}
                worth = {'c': 6, 'd': 7, 'e': -2, 'f': 4}
                """);
        assertThat(Texts.shape(Texts.tree(lesson))).isEqualTo("r{a{c=6 d=7} b{e=-2 f=4}}");
        assertThat(lesson.warnings()).singleElement().asString().contains("without \"u\"");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "from game import *\nb = [[O, EMPTY, EMPTY], [EMPTY, X, EMPTY], [EMPTY, X, EMPTY]]\nprint(best(b))",
                "X = 'X'\nO = 'O'\nE = None\nnow = [O, E, E, E, X, E, E, X, E]",
                "[Cell.O, Cell.E, Cell.E, Cell.E, Cell.X, Cell.E, Cell.E, Cell.X, Cell.E]",
                "grid = numpy.array([\n ['O', '', ''],\n ['', 'X', ''],\n ['', 'X', ''],\n], dtype=str)",
                "def test():\n    to_win: list[str] = [O, E, E, E, X, E, E, X, E]",
                "now: list[str] = ['O', '', '', '', 'X', '', '', 'X', '']",
                "[[O, , ],\n [ , X, ],\n [ , X, ]]",
                "sep=;\nO;;\n;X;\n;X;",
                "sep=,\nWeek 2,,,\n,,,\nO,,,\n,X,,\n,X,,\n,,,"
            })
    void aBoardIsReadWhole(String text) {
        Lesson lesson = Texts.read(text);
        assertThat(lesson.position()).isEqualTo(TicTacToe.of("O...X..X."));
        assertThat(lesson.warnings()).isEmpty();
    }

    @Test
    void whatAProgramDoesWithItsTreeIsNoPartOfIt() {
        String tree = "quiz = [[6, 7], [-2, 4]]\n";
        assertThat(written(tree + "size = math.log(len(quiz), 2)")).isEqualTo(written(tree));
        assertThat(written(tree + "stack = [quiz]\nprint(best(quiz, 2))")).isEqualTo(written(tree));
        assertThatThrownBy(() -> written("low = Cell(6, [7, 1])\ntop = Fork(low, 4)"))
                .hasMessageContaining("Fork(low, 4)");
        assertThat(written("tree = Node([Node(6), Node(7)])\ndepth = 1")).contains("=6 =7", "depth = 1");
        assertThatThrownBy(() -> written(tree + "is_max = False\nprint(best(quiz))"))
                .hasMessageContainingAll("is_max = False", "--turn min");
    }

    @Test
    void aTypedTreeMayHaveDotsAndCalls() {
        assertThat(Texts.tree(Texts.read("r: r.low r.high\nr.low = 3\nr.high = 5"))
                        .leaves())
                .isEqualTo(2);
        assertThat(Texts.tree(Texts.read("u = Leaf(3)\nv = Leaf(5)\nr = Node(u, v)"))
                        .leaves())
                .isEqualTo(2);
    }

    @Test
    void questionMarksAloneAreUnknownLeaves() {
        assertThat(Texts.tree(Texts.read("[[?, ?, ?], [?, ?, ?], [?, ?, ?]]")).leaves())
                .isEqualTo(9);
    }

    /** Release 1.1 read each of these, under the key line that follows it. */
    static Stream<Arguments> doubtful() {
        String steps = "check --run FILE --show";
        return Stream.of(
                arguments("root = Tip(1)\nroot.left = Tip(5)\nroot.right = Tip(8)", "turn: max", steps),
                arguments("u = Node(value=5)\nv = Node(value=8)\nw = Node(children=[u, v])", "turn: max", steps),
                arguments("u = Node(5)\nv = Node(8)\nw = Node(0, u, v)", "turn: max", steps),
                arguments("print(1)\nlow = [[5, 8], [1, 9]]\nwhole = [low, 3]", "turn: max", steps),
                arguments("print(1)\nt.children = [[5, 8], [1, 9]]", "turn: max", steps),
                arguments(
                        "import re\nb = ['', '', '', '', '', '', '', '', '']\nb[4] = 'X'",
                        "turn: x",
                        "b is changed here"),
                arguments(
                        "import re\nnew = [O, E, E, E, X, E, E, E, E]\nold = 'XOXOXOOXO'",
                        "game: tictactoe",
                        "holds 2 positions"),
                arguments("chance(q: 5, 1-q: 8)", "turn: max", "q stands where a probability is due"),
                arguments(
                        "graph TD\nr -->|p| a[5]\nr -->|1-p| b[8]", "turn: max", "p stands where a probability is due"),
                arguments(GRAPH.replace("-2", "&dash;2"), "turn: max", "&dash; in a label of e"),
                arguments(GRAPH.replace("-2", "&le; 2"), "turn: max", "e has no value"),
                arguments("Node('r', [Node(5, low, high), Node(8)])", "turn: max", "unclear what high says"),
                arguments("{'children': [5, 8], 'kids': [1, 9]}", "turn: max", "second list of children"),
                arguments(",,\nO,X,\n,X,\n,,", "turn: o", "may belong to the board"));
    }

    @ParameterizedTest
    @MethodSource("doubtful")
    void aDoubtRefusesATextButOnlyWarnsOfASavedFile(String text, String key, String cause) {
        assertThatThrownBy(() -> Texts.read(text))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);

        Lesson saved = Texts.read("format: 2\n" + key + "\n\n" + text);
        assertThat(saved.warnings().get(0).sentence()).contains(cause);
        assertThat(LessonWriter.write(saved)).contains(text);
        assertThat(saved.game().isSame(LessonReader.position(saved.text(), saved.position()), saved.position()))
                .isTrue();
    }

    @Test
    void aSavedTurnWinsOverAClassOfMermaid() {
        Lesson saved = Texts.read("format: 2\nturn: max\n" + CHART + "class r min");
        assertThat(saved.position().turn()).isEqualTo(Player.MAX);
        assertThat(saved.warnings().toString()).contains("class r min");
    }

    static Stream<Arguments> refusals() {
        return Stream.of(
                arguments("r = Spot('r')\nu = Spot('u', 5)\nr.add_child(u)", "step by step"),
                arguments("Node r = new Node();\nr.children.add(new Node(5));", "step by step"),
                arguments(
                        "let board = [\n" + "[null, null, null, null],\n".repeat(3) + "['X', 'O', null, null]];",
                        "--game connect4"),
                arguments(
                        "import re\nsizes = [1, 2, 3, 4]\nu = Tip(5)\nv = Tip(8)\nw = Tip(1)\nprint(u)",
                        "step by step"),
                arguments("print(1)\nt = [{'children': [5, 8], 'kids': [1, 9]}, 3]", "(line 2, column 19)"),
                arguments("digraph { r -> {5, 8} }", "may be valid Graphviz"),
                arguments("00000\n00000\n02000\n01100", "--game connect4"),
                arguments(Texts.notebook("print(1)"), "code cells of this notebook"));
    }

    @ParameterizedTest
    @MethodSource("refusals")
    void aRefusalNamesTheCause(String text, String cause) {
        assertThatThrownBy(() -> Texts.read(text))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aFilePastTheLimitIsRefusedBeforeItIsRead() {
        TextInput unreadable = new TextInput(InputStream.nullInputStream(), null, LessonReader.MAX_SIZE + 1);
        assertThatThrownBy(() -> Inputs.load("-", Options.NONE, unreadable)).hasMessage(LessonReader.TOO_LARGE);
    }
}
