package org.plyscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyscope.Needs;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.rules.Rules;
import org.plyscope.search.Budget;

/** Games from their rules, through the commands. The rules really run, so these need Python. */
class RulesTest {
    private static final String MODULE = """
            def initial_state():
                return 5
            def player(n):
                return "odd" if n % 2 else "even"
            def actions(n):
                return [1, 3] if n >= 3 else [1]
            def result(n, taken):
                return n - taken
            def terminal(n):
                return n == 0
            def utility(n):
                return 7
            """;

    private static final String JAVA = """
            import org.plyscope.game.*;
            public record Down(int left, Player turn) implements Position {
                public static Position start() { return new Down(3, Player.MAX); }
                public int[] moves() { return left == 0 ? new int[0] : left == 1 ? new int[] {1} : new int[] {1, 2}; }
                public Position play(int move) { return new Down(left - move, turn.other()); }
                public double score() { return -turn.sign(); }
                public String moveName(int move) { return "take " + move; }
            }
            """;

    @TempDir
    Path folder;

    @BeforeAll
    static void needsPython() {
        Needs.working("python3", "python");
    }

    private String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    static Run run(String command, String rules, String options) {
        return Run.of(Stream.concat(Stream.of(command, "--rules", rules), Stream.of(options.split(" ")))
                .filter(word -> !word.isEmpty())
                .toArray(String[]::new));
    }

    static String solved(String rules, String options) {
        Run run = run("solve", rules, "--json " + options);
        assertThat(run.err()).isEmpty();
        JsonObject json = JsonParser.parseString(run.out()).getAsJsonObject();
        return json.get("best").getAsString() + " = " + json.get("value") + " in " + json.get("nodes");
    }

    private static Lesson unfolded(String rules, Options options) {
        return ((Rules.Unfolded) Rules.named(rules).run(options, new Budget())).lesson();
    }

    @ParameterizedTest
    @CsvSource({
        "counters, counters.py",
        "heaps, Heaps.java",
        "crossing, crossing.py",
        "symmetry, symmetry.py",
        "othello, othello.py"
    })
    void anExampleIsWhatItsRulesGive(String name, String rules) {
        Lesson example = Examples.load(name);
        Lesson fresh = unfolded("examples/games/" + rules, example.given());
        assertThat(LessonWriter.position(example.position())).isEqualTo(LessonWriter.position(fresh.position()));
    }

    @Test
    void theNotesOfTheExamplesAreTrue() {
        assertThat(solved("examples/games/counters.py", "--algorithm minimax")).isEqualTo("1 = 1 in 326");
        assertThat(solved("examples/games/Heaps.java", "--algorithm minimax")).isEqualTo("6+1 = -1 in 24");
        assertThat(solved("examples/games/crossing.py", "")).startsWith("forward = -1");
        // The root, three first moves and twelve replies.
        assertThat(solved("examples/games/symmetry.py", "--algorithm minimax --depth 2"))
                .isEqualTo("4 = 1 in 16");
        assertThat(solved("examples/games/othello.py", "--depth 4")).isEqualTo("b1 = 0 in 66");
    }

    @Test
    void theManualsFileRunsAsItStands() throws IOException {
        String code = Files.readString(Path.of("docs/rules.md")).split("```python\n|```", -1)[1];
        assertThat(code.lines().filter(line -> !line.isBlank())).hasSizeLessThanOrEqualTo(12);
        assertThat(solved(file("take_away.py", code), "")).startsWith("3 = 1");
    }

    @Test
    void equalStatesAreUnfoldedOnceWhateverTheyAreMadeOf() throws IOException {
        String rules = file("sets.py", """
                import copy
                class Bag:
                    def __init__(self):
                        self.taken = {"all": set(), "count": [0]}
                    def __str__(self):
                        return "bag of %d" % len(self.taken["all"])
                asked = []
                def initial_state(): return Bag()
                def player(bag): return len(bag.taken["all"]) % 2
                def actions(bag):
                    asked.append(bag)
                    assert len(asked) <= 15
                    print("thinking")
                    return {10, 2, 33, 4} - bag.taken["all"]
                def result(bag, item):
                    after = copy.deepcopy(bag)
                    after.taken["all"].add(item)
                    return after
                def terminal(bag): return len(bag.taken["all"]) == 4
                def utility(bag): return 0.5
                """);
        assertThat(run("solve", rules, "--algorithm minimax").out())
                .contains("bag of 0", "16 states", "+0.5 for player 0", "65 nodes")
                .containsSubsequence("move 2", "move 4", "move 10", "move 33")
                .doesNotContain("thinking");
    }

    @Test
    void aClassIsFoundBesideItsBaseAndItsFolderIsOnThePath() throws IOException {
        file("helper.py", "START = 3");
        String base = """
                from helper import START
                class Game:
                    def to_move(self, s): return "me" if s > 1 else "you"
                    def actions(self, s): return ["on"]
                    def result(self, s, a): return s - 1
                    def terminal_test(self, s): return s == 0
                    def utility(self, s, p): return 4 if p == "me" else -4
                class Long(Game):
                    def __init__(self): self.initial = START
                """;
        String one = file("one.py", base);
        assertThat(solved(one, "")).isEqualTo("on = 4 in 4");
        assertThat(run("trace", one, "").out()).contains("it is me's turn again");
        assertThat(run("solve", one, "--algorithm negamax").err()).contains("moves twice in a row");

        String two = file("two.py", base + "class Short(Game):\n    initial = 2\n");
        assertThat(run("solve", two, "").err()).contains("several games", "Long and Short", "two.py:");
        assertThat(solved(two + ":Short", "")).isEqualTo("on = 4 in 3");
        assertThat(run("solve", two + ":Other", "").err()).contains("has no class Other");
    }

    /** The count is that of the walks from a corner of a square graph with all diagonals, each up to its first repeat, and one draw. */
    @Test
    void aStateThatRepeatsOnItsOwnPathIsALeafWorthNothing() throws IOException {
        String rules = file("round.py", """
                def initial_state(): return 0
                def player(n): return "P"
                def actions(n): return [m for m in range(4) if m != n] + ["draw"] * (n == 0)
                def result(n, m): return m
                def terminal(n): return n == "draw"
                def utility(n): return 0
                """);
        assertThat(solved(rules, "--algorithm minimax")).isEqualTo("1 = 0 in " + (1 + 3 + 3 * 3 + 6 * 3 + 6 * 3 + 1));
        assertThat(run("trace", rules, "").out())
                .contains("which repeats a position", "has come up before on the path, so it counts as 0");
    }

    @Test
    void whatLiesAtTheHorizonIsAnEstimateAndNoDeeperSearchIsMade() throws IOException {
        String rules = file("guess.py", MODULE + "def evaluate(n):\n    return n / 10\n");
        assertThat(run("trace", rules, "--depth 1").out())
                .contains("can only estimate this position: +0.4")
                .doesNotContain("game is over");
        String saved = file("saved.txt", LessonWriter.write(unfolded(rules, Options.NONE.set(Key.DEPTH, 2))));
        assertThat(Run.of("solve", saved, "--depth", "1").out()).contains("0.4 for odd at depth 1");
        assertThat(Run.of("solve", saved, "--depth", "3").err()).contains("unfolded only to a depth of 2");
        assertThat(run("solve", file("plain.py", MODULE), "--depth 2").err())
                .contains("goes on past a depth of 2", "add evaluate");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            def utility(n):    | def score(n):          | bad.py: it has no function utility
            return n - taken   | return n // (n - 5)    | bad.py, line 8: result(5, 1) raised
            return 7           | return "win"           | line 11: utility returns 'win', which is no number
            return 7           | return float("nan")    | line 11: utility returns nan
            return 7           | pass                   | line 11: utility returns None
            else [1]           | else [1, "1"]          | line 5: actions gives two moves that are both called 1
            else [1]           | else []                | line 5: actions gives no move, though the game is not over
            return n == 0      | return n ==            | line 10: SyntaxError
            def player(n):     | def player():          | line 3: player(5) raised TypeError
            return n - taken   | n -= taken             | line 7: result returns None
            "odd" if n % 2 else "even" | n              | line 3: player names three players
            return 5           | return input()         | line 2: initial_state() raised EOFError
            return 7           | import os; os._exit(3) | ended the program that ran it, with status 3
            """)
    void badRulesGetOneLine(String right, String wrong, String message) throws IOException {
        Run run = run("solve", file("bad.py", MODULE.replace(right, wrong)), "");
        assertThat(run.status()).isEqualTo(Main.REFUSED);
        assertThat(run.err()).hasLineCount(1).contains(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"after = rows", "after = list(rows)"})
    void aResultThatChangesItsArgumentIsNamed(String copy) throws IOException {
        String rules = file("shared.py", """
                def initial_state(): return [[0, 0], [0, 0]]
                def player(rows): return sum(map(sum, rows)) % 2
                def actions(rows): return [(r, c) for r in (0, 1) for c in (0, 1) if not rows[r][c]]
                def result(rows, move):
                    COPY
                    after[move[0]][move[1]] = 1
                    return after
                def terminal(rows): return not actions(rows)
                def utility(rows): return 0
                """.replace("COPY", copy));
        assertThat(run("solve", rules, "").err()).contains("line 4: result changes the state that it is given");
    }

    @Test
    void aQuestionThatChangesTheStateIsNamed() throws IOException {
        String rules = file("popping.py", """
                def initial_state(): return [1, 2, 3]
                def player(cards): return "A"
                def actions(cards): return [cards.pop()]
                def result(cards, card): return list(cards)
                def terminal(cards): return not cards
                def utility(cards): return 0
                """);
        assertThat(run("solve", rules, "").err()).contains("line 3: actions or another function", "has changed it");
    }

    @Test
    void aFileThatGoesOnToPlayItsGameIsTakenWithAWarning() throws IOException {
        Run run = run("solve", file("loop.py", MODULE + "while True:\n    input()\n"), "");
        assertThat(run.out()).contains("7 for odd");
        assertThat(run.err()).contains("line 14: it asks for input here");
    }

    @Test
    void aGameThatIsTooLargeIsToldWhatWouldFit() throws Exception {
        String wide = MODULE.replace("[1, 3] if n >= 3 else [1]", "range(30)").replace("n - taken", "n * 30 + taken");
        assertThat(run("solve", file("wide.py", wide), "").err())
                .contains("100,000 states", "depth of 3, add evaluate");
        String guessed = file("guessed.py", wide + "def evaluate(n): return 0\n");
        Process small =
                Run.process(List.of("-Xmx256m"), "solve", "--rules", guessed).start();
        assertThat(new String(small.getErrorStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("add --depth 3");
        assertThat(solved(guessed, "--depth 3 --algorithm minimax")).endsWith("in " + (1 + 30 + 900 + 27_000));

        // Few states, but a tree with 2^25 leaves.
        String deep = MODULE.replace("return 5", "return 25")
                .replace("[1, 3] if n >= 3 else [1]", "'ab'")
                .replace("n - taken", "n - 1");
        assertThat(run("solve", file("deep.py", deep), "").err()).contains("10 million nodes", "depth of 22");
    }

    @Test
    void rulesInJavaThatAreNoTextAreRefusedPlainly() throws IOException {
        Path binary = Files.write(
                Path.of(file("Down.java", "")),
                new byte[] {(byte) 0xca, (byte) 0xfe, (byte) 0xba, (byte) 0xbe, 0, 0, 0, 61, 0, 1});
        assertThat(run("solve", binary.toString(), "").err())
                .hasLineCount(1)
                .contains("Down.java", "text")
                .doesNotContain("Exception");
    }

    @Test
    void rulesInJavaAreCompiledAndRun() throws IOException {
        assertThat(solved(file("game.java", JAVA), "--algorithm minimax")).isEqualTo("take 1 = -1 in 7");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            left - move    | lft - move              | line 5: cannot find symbol
            left - move    | left / (move - 1)       | line 5: it threw java.lang.ArithmeticException
            " + move       | "                       | line 7: moveName gives two moves one name
            -turn.sign()   | Double.NaN              | line 6: score returns NaN
            start()        | begin()                 | line 2: there is no class with public static Position start()
            """)
    void badRulesInJavaGetOneLine(String right, String wrong, String message) throws IOException {
        assertThat(run("solve", file("Down.java", JAVA.replace(right, wrong)), "")
                        .err())
                .hasLineCount(1)
                .contains(message);
    }

    @Test
    void aMoveInJavaThatChangesItsPositionIsNamed() throws IOException {
        String changing = JAVA.replace("public Position play(int move) {", "public Position play(int move) { plays++;")
                .replace(
                        "public double",
                        "static int plays; public String toString() { return \"\" + plays; } public double");
        assertThat(run("solve", file("Down.java", changing), "").err()).contains("line 5: play changes the position");
    }

    @Test
    void withoutPythonItSaysSo() throws Exception {
        ProcessBuilder bare = Run.process(List.of(), "solve", "--rules", file("game.py", MODULE));
        bare.environment().put("PATH", folder.toString());
        bare.environment().remove("VIRTUAL_ENV");
        assertThat(new String(bare.start().getErrorStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("needs Python 3.8");
    }

    @Test
    void everyCommandTakesRules() throws IOException {
        String rules = file("game.py", MODULE);
        assertThat(run("compare", rules, "").out()).contains("minimax", "alphabeta");
        assertThat(run("export", rules, "-o " + folder.resolve("page.html")).status())
                .isZero();
        assertThat(run("worksheet", rules, "-o " + folder.resolve("sheet.pdf")).out())
                .contains("1 exercise");
        String trace = file("handed-in.txt", run("trace", rules, "--events").out());
        assertThat(run("check", rules, trace).out()).startsWith("No mistake found");
        assertThat(run("mark", rules, trace + " --json --algorithm alphabeta").out())
                .contains("\"correct\": true");
        assertThat(run("play", rules, "").err()).contains("cannot take --rules");
        assertThat(run("solve", rules, "textbook").err()).contains("takes the place of INPUT");
        assertThat(Run.of("solve").err()).contains("INPUT is missing");
    }

    @Test
    void nothingButTheFlagRunsAFile() throws IOException {
        Path sign = folder.resolve("ran");
        String rules = file("game.py", "open(r'" + sign + "', 'w')\n" + MODULE);
        for (String asking : List.of(
                rules,
                file("a.txt", "rules: " + rules + "\n[1, 2]"),
                file("b.txt", "format: 3\n{\"rules\": \"" + rules + "\"}"),
                file("c.txt", "with: --rules " + rules + "\n[1, 2]"))) {
            Run.of("solve", asking);
            Run.of("solve", Files.readString(Path.of(asking)));
            Run.of("solve", "@" + file("arguments", "--rules " + rules));
            Run.of("mark", asking, "--input", asking);
            Run.of("mark", folder.toString());
        }
        assertThat(Run.of("solve", rules).err()).contains("opening a file never runs it", "--rules");
        assertThat(sign).doesNotExist();
        run("solve", rules, "");
        assertThat(sign).exists();
    }
}
