package org.plyscope.catalog.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.game.TicTacToe;
import org.plyscope.game.TreePosition;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.input.Warning;
import org.plyscope.input.tree.TreeWalks;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Conventions;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.InputException;
import org.plyscope.tree.SearchTree;

class NotationsTest {
    private static final Options CONNECT_FOUR = Options.NONE.set(Key.GAME, "connect4");
    private static final String TEST = """
class: "GraphGameTreeTest"
alg: "AlphaBetaAgent"
depth: "1"
num_agents: "3"
start_state: "top"
win_states: "w"
lose_states: ""
successors: \"""
top North p
top South q
p Stay r
q Stay s
r Stay t
s Stay u
t Stay w
u Stay w
\"""
evaluation: \"""
t 4.0
u 6.0
w 0.0
\"""
""";

    private static Lesson read(String text) {
        return LessonReader.read(text, Options.NONE);
    }

    /** The tree without its names. */
    private static String shape(Position position) {
        TreePosition tree = (TreePosition) position;
        return LessonWriter.position(
                new TreePosition(TreeWalks.upwards(tree.node(), (old, made) -> made.withName(null)), tree.turn()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Top\n\tWest\n\t\t6\n\t\t7\n\tEast\n\t\t-2\n\t\t4",
                "The tree for today:\n  * Top\n    * West: 6, 7\n    * East: u=-2, v=4",
                "A\n|-- B\n|   |-- 6\n|   `-- 7\n`-- C\n    |-- -2\n    `-- 4",
                "Root (MAX)\n├── Node 1 (MIN) α=3\n│   ├── Leaf: 6\n│   └── Leaf: 7\n│\n└── Node 2 (MIN)\n    ├── Leaf 3: −2\n    └── Leaf 4 (4) ← pruned",
                "MAX: A\n  MIN: B -> [6, 7] -> 6\n  MIN: C\n    -2 4",
                "1. A\n   1. B: 6 7\n   2. C: -2 4",
                "A:\n  B:\n    - 6\n    - 7\n  C:\n    - -2\n    - 4",
                "```mermaid\ngraph TD;\n A((\"MAX<br>β=5\")) --> B[/MIN\\] & C\n B --- D[6]; B --> E[\"7\"]\n C -- go --> F(-2)\n C -.->|stay| G{{4}}\n style A fill:#f9f\n```",
                "graph { a -- {b c}; b -- 6; b -- 7; c -- -2; c -- 4; key -- legend [style=invis] }",
                "{\"name\": \"Quiz\", \"tree\": [[6, 7], [-2, 4]], \"expected\": {\"value\": 6}}",
                "[{'id': 0, 'children': [1, 2]}, {'id': 1, 'children': [3, 4]}, {'id': 2, 'children': [5, 6]}, {'id': 3, 'value': 6}, {'id': 4, 'value': 7}, {'id': 5, 'value': -2}, {'id': 6, 'value': 4}]",
                "[{id: 'a'}, {id: 'b', parent: 'a'}, {id: 'c', parent: 'a'}, {id: 'd', parent: 'b', value: 6}, {id: 'e', parent: 'b', value: 7}, {id: 'f', parent: 'c', value: -2}, {id: 'g', parent: 'c', value: 4}]",
                "{values: {d: 6, e: 7, f: -2, g: 4}, edges: [{from: 'a', to: 'b'}, ['a', 'c'], ['b', 'd'], ['b', 'e'], ['c', 'f'], ['c', 'g']]}",
                "{'size': 3, 'root': 0, 'nodes': [{'id': 0, 'children': [1, 2]}, {'id': 1, 'children': [3, 4]}, {'id': 2, 'children': [5, 6]}, {'id': 3, 'value': 6}, {'id': 4, 'value': 7}, {'id': 5, 'value': -2}, {'id': 6, 'value': 4}]}",
                "below = {0: [1, 2], 1: [3, 4], 2: [5, 6]}\nworth = {3: 6, 4: 7, 5: -2, 6: 4}",
                "go = dict(A=dict(up='B', down='C'), B=dict(i='d', j='e'), C=dict(i='f', j='g'))\npay = dict(d=6, e=7, f=-2, g=4)",
                "Node('A', [Node('B', [Node(6), Node(7)]), Node('C', children=[Node('F', value=-2), Node(4)])])",
                "{'value': None, 'left': {'left': {'value': 6}, 'right': {'value': 7}}, 'right': {'left': -2, 'right': 4}}",
                "quiz = [[6, 7], [-2, 4]]\nprint(solve(quiz))",
                "public class Quiz {\n  int[][] t = new int[][] {{6, 7}, {-2, 4}};\n  String s = \"it's [[1, 2], [3, 4]]\" + f(t, 0);\n}",
                "def f(n):\n  return max(n, g(n))\npay = {'d': 6, 'e': 7, 'f': -2, 'g': 4}\nkids = {'a': ['b', 'c'], 'b': ['d', 'e'], 'c': ['f', 'g']}",
                "(define (f x) x)\n(define quiz '((6 7) (-2 4)))"
            })
    void treesAsCoursesWriteThem(String text) {
        Lesson lesson = read(text);
        assertThat(shape(lesson.position())).isEqualTo("[[6, 7], [-2, 4]]");
        assertThat(lesson.position().turn()).isEqualTo(Player.MAX);
        assertThat(lesson.warnings()).isEmpty();
        assertThat(read(text.replace("\n", "\r\n") + "\r\n").understood()).isEqualTo(lesson.understood());
    }

    @Test
    void kindsAndProbabilitiesAreKept() {
        assertThat(shape(
                        read("A (min)\n  chance\n    25%: 8\n    0.75: -4\n  6").position()))
                .isEqualTo(shape(read("min(chance(0.25: 8, 0.75: -4), 6)").position()));
        assertThat(shape(
                        read("digraph { a [shape=invtriangle]; a -> b; a -> 6; b -> 8 [label=\"1/4\"]; b -> -4 [label=0.75] }")
                                .position()))
                .isEqualTo(shape(read("min(chance(0.25: 8, 0.75: -4), 6)").position()));
        assertThat(read("{\"isMax\": false, \"children\": [3, 5]}").position().turn())
                .isEqualTo(Player.MIN);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "|| O ||   ||   ||\n||   || X ||   ||\n||   || X ||   ||",
                "    0   1   2\n  +---+---+---+\n0 | O |   |   |\n  +---+---+---+\n1 |   | X |   |\n  +---+---+---+\n2 |   | X |   |\n  +---+---+---+",
                "  A   B   C\n1 O |   |  \n ---+---+---\n2   | X |  \n ---+---+---\n3   | X |  ",
                "Sheet one,,,\nO,,,\n,X,,\n,X,,\n,,,",
                "array([[-1.,  0.,  0.],\n       [ 0.,  1.,  0.],\n       [ 0.,  1.,  0.]])",
                "def f(b): pass\nwins = [[0, 1, 2], [3, 4, 5], [6, 7, 8]]\nboard = [['O', '_', '_'], ['_', 'X', '_'], ['_', 'X', '_']]"
            })
    void boardsAsProgramsPrintThem(String text) {
        assertThat(LessonReader.read(text, Options.NONE.set(Key.GAME, "tictactoe"))
                        .position())
                .isEqualTo(TicTacToe.of("O...X..X."));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "| | | | | |\n| | | | | |\n| |O| | | |\n|X|X| | |O|",
                "   0 1 2 3 4\n  | | | | | |\n  | | | | | |\n  | |O| | | |\n  |X|X| | |O|\n  -----------",
                "\t\t\t\t\n\t\t\t\t\n\tO\t\t\t\nX\tX\t\t\tO\n",
                "[[0. 0. 0. 0. 0.]\n [0. 0. 0. 0. 0.]\n [0. 2. 0. 0. 0.]\n [1. 1. 0. 0. 2.]]"
            })
    void aGridKeepsItsSize(String text) {
        Lesson lesson = LessonReader.read(text, CONNECT_FOUR);
        assertThat(lesson.position())
                .isEqualTo(LessonReader.read(".....\n.....\n.O...\nXX..O", CONNECT_FOUR)
                        .position());
        assertThat(read(LessonWriter.write(lesson)).position()).isEqualTo(lesson.position());
    }

    @Test
    void aWideRowOfDashesIsNoRule() {
        assertThat(LessonReader.read("- - - - - - - -\n".repeat(3) + "X - - - - - - O", CONNECT_FOUR)
                        .understood())
                .contains("8×4");
    }

    @Test
    void aSolversScoreIsNoMove() {
        Lesson lesson = LessonReader.read("441177226 2", CONNECT_FOUR);
        assertThat(lesson.warnings())
                .singleElement()
                .extracting(Warning::sentence)
                .asString()
                .contains("score");
        assertThat(lesson.position())
                .isEqualTo(LessonReader.read("441177226", CONNECT_FOUR).position());
        assertThatThrownBy(() -> LessonReader.read("4453 1", CONNECT_FOUR))
                .hasMessageContaining("score, or more moves?");
    }

    @Test
    void aBerkeleyTestSetsItsSearchAndNamesItsActions() {
        Lesson lesson = read(TEST);
        SearchTree search = SearchTree.record(lesson.position(), lesson.search());
        assertThat(lesson.search().conventions().cut()).isEqualTo(Conventions.Cut.GT);
        assertThat(lesson.search().depth()).isEqualTo(3);
        assertThat(search.result(search.root()).number()).isEqualTo(6);
        assertThat(lesson.position().moveName(1)).isEqualTo("South");
        assertThat(lesson.position().play(1).toString()).isEqualTo("q");
        assertThat(lesson.position().play(1).play(0).turn()).isEqualTo(Player.MIN);
    }

    @Test
    void anotherSearchOfABerkeleyTestIsSavedAsItIs() {
        for (Algorithm algorithm : List.of(Algorithm.MINIMAX, Algorithm.ALPHABETA)) {
            Lesson lesson =
                    read(TEST).withSearch(SearchPlan.of(algorithm)).comparedWith(SearchPlan.of(Algorithm.ALPHABETA));
            assertThat(read(LessonWriter.write(lesson)).plans()).isEqualTo(lesson.plans());
        }
    }

    static Stream<Arguments> refusals() {
        return Stream.of(
                Arguments.of("move(a, b).\nscore(b, 3).", "Prolog, which is not read; write the tree as [["),
                Arguments.of("   A\n  / \\\n 3   4", "a drawing of a tree, which is not read"),
                Arguments.of("<node><leaf>3</leaf></node>", "XML"),
                Arguments.of("name: A\nchildren:\n  - value: 3", "YAML"),
                Arguments.of(
                        "import re\nold = [[1, 2], [3, 4]]\n\nnew = [[5, 6], [7, 8]]",
                        "old in line 2 and new in line 4"),
                Arguments.of("import re\nroot = Node()\nroot.add(3)", "It is never run"),
                Arguments.of(
                        "import re\nmy_tree = [[1, 2], [3, []]]\nprint(my_tree)",
                        "is empty: it has no value and no children (line 2, column 24)"),
                Arguments.of("A\n    B: 1 2\n  C: 3 4", "parent is unclear (line 3, column 3)"),
                Arguments.of("A\n  B\n  C: 3", "not known, write ? (line 2, column 3)"),
                Arguments.of("title: T\ndigraph {\n a -> [ }", "(line 3, column 7)"),
                Arguments.of("digraph " + "{".repeat(5_000) + "}".repeat(5_000), "may nest 8 deep"),
                Arguments.of("graph TD\nr --> a --> b --> a", "a is its own descendant"),
                Arguments.of(TEST.replace("q Stay s", "q s"), "state action next (line 12, column 1)"));
    }

    @ParameterizedTest
    @MethodSource("refusals")
    void theRestIsRefusedWithItsCause(String text, String message) {
        assertThatThrownBy(() -> read(text)).isInstanceOf(InputException.class).hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"children", "kids", "successors", "moves"})
    void aKeyOfANodeMeansTheSameUnderEveryKeyForChildren(String children) {
        for (String value : List.of("value", "score", "utility", "val", "payoff", "eval")) {
            String text = "{'name': 'A', 'CHILDREN': [{'name': 'B', 'VALUE': 4}, {'VALUE': 9}]}"
                    .replace("CHILDREN", children)
                    .replace("VALUE", value);
            assertThat(LessonWriter.position(
                            LessonReader.read(text, Options.NONE).position()))
                    .as(text)
                    .isEqualTo("(A (B 4) 9)");
        }
    }
}
