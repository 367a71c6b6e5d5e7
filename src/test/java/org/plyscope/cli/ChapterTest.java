package org.plyscope.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.google.gson.JsonParser;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Chance, layers, bounds, tuples and unknown leaves, from the command line. Most trees are from textbooks and exams. */
class ChapterTest {
    private static final String TEXTBOOK = "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]";
    private static final String UNKNOWN = "[[3,12,8],[?x,4,6],[14,5,2]]";

    private static Run run(String command, String input, String options) {
        return Run.of(Stream.concat(
                        Stream.of(command, input), Stream.of(options.split(" ")).filter(word -> !word.isEmpty()))
                .toArray(String[]::new));
    }

    static Stream<Arguments> results() {
        return Stream.of(
                arguments(
                        "max(chance(9/10: min(2, 2), 1/10: min(3, 3)), chance(9/10: min(1, 1), 1/10: min(4, 4)))",
                        "",
                        "{'value': 2.1, 'best': '0', 'nodes': 15, 'leaves': 8, 'pruned': []}"),
                arguments(
                        "max(chance(9/10: min(2, 2), 1/10: min(3, 3)), chance(9/10: min(1, 1), 1/10: min(4, 4)))",
                        "--algorithm star1",
                        "{'value': 2.1, 'best': '0', 'nodes': 14, 'leaves': 7, 'pruned': [['1', '1', '1']]}"),
                arguments(
                        "max(chance(min(2, 2), min(1, 2)), chance(min(0, 2), min(-1, 0)))",
                        "",
                        "{'value': 1.5, 'best': '0', 'nodes': 15, 'leaves': 8, 'pruned': []}"),
                arguments(
                        "max(chance(min(2, 2), min(1, 2)), chance(min(0, 2), min(-1, 0)))",
                        "--algorithm star1 --range=-2,2",
                        "{'value': 1.5, 'best': '0', 'nodes': 11, 'leaves': 5, 'pruned': [['1', '0', '1'], ['1', '1']]}"),
                arguments(
                        "max(chance(min(-50, 50), min(-5, 15)), chance(min(1, 3), min(-50, 50)), chance(min(-5, 15), min(1, 3)))",
                        "",
                        "{'value': -2, 'best': '2', 'nodes': 22, 'leaves': 12, 'pruned': []}"),
                arguments(
                        "max(chance(min(2, 2), min(1, 2)), chance(min(0, 2), min(-1, 0)))",
                        "--algorithm star1",
                        "{'value': 1.5, 'best': '0', 'nodes': 14, 'leaves': 7, 'pruned': [['1', '1', '1']]}"),
                arguments(
                        "[[10, 8, 3], [2, 15, 7], [6, 5, 4]]",
                        "--algorithm expectimax",
                        "{'value': 8, 'best': '1', 'nodes': 13, 'leaves': 9, 'pruned': []}"),
                arguments(
                        "[[10, 8, 3], [2, 15, 7], [6, 5, 4]]",
                        "--layers max,chance",
                        "{'value': 8, 'best': '1', 'nodes': 13, 'leaves': 9, 'pruned': []}"),
                arguments("(max (chance 10 8 3) (exp 2 15 7) (avg 6 5 4))", "", "{'value': 8, 'nodes': 13}"),
                arguments("max(chance(0.25: 4, 75%: 12), 9)", "", "{'value': 10, 'best': '0'}"),
                arguments("max(0.3, chance(1/2: 0.2, 1/2: 0.4))", "", "{'value': 0.3, 'best': '0'}"),
                arguments("chance(1/4: max(2, 6), 3/4: min(2, 6))", "", "{'value': 3, 'best': null, 'turn': 'chance'}"),
                arguments(
                        "max(min(min(3, 9), min(10, 6)), min(min(4, 7), min(0, 5)), min(min(2, 8), min(9, 9)))",
                        "",
                        "{'value': 3, 'best': '0', 'nodes': 17, 'leaves': 8, 'pruned': [['1', '1', '1'], ['2', '0', '1'], ['2', '1']]}"),
                arguments(
                        "[[[3, 9], [10, 6]], [[4, 7], [0, 5]], [[2, 8], [9, 9]]]",
                        "--layers max,min,min",
                        "{'value': 3, 'best': '0', 'nodes': 17, 'leaves': 8, 'pruned': [['1', '1', '1'], ['2', '0', '1'], ['2', '1']]}"),
                arguments(
                        "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]",
                        "--order reverse",
                        "{'value': 3, 'best': '0', 'nodes': 13, 'leaves': 9, 'pruned': []}"),
                arguments(
                        "[[[6, 3], [1, 5]], [[1, 6], [4, 4]], [[6, 2], [3, 6]]]",
                        "--range 1,6",
                        "{'value': 6, 'best': '2', 'nodes': 20, 'leaves': 10, 'pruned': [['0', '0', '1'], ['2', '0', '1']]}"),
                arguments(
                        "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]",
                        "--window 9,14",
                        "{'value': 5, 'nodes': 8, 'pruned': [['0', '1'], ['0', '2'], ['1', '1'], ['1', '2'], ['2', '2']], 'bound': 'upper'}"),
                arguments(
                        "[[[(1, 2, 6), (4, 2, 3)], [(6, 1, 2), (7, 4, 1)]], [[(5, 1, 1), (0, 5, 2)], [(7, 7, 1), (5, 4, 5)]]]",
                        "--algorithm maxn",
                        "{'value': [1, 2, 6], 'best': '0'}"),
                arguments(
                        "[[(10, 1), (8, 3), (3, 5)], [(2, 4), (15, 9), (7, 8)], [(6, 5), (5, 10), (4, 12)]]",
                        "--algorithm maxn",
                        "{'value': [15, 9], 'best': '1'}"),
                arguments("max(min(3,12,8), min(2,x,y), min(14,5,2))", "", "{'value': 3, 'nodes': 11}"),
                arguments("[[3,12,8],[2,?,?],[14,5,2]]", "", "{'value': 3, 'nodes': 11}"),
                arguments("[[3,12,8],[?x,4,6],[14,5,2]]", "--let x=3.5", "{'value': 3.5, 'best': '1'}"),
                arguments(
                        "sample-1",
                        "--algorithm expectimax",
                        "{'value': 0.7333333333333333, 'best': '2', 'nodes': 1019}"),
                arguments("max(chance(0.1: 1, 0.2: 1, 0.7: 0), 0.3)", "--order reverse", "{'value': 0.3, 'best': '1'}"),
                arguments(
                        "max(chance(0.1: 1, 0.2: 1, 0.7: 0), 0.3)", "--algorithm star1", "{'value': 0.3, 'best': '0'}"),
                arguments("chance(0: -inf, 1: 4)", "--algorithm star1", "{'value': 4, 'nodes': 3}"),
                arguments("[[0.9: 2, 0.1: 12], 2.5]", "--layers max,chance", "{'value': 3, 'best': '0'}"),
                arguments(
                        "{'type': 'max', 'children': [{'kind': 'Chance', 'children': [{'prob': 0.25, 'value': 40},"
                                + " {'p': '3/4', 'value': -4}]}, 6]}",
                        "",
                        "{'value': 7, 'algorithm': 'expectiminimax'}"),
                arguments("[max(1, 2), max(3, 4)]", "", "{'value': 2, 'turn': 'min'}"),
                arguments("[[3,12,8],[2,x,6],[14,5,2]]", "", "{'value': 3, 'nodes': 11, 'warnings': []}"),
                arguments("[[?, 9], [?y, 8]]", "--let D=1 --let y=2", "{'value': 2, 'best': '1'}"),
                arguments(TEXTBOOK, "--window -5,2", "{'value': 3, 'bound': 'lower', 'nodes': 5}"),
                arguments(TEXTBOOK, "--window 9,14 --algorithm negamax-shallow", "{'bound': 'upper', 'best': null}"),
                arguments("[[3, 2], [3, 7]]", "--window 3,9", "{'value': 3, 'bound': 'upper', 'best': null}"),
                arguments(TEXTBOOK, "--algorithm expectimax --turn min", "{'turn': 'chance', 'best': null}"));
    }

    @ParameterizedTest
    @MethodSource("results")
    void solves(String input, String options, String expected) {
        Run run = run("solve", input, options + " --json");
        assertThat(run.err()).isEmpty();
        assertThat(JsonParser.parseString(run.out()).getAsJsonObject().asMap())
                .containsAllEntriesOf(
                        JsonParser.parseString(expected).getAsJsonObject().asMap());
        assertThat(run("solve", input, options).status()).isZero();
        assertThat(run("trace", input, options).out()).contains("Done: ").doesNotContainPattern("\\d{12}");
    }

    static Stream<Arguments> refusals() {
        return Stream.of(
                arguments("max(chance(0.5: 1, 0.2: 3), 2)", "", "add up to 0.7, not 1 (line 1, column 5)"),
                arguments("chance(0.5: 1, 3)", "", "needs a probability, as its siblings have one (line 1, column 16)"),
                arguments("chance(-0.5: 1, 1.5: 3)", "", "lies from 0 to 1"),
                arguments("max(0.5: 1, 0.5: 3)", "", "only the children of a chance node"),
                arguments("max(chance(1, 3), 2)", "--algorithm alphabeta", "star1 can"),
                arguments("max(chance(1, 3), 2)", "--window 1,2", "star1 can"),
                arguments("chance(-inf, inf)", "--algorithm star1", "no mean"),
                arguments("[[-inf, inf], 1]", "--algorithm expectimax", "no mean"),
                arguments(
                        "max(min(min(3, 9), 6), 4)",
                        "--algorithm negamax",
                        "twice in a row; minimax and alphabeta can"),
                arguments("max(min(1, 2), 4)", "--layers max,chance", "level 2 chance, but the tree itself has a min"),
                arguments(TEXTBOOK, "--range 1,6", "leaf F is 12, which lies outside the range from 1 to 6"),
                arguments(TEXTBOOK, "--range 6,1", "range cannot be 6,1"),
                arguments(TEXTBOOK, "--range 0,20 --window 30,40", "must overlap"),
                arguments(TEXTBOOK, "--window 1,6 --algorithm minimax", "alphabeta can"),
                arguments("sample-1", "--range 0,1", "run from −1 to +1"),
                arguments("sample-1", "--algorithm maxn", "alphabeta can search"),
                arguments("[(1, 2), (3, 4, 5)]", "--algorithm maxn", "one has 2 numbers and another 3"),
                arguments("[(1, 2), (3, 4)]", "--algorithm maxn --order best", "need plain scores"),
                arguments("three-players", "--algorithm minimax", "only maxn can follow"),
                arguments(UNKNOWN, "", "--let x=4, or see every case with plyscope whatif"),
                arguments(UNKNOWN, "--let y=1", "no such unknown, only x"),
                arguments("[[3, None], [1, 2]]", "", "None is not a number"),
                arguments("{'type': 'median', 'children': [1, 2, 9]}", "", "median is no kind of node"));
    }

    @ParameterizedTest
    @MethodSource("refusals")
    void refusesInOneLine(String input, String options, String cause) {
        Run run = run("solve", input, options);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(1).contains(cause);
    }

    static Stream<Arguments> doubts() {
        return Stream.of(
                arguments("chance(0.33: 3, 0.33: 6, 0.33: 9)", "1/3, 1/3 and 1/3"),
                arguments("[[5, 8], [x, 1, 9]]", "write ?x"),
                arguments("[[(4, 1), (2, 6)], [(3, 3), (5, 0)]]", "--algorithm maxn"));
    }

    @ParameterizedTest
    @MethodSource("doubts")
    void asksAndGivesNoResult(String input, String advice) {
        Run run = run("solve", input, "--json");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).hasLineCount(1).contains(advice);
    }

    @Test
    void compareCanBeToldThatRoundBracketsAreNodes() {
        assertThat(run("compare", "[(4, 1), (2, 6)]", "--algorithm minimax").out())
                .contains("negamax-ab");
    }

    @Test
    void whatIfGivesTheFewestCases() {
        assertThat(JsonParser.parseString(run("whatif", UNKNOWN, "--json").out()))
                .isEqualTo(JsonParser.parseString("""
                [{from: '-inf', to: 3, fromClosed: false, toClosed: true, value: 3, best: '0', pruned: [['1', '1'], ['1', '2']]},
                 {from: 3, to: 4, fromClosed: false, toClosed: false, value: 'x', best: '1', pruned: []},
                 {from: 4, to: 'inf', fromClosed: true, toClosed: false, value: 4, best: '1', pruned: []}]"""));
        assertThat(run("whatif", TEXTBOOK, "--leaf I").out()).contains("any x", "I is pruned", "nothing changes");
        assertThat(run("whatif", TEXTBOOK, "").err()).contains("--leaf");
        assertThat(run("whatif", TEXTBOOK, "--leaf B").err()).contains("inner node");
        assertThat(run("whatif", "[[3, 4], [?x, ?y]]", "").err()).contains("--let y=");
        assertThat(run("whatif", "chance(?x, 1)", "").err()).contains("without chance");
    }

    @Test
    void compareListsTheSearchesThatMustAgree() {
        assertThat(rows("max(chance(1, 3), 2)")).containsExactly("expectiminimax", "star1");
        assertThat(rows("two-opponents"))
                .containsExactly("minimax", "minimax-stop", "alphabeta", "alphabeta-table", "deepening");
        assertThat(rows("three-players")).containsExactly("maxn");
        assertThat(rows("random-opponent")).hasSize(9).doesNotContain("expectimax");
        assertThat(run("compare", "[[3, 4], [2, ?x]]", "").out())
                .containsPattern("minimax .*must read")
                .containsPattern("alphabeta +3");
    }

    private static List<String> rows(String input) {
        return JsonParser.parseString(run("compare", input, "--json").out()).getAsJsonArray().asList().stream()
                .map(row -> row.getAsJsonObject().get("algorithm").getAsString())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"max,chance,min", "min,max", "max,min,min", "chance"})
    void aGeneratedTreeKeepsItsLayers(String layers) {
        String plain = Run.of("generate", "--seed", "4").out();
        String layered = Run.of("generate", "--seed", "4", "--layers", layers).out();
        assertThat(run("solve", layered, "--json").out())
                .isEqualTo(run("solve", plain, "--json --layers " + layers).out())
                .isNotEqualTo(run("solve", plain, "--json").out());
    }

    @Test
    void expectimaxPlaysForTheOpponentsSlips() {
        assertThat(run("play", "sample-1", "--x alphabeta --o expectimax").out())
                .contains("against an opponent who plays at random", "X wins.");
    }
}
