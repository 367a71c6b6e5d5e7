package org.plyscope.catalog.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyscope.game.Player;
import org.plyscope.text.InputException;

class TreeReaderTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]",
                "tree = [[3,12,8],\n        [2,4,6],\n        [14,5,2],]  # exercise 2",
                "{{3,12,8},{2,4,6},{14,5,2}};",
                "static int[][] tree = new int[][] {{3,12,8}, /* C */ {2,4,6}, {14,5,2}}; // done",
                "’((3 12 8 )(2 4 6) (14 5 2))",
                "(define tree '((3 12 8) (2 4 6) (14 5 2)))",
                "max(min(3,12,8), min(2,4,6), min(14,5,2))",
                "(max (min 3 12 8) (min 2 4 6) (min 14 5 2))",
                "np.array([[3,12,8],[2,4,6],[14,5,2]])",
                "List.of(List.of(3,12,8), List.of(2,4,6), List.of(14,5,2))",
                "\ufeffHomework 3, question 2\r\n\r\n[[3,12,8],[2,4,6],[14,5,2]]\r\n",
                "```python\n[[3,12,8],[2,4,6],[14,5,2]]\n```\n",
                "Exercise 3: [[3,12,8],[2,4,6],[14,5,2]]",
                "Q1:\n[[3,\u00a012,\t8],［２，4，6］,['14','5','2']]",
                "'[[3,12,8],[2,4,6],[14,5,2]]'",
                "branching: 3\n3 12 8\n2 4 6\n14 5 2"
            })
    void readsTheTextbookTree(String text) {
        assertThat(Texts.shape(Texts.tree(Texts.read(text)))).isEqualTo("{{=3 =12 =8} {=2 =4 =6} {=14 =5 =2}}");
    }

    static Stream<Arguments> forms() {
        return Stream.of(
                arguments("(A (B 3 12 8) (C 2 4 6) (D 14 5 2))", "A{B{=3 =12 =8} C{=2 =4 =6} D{=14 =5 =2}}"),
                arguments("(A(B 1 2)(C 3 4))", "A{B{=1 =2} C{=3 =4}}"),
                arguments("A(B(1, 2), C(3))", "A{B{=1 =2} C=3}"),
                arguments("['A', ['B', ('D', 3), ('E', 5)], ('C', 2)]", "A{B{D=3 E=5} C=2}"),
                arguments("(“A”, [(‘B’, [3, 12]), ('C', [2])])", "A{B{=3 =12} C{=2}}"),
                arguments("branching: 3,2\n[3, 5, 6, 9, 1, 2]", "{{=3 =5} {=6 =9} {=1 =2}}"),
                arguments("[3, 5, 6]", "{=3 =5 =6}"),
                arguments("b: [d, e]\na: [b, c]\nc: [e, f]\nd=4\ne=7\nf = 9", "a{b{d=4 e=7} c{e=7 f=9}}"),
                arguments("d: 4\na: d e\ne -> 1, 2", "a{d=4 e{=1 =2}}"),
                arguments("root: a\na: [1, 2]", "a{=1 =2}"),
                arguments("{\"A\": [\"B\", 7], \"B\": [4, 9]}", "A{B{=4 =9} =7}"),
                arguments("{'B': {'D': 1}, 'C': [2, 4]}", "{B{D=1} C{=2 =4}}"),
                arguments("tree = {'A': ['B', 'C']}\nvalues = {'B': 3, 'C': float('-inf')}", "A{B=3 C=-inf}"),
                arguments(
                        "{\"name\":\"A\",\"children\":[{\"name\":\"B\",\"value\":4},{\"name\":\"C\",\"value\":9}]}",
                        "A{B=4 C=9}"),
                arguments("{\"value\": 4, \"children\": [3, {\"value\": 5, \"children\": []}]}", "=4{=3 =5}"),
                arguments("(B=4 3 12 8)", "B=4{=3 =12 =8}"),
                arguments("[a=3, b=5]", "{a=3 b=5}"),
                arguments("[[−∞, +4], [0.25, inf], [–1, 2]]", "{{=-inf =4} {=0.25 =inf} {=-1 =2}}"),
                arguments("[1/2, -0, 1e2, .5, -math.inf]", "{=0.5 =0 =100 =0.5 =-inf}"),
                arguments("[5, [[[3, 9], 8], 7]]", "{=5 {{{=3 =9} =8} =7}}"),
                arguments("(X (O 1 2) 3)", "X{O{=1 =2} =3}"),
                arguments("(根 (Ω 1) (<html><b>A 3 4))", "根{Ω=1 <html><b>A{=3 =4}}"));
    }

    @ParameterizedTest
    @MethodSource("forms")
    void readsEachForm(String text, String shape) {
        assertThat(Texts.shape(Texts.tree(Texts.read(text)))).isEqualTo(shape);
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                arguments("\n\n", "the input is empty"),
                arguments("[[3,12,8],[2,4,6", "never closed (line 1, column 11)"),
                arguments("[[3,4],[]]", "empty: it has no value and no children (line 1, column 8)"),
                arguments("[[3,1o],[2,4]]", "1o is not a number (line 1, column 5)"),
                arguments("[[3,1o],[2,4],[5,6,7,8]]", "1o is not a number"),
                arguments("[1, NaN]", "NaN is no score"),
                arguments("[1, 1e999]", "1e999 is not a number"),
                arguments("3 5 6 9 1 2 0 -1", "2×2×2: add --branching 2"),
                arguments("branching: 2\n1 2 3 4 5", "5 leaves do not fill a tree of branching 2"),
                arguments(
                        "[3,5; 2,4]",
                        "commas and semicolons are mixed. For decimals write [3.5, 2.4]; for rows write [[3, 5], [2, 4]]"),
                arguments("[3,5 2,4]", "commas and spaces are mixed"),
                arguments("[1,000, 2]", "part of a number"),
                arguments("(a=3 b=5)", "could be a leaf"),
                arguments("['A', [3, 4]]", "or be its only child"),
                arguments("{1: [2, 3], 2: [4, 5]}", "could be a name or a score"),
                arguments("a: [b, c]\nb: [d, 1]\nd: [b, 2]\nc=3", "b is its own descendant (line 3, column 5)"),
                arguments("a: [b, c]\nb=1", "c has no value and no children"),
                arguments("a: [1, 2]\nb: [3, 4]", "a tree has one root"),
                arguments("((A 1) (A 2))", "both called A"),
                arguments("turn: max\nmin(1, 2)", "has MIN at its root"),
                arguments("{\"value\": 1, \"childs\": [1, 2]}", "childs is not understood"),
                arguments("title: T\r\n\r\n[1,\r\n 2)", "does not match the [ in line 3, column 1 (line 4, column 3)"),
                arguments("Top\nLeft\n3", "only this one leaf"),
                arguments("[1, 2]\nturn: min", "keys go above the position"));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void namesTheFault(String text, String message) {
        assertThatThrownBy(() -> Texts.read(text))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void pointsAtTheSpot() {
        assertThatThrownBy(() -> Texts.read("# one\n[[3,1o],[2,4]]"))
                .isInstanceOfSatisfying(InputException.class, e -> {
                    assertThat(List.of(e.line(), e.column())).containsExactly(2, 5);
                    assertThat(e.withSpot()).isEqualTo(e.getMessage() + ": [[3,»1o],[2,4]]");
                });
    }

    @Test
    void aFormulaOrAHeadingSaysWhoMoves() {
        assertThat(Texts.read("MIN(MAX(3,12,8), MAX(2,4,6))").position().turn()).isEqualTo(Player.MIN);
        assertThat(Texts.read("Question 2, MIN to move\n[1, 2]").position().turn())
                .isEqualTo(Player.MIN);
        assertThat(Texts.read("[1, 2]").understood())
                .isEqualTo("Read as a tree with 2 leaves. MAX moves, assumed because no turn was given.");
    }

    @Test
    void readsAThousandLevelsInEveryFormAndNoMore() {
        for (String[] form : List.of(
                new String[] {"[", "]"}, new String[] {"(n=1 ", ")"}, new String[] {"{\"children\": [", "]}"})) {
            Lesson deepest = Texts.read(form[0].repeat(1000) + "7" + form[1].repeat(1000));
            assertThat(Texts.tree(Texts.read(LessonWriter.write(deepest.withPosition(deepest.position(), ""))))
                            .height())
                    .isEqualTo(1000);
            for (int levels : new int[] {1001, 200_000}) {
                assertThatThrownBy(() -> Texts.read(form[0].repeat(levels) + "7" + form[1].repeat(levels)))
                        .hasMessageContaining("1,000 levels");
            }
        }
    }

    @Test
    void refusesRulesThatUnfoldTooFarOrTooDeep() {
        String doubling = IntStream.range(0, 40)
                .mapToObj(i -> "a" + i + ": [a" + (i + 1) + ", b" + (i + 1) + "]\nb" + i + ": [b" + (i + 1) + ", a"
                        + (i + 1) + "]\n")
                .collect(Collectors.joining("", "top: [a0, b0]\n", "a40=1\nb40=2"));
        assertThatThrownBy(() -> Texts.read(doubling)).hasMessageContaining("10 million nodes");
        String chain = IntStream.range(0, 20_000)
                .mapToObj(i -> "n" + i + ": [n" + (i + 1) + "]\n")
                .collect(Collectors.joining());
        assertThatThrownBy(() -> Texts.read(chain + "n20000=1")).hasMessageContaining("1,000 levels");
    }

    @Test
    void readsAMillionLeaves() {
        String row = "[" + "1,".repeat(1000) + "],";
        assertThat(Texts.tree(Texts.read("[" + row.repeat(1000) + "]")).leaves())
                .isEqualTo(1_000_000);
    }
}
