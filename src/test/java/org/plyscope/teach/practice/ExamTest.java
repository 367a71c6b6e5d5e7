package org.plyscope.teach.practice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.check.Traces;
import org.plyscope.game.ConnectFour;
import org.plyscope.game.Mark;
import org.plyscope.game.Player;
import org.plyscope.game.TicTacToe;
import org.plyscope.game.Trees;
import org.plyscope.input.Options;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Conventions;
import org.plyscope.search.Order;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;
import org.plyscope.teach.mistake.Mistake;
import org.plyscope.teach.practice.AnswerSheet.Field;
import org.plyscope.text.NodePath;
import org.plyscope.text.Words;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.Window;

class ExamTest {
    private static final SearchPlan ALPHABETA = SearchPlan.of(Algorithm.ALPHABETA);
    private static final String RIGHT = "0=3 1=2 2=2 =3 11x 12x";

    /** {@code 01=3} writes a value, {@code 1a3} an α and {@code 1b3} a β, and {@code 12x} prunes. */
    static AnswerSheet sheet(String entries) {
        AnswerSheet sheet = AnswerSheet.BLANK;
        Matcher entry = Pattern.compile("(\\d*)([=abx])(\\S*)").matcher(entries);
        while (entry.find()) {
            NodePath path = new NodePath(
                    entry.group(1).chars().mapToObj(digit -> digit - '0').toList());
            switch (entry.group(2)) {
                case "x" -> sheet = sheet.toggled(path);
                case "=" -> sheet = sheet.with(path, Field.VALUE, entry.group(3));
                default ->
                    sheet = sheet.with(path, entry.group(2).equals("a") ? Field.ALPHA : Field.BETA, entry.group(3));
            }
        }
        return sheet;
    }

    private static Optional<WrongAnswer> mark(String entries) {
        return new Exam(Lesson.of(Trees.TEXTBOOK, ALPHABETA)).mark(sheet(entries));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "1=≤2", "1=<=2", "=+3.0", "1a3 1binf 0a−∞ 0b3 a3 b+∞", "01=12", "11=99"})
    void passesARightSheetHoweverItIsWritten(String more) {
        assertThat(mark(RIGHT + " " + more)).isEmpty();
    }

    @Test
    void aWrongPruneFailsThoughAllValuesAreRight() {
        WrongAnswer fault = mark("0=3 1=2 2=2 =3 01x").orElseThrow();
        assertThat(fault.path().moves()).containsExactly(0, 1);
        assertThat(fault.part()).isEqualTo(WrongAnswer.Part.BRANCH);
        assertThat(fault.step()).isEqualTo(5);
        assertThat(fault.feedback().mistakes()).startsWith(Mistake.EARLY_CUTOFF);
        assertThat(fault.feedback().message())
                .isEqualTo("The branch to F must not be pruned. Look at B:"
                        + " MIN holds 3 there and α is −∞, so the test 3 ≤ α fails. The other moves may still matter.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0=3 1=2 2=2 =3 | [1, 1] | BRANCH | MISSED_CUTOFF",
                "0=3 1=2 2=2 =3 11x | [1, 2] | BRANCH | MISSED_CUTOFF",
                "00x | [0, 0] | BRANCH | EARLY_CUTOFF",
                "0=12 1=6 2=14 =14 | [0] | VALUE | WRONG_PLAYER",
                "0=8 | [0] | VALUE | LAST_CHILD",
                "0=3 11x 12x | [1] | VALUE | INCOMPLETE",
                "01=21 | [0, 1] | VALUE | WRONG_SCORE",
                RIGHT + " 1=≥2 | [1] | VALUE |",
                RIGHT + " 1a-inf | [1] | ALPHA | ROOT_WINDOW",
                RIGHT + " 0binf | [0] | BETA | STALE_WINDOW",
                RIGHT + " 1b3 | [1] | BETA |",
                RIGHT + " b3 | [] | BETA | WINDOW_LEAK"
            })
    void goesToTheFirstMistakeAndNamesIt(
            String entries, String path, WrongAnswer.Part part, @Nullable Mistake mistake) {
        WrongAnswer fault = mark(entries).orElseThrow();
        assertThat(fault.path().moves()).hasToString(path);
        assertThat(fault.part()).isEqualTo(part);
        assertThat(fault.feedback().mistakes().stream().findFirst()).isEqualTo(Optional.ofNullable(mistake));
    }

    @Test
    void tellsOfTheConventionUnderWhichAnAnswerIsRight() {
        Feedback hard = mark(RIGHT + " 1=3 2=3").orElseThrow().feedback();
        assertThat(hard.rightUnder()).contains(Conventions.TEXTBOOK.with(Conventions.Fail.HARD));
        assertThat(hard.message()).contains("Your whole sheet is right under", "fail-hard");
        Feedback partly = mark(RIGHT + " 1=3 =7").orElseThrow().feedback();
        assertThat(partly.rightUnder()).contains(Conventions.TEXTBOOK.with(Conventions.Fail.HARD));
        assertThat(partly.message()).contains("Up to this entry, but not to its end, your sheet is right under");
    }

    @Test
    void alphaAndBetaMayFollowEitherUpdateButOnlyOne() {
        Exam exam = new Exam(LessonReader.read("[[5,6],[2,9],[1,7]]", Options.NONE));
        String values = "0=5 1=2 2=1 =5 11x 21x";

        assertThat(exam.mark(sheet(values + " 1b2 2b1"))).isEmpty();
        assertThat(exam.mark(sheet(values + " 1binf 2binf"))).isEmpty();
        assertThat(exam.mark(sheet(values + " 1b2 2binf")).orElseThrow().path()).isEqualTo(NodePath.of(2));
        assertThat(exam.blankBounds(sheet(values + " 1b2 2b1"))).isEqualTo(6);
    }

    @Test
    void aMissedDeepCutoffIsShallowOnlyAndASubtreeMayBeCrossedOutAtItsLeaves() {
        Exam exam = new Exam(Lesson.of(Trees.of("[5,[[[2,[9,8]],7]]]"), ALPHABETA));
        String values = "100=2 10=7 1=7 =7";
        assertThat(exam.mark(sheet(values)).orElseThrow().feedback().mistakes()).startsWith(Mistake.SHALLOW_ONLY);
        assertThat(exam.mark(sheet(values + " 10010x 10011x"))).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("org.plyscope.check.CorrectProgramsTest#plans")
    void whatTheWindowShowsPassesAndAnyChangeFails(SearchPlan plan) {
        Exam exam = new Exam(Lesson.of(Traces.tree(plan.toString().length()), plan.withOrder(Order.random(1))));
        SearchTree tree = exam.tree();
        Words words = new Words(tree.rootPosition());
        AnswerSheet sheet = AnswerSheet.BLANK;
        for (int visit = 0; visit < tree.nodes(); visit++) {
            boolean flips = plan.algorithm().has(Trait.MOVERS_SIDE) && tree.turn(visit) == Player.MIN;
            Window window = tree.at(tree.steps()).window(visit);
            NodePath path = NodePath.to(tree, visit);
            sheet = sheet.with(
                    path, Field.VALUE, words.claim(flips ? tree.result(visit).flipped() : tree.result(visit)));
            sheet = sheet.with(path, Field.ALPHA, words.alpha(flips ? window.flipped() : window));
            sheet = sheet.with(path, Field.BETA, words.beta(flips ? window.flipped() : window));
            for (int move : tree.skippedMoves(visit)) {
                sheet = sheet.toggled(path.child(move));
            }
        }
        assertThat(exam.mark(sheet)).isEmpty();
        NodePath last = NodePath.to(tree, tree.nodes() - 1);
        sheet = sheet.toggled(last);
        assertThat(exam.mark(sheet).orElseThrow().path()).isEqualTo(last);
    }

    @Test
    void unreadableTextIsKeptAndItsFlawIsNamed() {
        AnswerSheet sheet = sheet("=three a≥3 b3");
        assertThat(sheet.flaw(NodePath.ROOT, Field.VALUE).orElseThrow()).contains("not a number");
        assertThat(sheet.flaw(NodePath.ROOT, Field.ALPHA).orElseThrow()).contains("plain numbers");
        assertThat(sheet.flaw(NodePath.ROOT, Field.BETA)).isEmpty();
        assertThat(sheet.text(NodePath.ROOT, Field.VALUE)).isEqualTo("three");
    }

    @Test
    void refusesWhatCannotBeDoneByHand() {
        assertThatThrownBy(() -> new Exam(Lesson.of(ConnectFour.empty(7, 6), ALPHABETA)))
                .hasMessageContaining("too large");
        assertThatThrownBy(() -> new Exam(Lesson.of(TicTacToe.of("X...O...X"), ALPHABETA)))
                .hasMessageContaining("step by step");
        assertThatThrownBy(() -> new Exam(Lesson.of(Trees.TEXTBOOK, SearchPlan.of(Algorithm.PVS))))
                .hasMessageContaining("pvs");
        assertThat(new Exam(Lesson.of(TicTacToe.of("XO.X.O...", Mark.O, TicTacToe.Rules.FIRST_LINE), ALPHABETA))
                        .wholeTree()
                        .nodes())
                .isEqualTo(206);
    }
}
