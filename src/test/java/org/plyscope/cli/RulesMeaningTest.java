package org.plyscope.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.plyscope.cli.RulesTest.run;
import static org.plyscope.cli.RulesTest.solved;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyscope.Needs;

/** Rules that could be taken for another game than their author meant. Each gets its true value, or none. */
class RulesMeaningTest {
    /** Two plies. A first mover who wants high scores takes b for −2, and one who wants low scores a for −1. */
    private static final String TWO_PLIES = """
            FIRST, SECOND = "%s", "%s"
            SCORES = {"aa": -1, "ab": -5, "ba": 4, "bb": -2}
            def initial_state(): return ""
            def player(s): return SECOND if s else FIRST
            def actions(s): return "ab"
            def result(s, a): return s + a
            def terminal(s): return len(s) == 2
            def utility(s): return SCORES[s]
            """;

    /** The same game as a class, whose state says who moves. */
    private static final String AS_A_CLASS = """
            import collections
            State = collections.namedtuple("State", "path to_move")
            class Game:
                initial = State("", "O")
                def actions(self, s): return "ab"
                def result(self, s, a): return State(s.path + a, "X")
                def is_terminal(self, s): return len(s.path) == 2
                def utility(self, s, p): return {"aa": -1, "ab": -5, "ba": 4, "bb": -2}[s.path] * (1 if p == "X" else -1)
            """;

    /** Either player may wait, or end the game with a score of her own. */
    private static final String WAITING = """
            def initial_state(): return "Ann"
            def player(s): return s
            def actions(s): return ["wait", "end"]
            def result(s, a): return s + " ended" if a == "end" else "Bob" if s == "Ann" else "Ann"
            def terminal(s): return "ended" in s
            def utility(s): return %d if "Ann" in s else %d
            def evaluate(s): return 5
            """;

    /** The same in Java, with the scores 2 and 8. */
    private static final String WAITING_IN_JAVA = """
            import org.plyscope.game.*;
            public record Wait(boolean isOver, Player turn) implements Position {
                public static Position start() { return new Wait(false, Player.MAX); }
                public int[] moves() { return isOver ? new int[0] : new int[] {0, 1}; }
                public Position play(int move) { return new Wait(move == 1, turn.other()); }
                public double score() { return turn == Player.MIN ? 2 : 8; }
                public String moveName(int move) { return move == 0 ? "wait" : "end"; }
                public boolean hasEstimates(int plies) { return true; }
                public double estimate() { return 5; }
            }
            """;

    @TempDir
    Path folder;

    @BeforeAll
    static void needsPython() {
        Needs.working("python3", "python");
    }

    private String python(String text) throws IOException {
        return Files.writeString(folder.resolve("game.py"), text).toString();
    }

    private String java(String text) throws IOException {
        return Files.writeString(folder.resolve("Game.java"), text).toString();
    }

    private static String refusal(String rules, String options) {
        Run run = run("solve", rules, options);
        assertThat(run.status()).isEqualTo(Main.REFUSED);
        assertThat(run.err()).hasLineCount(1);
        return run.err();
    }

    @ParameterizedTest
    @CsvSource({"O, X", "o, x", "MIN, MAX", "Min, Max"})
    void theSecondOfAPairMovingFirstIsAQuestion(String first, String second) throws IOException {
        String rules = python(TWO_PLIES.formatted(first, second));
        assertThat(refusal(rules, "")).contains(first + " moves first", "--max " + first, "--max " + second);
        assertThat(solved(rules, "--max " + second)).startsWith("a = -1");
        assertThat(solved(rules, "--max " + first)).startsWith("b = -2");
    }

    @ParameterizedTest
    @CsvSource({"X, O", "MAX, MIN", "O, P", "Black, White"})
    void otherwiseTheFirstMoverIsMax(String first, String second) throws IOException {
        assertThat(solved(python(TWO_PLIES.formatted(first, second)), "")).startsWith("b = -2");
    }

    @Test
    void maxMustNameAPlayer() throws IOException {
        String rules = python(TWO_PLIES.formatted("Black", "White"));
        assertThat(solved(rules, "--max white")).startsWith("a = -1");
        assertThat(refusal(rules, "--max Red")).contains("'Red' cannot be MAX", "Black and White");
        assertThat(refusal(java(WAITING_IN_JAVA), "--max MIN")).contains("MIN cannot be MAX");
    }

    @Test
    void onlyAWinnerThatAgreesWithTheScoresSettlesTheSide() throws IOException {
        String game = TWO_PLIES.formatted("O", "X") + "def winner(s): return ";
        assertThat(solved(python(game + "'X' if SCORES[s] > 0 else 'O'"), "")).startsWith("a = -1");
        for (String winner : new String[] {"'O' if SCORES[s] > 0 else 'X'", "'X'", "None", "1 / 0"}) {
            assertThat(refusal(python(game + winner), "")).contains("--max X");
        }
    }

    @Test
    void theSideIsAskedForThoughXNeverMoves() throws IOException {
        String rules = python(TWO_PLIES.formatted("O", "X").replace("return s + a", "return 'b' + a"));
        assertThat(refusal(rules, "")).contains("--max X");
        assertThat(solved(rules, "--max X")).startsWith("b = -2");
    }

    @Test
    void aUtilityThatIsToldThePlayerLeavesOnlyTheEstimateInDoubt() throws IOException {
        String rules = python(AS_A_CLASS + "    def evaluate(self, s): return 3 if s.path == 'a' else 1\n");
        assertThat(solved(rules, "")).startsWith("a = 1");
        assertThat(solved(rules, "--max X")).startsWith("a = -1");
        assertThat(refusal(rules, "--depth 1")).contains("--max X");
        assertThat(solved(rules, "--depth 1 --max X")).startsWith("b = 1");
    }

    @Test
    void aClassMustSayWhoMovesSomewhere() throws IOException {
        assertThat(refusal(python(AS_A_CLASS.replace("to_move", "turn")), ""))
                .contains("line 3: Game has no method to_move, and its initial state has no to_move");
    }

    /** All states are equal, as far as their own type tells. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "class State(list): pass",
                "class State(dict): pass",
                "class State(tuple): pass",
                "class State(frozenset): pass",
                "class State(str): pass",
                "class State(int): pass",
                "class State(collections.deque): pass",
                "class State(collections.defaultdict): __hash__ = lambda self: 0",
                "class State(list): __slots__ = 'path'",
                "class State: __eq__ = lambda self, other: True; __hash__ = lambda self: 0",
                "class State: tolist = lambda self: []"
            })
    void statesThatDifferOnlyInAnAttributeAreKeptApart(String type) throws IOException {
        String rules = python("import collections\n" + type + """

                def made(path):
                    state = State()
                    state.path = sorted(path)
                    return state
                def initial_state(): return made([])
                def player(s): return len(s.path) % 2
                def actions(s): return [1, 4]
                def result(s, a): return made(s.path + [a])
                def terminal(s): return len(s.path) == 2
                def utility(s): return sum(s.path)
                """);
        // The two ways to take 1 and 4 still meet.
        assertThat(run("solve", rules, "").out()).contains("6 states", "5 for player 0");
    }

    @Test
    void statesThatDifferOnlyInTheirTypeAreKeptApart() throws IOException {
        assertThat(solved(python("""
                        class Won(tuple): pass
                        class Lost(tuple): pass
                        def initial_state(): return ()
                        def player(s): return "A"
                        def actions(s): return ["lose", "win"]
                        def result(s, a): return Won() if a == "win" else Lost()
                        def terminal(s): return type(s) is not tuple
                        def utility(s): return 1 if isinstance(s, Won) else -1
                        """), "")).startsWith("win = 1");
    }

    @Test
    void aStateMayKeepWhatWasWorkedOutAboutIt() throws IOException {
        assertThat(solved(python("""
                        import functools
                        class Heap(tuple):
                            @functools.cached_property
                            def moves(self): return [n for n in (1, 2) if n <= self[0]]
                        def initial_state(): return Heap((4, 1))
                        def player(s): return s[1]
                        def actions(s): return s.moves
                        def result(s, n): return Heap((s[0] - n, -s[1]))
                        def terminal(s): return not s.moves
                        def utility(s): return -s[1]
                        """), "")).startsWith("1 = 1");
    }

    @Test
    void positionsInJavaThatDifferOnlyInAFieldAreKeptApart() throws IOException {
        String rules = java("""
                import org.plyscope.game.*;
                public class Sum extends java.util.ArrayList<String> implements Position {
                    int[] taken = {0, 0};
                    public static Position start() { return new Sum(); }
                    public Player turn() { return taken[0] + taken[1] == 0 ? Player.MAX : Player.MIN; }
                    public int[] moves() { return taken[0] + taken[1] == 2 ? new int[0] : new int[] {0, 1}; }
                    public Position play(int move) {
                        Sum next = new Sum();
                        next.taken = taken.clone();
                        next.taken[move]++;
                        return next;
                    }
                    public double score() { return taken[0] + 4 * taken[1]; }
                    public String moveName(int move) { return "" + move; }
                }
                """);
        assertThat(run("solve", rules, "").out()).contains("6 states", "5 for MAX");
    }

    @Test
    void chanceInPythonIsRefusedByName() throws IOException {
        String helper = "    def outcome(self, s, throw): return s\n";
        assertThat(solved(python(AS_A_CLASS + helper), "")).startsWith("a = 1");
        assertThat(refusal(python(AS_A_CLASS + helper + "    def chances(self, s): return [1, 2]\n"), ""))
                .contains("chance (chances, outcome)", "not read from Python");
        assertThat(refusal(python(TWO_PLIES.formatted("A", "B") + "def chances(s): return [1, 2]\n"), ""))
                .contains("line 9: the game has chance");
    }

    @ParameterizedTest
    @CsvSource({"2, 8, ", "-2, -8, ", "-2, 8, wait = 0", "0, 8, wait = 0", "-2, 0, wait = 0"})
    void aRepetitionCountsAsZeroOnlyAmongScoresAroundZero(int anns, int bobs, String result) throws IOException {
        String rules = python(WAITING.formatted(anns, bobs));
        if (result == null) {
            assertThat(refusal(rules, ""))
                    .contains("for ever", anns > 0 ? "scores more" : "scores less", "add --depth 6");
        } else {
            assertThat(solved(rules, "")).startsWith(result);
        }
    }

    @Test
    void aGameWithNoEndAtAllNeedsADepth() throws IOException {
        assertThat(refusal(python(WAITING.formatted(0, 0).replace(", \"end\"]", "]")), ""))
                .contains("no end with a score", "add --depth 6");
    }

    @Test
    void underADepthARepeatedStateIsSearchedLikeAnyOther() throws IOException {
        for (String rules : new String[] {python(WAITING.formatted(2, 8)), java(WAITING_IN_JAVA)}) {
            assertThat(refusal(rules, "")).contains("add --depth");
            assertThat(solved(rules, "--depth 5 --algorithm minimax")).isEqualTo("wait = 5 in 11");
        }
        String drawn = python(WAITING.formatted(-2, 8));
        assertThat(solved(drawn, "--depth 5")).startsWith("wait = 5");
        assertThat(run("export", drawn, "--with minimax,depth=3 -o " + folder.resolve("both.svg"))
                        .err())
                .contains("give both searches one, or neither");
        assertThat(refusal(python(WAITING.formatted(2, 8).replace("evaluate", "guess")), ""))
                .contains("for ever", "depth", "add evaluate");
    }

    @Test
    void onlyADepthAsksForEstimates() throws IOException {
        String game = TWO_PLIES.formatted("A", "B");
        assertThat(solved(python(game + "def evaluate(s): import os; os._exit(1)"), ""))
                .startsWith("b = -2");
        String helper = python(game + "def evaluate(s, depth): return depth");
        assertThat(run("solve", helper, "--depth 2").out()).contains("−2 for A");
        assertThat(refusal(helper, "--depth 1")).contains("line 9: evaluate('b') raised TypeError");

        String notAtTheStart = python(game + "def evaluate(s): return {'a': 7, 'b': 6}[s]");
        Run shallow = run("solve", notAtTheStart, "--depth 1");
        assertThat(shallow.out()).contains("7 for A");
        assertThat(shallow.err()).contains("evaluate('') raised KeyError", "That state has no estimate");
        assertThat(run("trace", notAtTheStart, "--algorithm deepening").out()).contains("+7");

        String inJava =
                java(WAITING_IN_JAVA.replace("? 2", "? -2").replace("return 5", "return 1 / (turn.sign() * 0)"));
        assertThat(solved(inJava, "")).startsWith("wait = 0");
        assertThat(refusal(inJava, "--depth 1")).contains("line 9: it threw java.lang.ArithmeticException");
    }

    @Test
    void afterSomeMovesTheSidesAreStillThoseOfTheStart() throws IOException {
        String rules = python(TWO_PLIES.formatted("Ann", "Bob"));
        assertThat(solved(rules, "--after a")).isEqualTo("b = -5 in 3");
        assertThat(run("solve", rules, "--after b --after a").out()).contains("game.py after b, a", "4 for Ann");
        assertThat(refusal(rules, "--after a --after c")).contains("no move c after a; the moves are a, b");
        assertThat(refusal(rules, "--after a --after a --after b")).contains("over after a, a, so b cannot be played");
        assertThat(solved(python(TWO_PLIES.formatted("X", "O")), "--after a")).startsWith("b = -5");
        assertThat(Run.of("solve", "textbook", "--after", "a").err()).contains("needs --rules");

        assertThat(solved(java(WAITING_IN_JAVA), "--after wait --depth 1")).isEqualTo("wait = 5 in 3");
        assertThat(refusal(java(WAITING_IN_JAVA), "--after go"))
                .contains("no move go at the start; the moves are wait, end");
    }

    @Test
    void aMoveMayBeTypedWithoutItsSpaces() throws IOException {
        String cells = TWO_PLIES.formatted("A", "B").replace("return \"ab\"", "return [(0, 0), (0, 1)]");
        assertThat(solved(python(cells.replace("s + a", "s + 'ab'[a[1]]")), "--after (0,1)"))
                .startsWith("(0, 1) = -2");
    }

    @Test
    void monteCarloTakesADepthThatTheGameEndsWithin() throws IOException {
        String rules = python(TWO_PLIES.formatted("A", "B"));
        assertThat(run("solve", rules, "--algorithm mcts --depth 9"))
                .isEqualTo(run("solve", rules, "--algorithm mcts"));
        assertThat(run("solve", rules, "--algorithm mcts --depth 2").status()).isZero();
        assertThat(Run.of("solve", "sample-2", "--algorithm", "mcts", "--depth", "6")
                        .status())
                .isZero();
    }
}
