package org.plyscope.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.MonteCarloLessons;
import org.plyscope.game.Interval;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.input.Options;
import org.plyscope.io.Inputs;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Conventions;
import org.plyscope.search.MonteCarloPlan;
import org.plyscope.search.Order;
import org.plyscope.search.SearchPlan;
import org.plyscope.teach.exercise.Exercise;
import org.plyscope.teach.practice.AnswerSheet;
import org.plyscope.teach.practice.SavedPractice;
import org.plyscope.teach.practice.Style;
import org.plyscope.text.NodePath;

/** What releases wrote or took must keep its meaning. Never edit the files. */
class ReleasedFormsTest {
    private static final String FOLDER = "src/test/resources/released/";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            chance     | star1      | 5     | Safe  | 11
            layers     | expectimax | 4.5   | 0     | 15
            nim-misere | alphabeta  | 1     | 1-1   | 56
            outline    | alphabeta  | 5     | Right | 7
            tuples     | maxn       | [5,8] | 1     | 7
            unknown    | alphabeta  | 4     | 1     | 9
            """)
    void aPositionFileGivesItsSearch(String name, String search, String value, String best, int nodes) {
        JsonObject result = json("solve", FOLDER + "format-2/" + name + ".txt", "--json");

        assertThat(result.get("algorithm").getAsString()).isEqualTo(search);
        assertThat(result.get("value")).hasToString(value);
        assertThat(result.get("best").getAsString()).isEqualTo(best);
        assertThat(result.get("nodes").getAsInt()).isEqualTo(nodes);
    }

    @Test
    void aPositionFileOpensWithAllItsKeys() {
        Lesson lesson = Inputs.open(Path.of(FOLDER, "format-2/chance.txt"), Options.NONE);

        assertThat(lesson.title()).isEqualTo("Two bets");
        assertThat(lesson.search())
                .isEqualTo(SearchPlan.of(Algorithm.STAR1)
                        .withOrder(Order.REVERSE)
                        .withRange(new Interval(0, 10))
                        .withWindow(new Interval(2, 9)));
        assertThat(lesson.with().algorithm()).isEqualTo(Algorithm.EXPECTIMINIMAX);
        assertThat(lesson.step()).isEqualTo(3);
    }

    @Test
    void answersOpenWhole() {
        SavedPractice exam = Inputs.open(Path.of(FOLDER, "answers-1/exam.txt"), SavedPractice::read);
        SavedPractice steps = Inputs.open(Path.of(FOLDER, "answers-1/steps.txt"), SavedPractice::read);

        assertThat(exam.exercise()).contains(Exercise.parse("3/easy/gt"));
        assertThat(exam.lesson().search().conventions().cut()).isEqualTo(Conventions.Cut.GT);
        assertThat(exam.sheet())
                .isEqualTo(AnswerSheet.BLANK
                        .with(NodePath.ROOT, AnswerSheet.Field.VALUE, "8")
                        .with(NodePath.ROOT, AnswerSheet.Field.ALPHA, "8")
                        .with(NodePath.of(0), AnswerSheet.Field.VALUE, "8")
                        .with(NodePath.of(1), AnswerSheet.Field.VALUE, "≤ 7")
                        .with(NodePath.of(1), AnswerSheet.Field.BETA, "inf")
                        .toggled(NodePath.of(1, 1))
                        .toggled(NodePath.of(1, 2)));
        assertThat(steps.style()).isEqualTo(Style.STEPS);
        assertThat(steps.steps()).containsExactly("-inf | inf", "go on", "3");
    }

    @Test
    void answersWithANameOpenWhole() {
        SavedPractice exam = Inputs.open(Path.of(FOLDER, "answers-2/exam.txt"), SavedPractice::read);
        SavedPractice steps = Inputs.open(Path.of(FOLDER, "answers-2/steps.txt"), SavedPractice::read);

        assertThat(exam.name()).isEqualTo("Zoë Ngũgĩ");
        assertThat(exam.confirmedExercise()).contains(Exercise.parse("3/easy/gt"));
        assertThat(exam.sheet())
                .isEqualTo(AnswerSheet.BLANK
                        .with(NodePath.of(0), AnswerSheet.Field.VALUE, "8")
                        .with(NodePath.of(0), AnswerSheet.Field.BETA, "8")
                        .with(NodePath.of(1), AnswerSheet.Field.VALUE, "<=7")
                        .toggled(NodePath.of(1, 1))
                        .toggled(NodePath.of(1, 2)));
        assertThat(steps.name()).isEmpty();
        assertThat(steps.steps()).containsExactly("-inf | inf");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            boards         |
            pairs          | XOXXOO.X.
            expectiminimax | max(chance(1/3: 1, 2/3: 5), chance(2, 4))
            escapes        | (a ("c\\u202ed" 1 2) (e 3 4))
            """)
    void aTraceStaysCorrect(String name, String input) {
        String trace = FOLDER + "traces-1.1/" + name + ".trace";
        JsonObject verdict = input == null ? json("check", trace, "--json") : json("check", input, trace, "--json");

        assertThat(verdict.get("correct").getAsBoolean()).isTrue();
    }

    @Test
    void aTreeWithPicturesOpensWhole() {
        Lesson lesson = Inputs.open(Path.of(FOLDER, "format-3/pictures.txt"), Options.NONE);
        TreeNode root = ((TreePosition) lesson.position()).node();

        assertThat(lesson.search().depth()).isEqualTo(2);
        assertThat(root.playerNames()).containsExactly("Red", "Blue");
        assertThat(root.picture()).isEqualTo("R.\n.B");
        assertThat(root.children().stream().flatMap(child -> child.children().stream()))
                .extracting(TreeNode::picture, leaf -> leaf.value().orElseThrow(), TreeNode::end)
                .containsExactly(
                        tuple("Blue has won", -1.0, TreeNode.End.OVER),
                        tuple(".R\n.B", 0.0, TreeNode.End.REPEATED),
                        tuple(".B\nR.", 0.25, TreeNode.End.UNFINISHED));
        assertThat(json("solve", FOLDER + "format-3/pictures.txt", "--json")
                        .get("best")
                        .getAsString())
                .isEqualTo("south");
    }

    @Test
    void aMonteCarloSearchOpensWithAllItsKeys() {
        Lesson lesson = Inputs.open(Path.of(FOLDER, "format-3/monte-carlo.txt"), Options.NONE);

        assertThat(MonteCarloLessons.planOf(lesson))
                .isEqualTo(new MonteCarloPlan(250, 0.7, 42, List.of(), Order.REVERSE, Interval.ALL));
        assertThat(lesson.with().algorithm()).isEqualTo(Algorithm.ALPHABETA);
        assertThat(lesson.step()).isEqualTo(9);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        monte-carlo-1/tictactoe    | solve @format-3/monte-carlo.txt
        monte-carlo-1/counts       | solve @format-3/counts.txt
        monte-carlo-1/connect4     | solve 4453 --game connect4 --algorithm mcts --iterations 500 --seed 7
        verdicts-1.2/missed-cutoff | check [[6,9],[4,7]] @verdicts-1.2/missed-cutoff.trace
        verdicts-1.2/no-rules      | check @verdicts-1.2/no-rules.trace
        """)
    void aScriptGetsTheSameAnswer(String name, String command) throws IOException {
        JsonElement released = JsonParser.parseString(Files.readString(Path.of(FOLDER, name + ".json")));

        assertKeeps(name, released, json((command.replace("@", FOLDER) + " --json").split(" ", -1)));
    }

    /** An object may gain keys, and a sentence may be reworded. All else stays. */
    private static void assertKeeps(String key, JsonElement released, JsonElement today) {
        assertThat(today).as(key).hasSameClassAs(released);
        if (released instanceof JsonObject object) {
            object.asMap()
                    .forEach((inner, value) ->
                            assertKeeps(inner, value, today.getAsJsonObject().get(inner)));
        } else if (key.equals("findings")) {
            assertThat(today.getAsJsonArray()).hasSameSizeAs(released.getAsJsonArray());
            for (int i = 0; i < released.getAsJsonArray().size(); i++) {
                assertKeeps(
                        "a finding",
                        released.getAsJsonArray().get(i),
                        today.getAsJsonArray().get(i));
            }
        } else if (!List.of("message", "notes", "reading").contains(key)) {
            assertThat(today).as(key).isEqualTo(released);
        }
    }

    private static JsonObject json(String... args) {
        return JsonParser.parseString(Run.of(args).out()).getAsJsonObject();
    }
}
