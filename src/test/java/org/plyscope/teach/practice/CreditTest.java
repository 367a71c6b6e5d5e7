package org.plyscope.teach.practice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.input.Options;
import org.plyscope.search.Algorithm;
import org.plyscope.search.SearchPlan;
import org.plyscope.teach.exercise.Exercise;
import org.plyscope.teach.exercise.ExerciseGenerator;
import org.plyscope.teach.mistake.Mistake;
import org.plyscope.text.NodePath;
import org.plyscope.tree.SearchTree;

class CreditTest {
    private static final Lesson TEXTBOOK = LessonReader.read("[[3,12,8],[2,4,6],[14,5,2]]", Options.NONE);

    static List<Lesson> exercises() {
        return Stream.of(
                        "easy",
                        "medium/gt",
                        "hard/deep",
                        "hard/min/fail-hard",
                        "hard/negamax-ab",
                        "min/before",
                        "negamax-ab/gt/before")
                .flatMap(kind -> IntStream.range(0, 4).mapToObj(seed -> Exercise.parse(seed + "/" + kind)))
                .map(ExerciseGenerator::generate)
                .toList();
    }

    @Test
    void aRightSheetHasEveryItemAndABlankOneNone() {
        for (Lesson lesson : exercises()) {
            Exam exam = new Exam(lesson);
            int items = exam.tree().nodes() - exam.tree().leaves() + exam.tree().cutoffs();

            Part.Share inner = new Part.Share(
                    items - exam.tree().cutoffs(), items - exam.tree().cutoffs());
            Part.Share cutoffs =
                    new Part.Share(exam.tree().cutoffs(), exam.tree().cutoffs());
            assertThat(Credit.ofSheet(exam, new Student(lesson, true, Student.Slip.VALUE, 0).sheet(), true))
                    .isEqualTo(new Credit(
                            items,
                            items,
                            List.of(),
                            "",
                            Map.of(Part.VALUES, inner, Part.CUTOFFS, cutoffs, Part.WINDOWS, inner)));
            Credit blank = Credit.ofSheet(exam, AnswerSheet.BLANK, true);
            assertThat(blank.right()).isZero();
            assertThat(blank.mistakes()).containsExactly(Mistake.INCOMPLETE);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "VALUE, false",
        "VALUE, true",
        "EARLY_CUT, false",
        "EARLY_CUT, true",
        "MISSED_CUT, false",
        "MISSED_CUT, true",
        "WINDOW, true"
    })
    void oneSlipThatIsCarriedOnCostsOnePointBesideWhatItSkips(Student.Slip slip, boolean writesWindows) {
        int sheets = 0;
        for (Lesson lesson : exercises()) {
            Exam exam = new Exam(lesson);
            for (int chance = 1; ; chance++, sheets++) {
                Student student = new Student(lesson, writesWindows, slip, chance);
                if (student.ranOutOfChances()) {
                    break;
                }
                AnswerSheet sheet = student.sheet();
                long prunes = sheet.crossed().stream()
                        .map(NodePath::parent)
                        .distinct()
                        .count();
                // A sheet without any right prune earns no cutoff, whatever led to that.
                if (prunes > (slip == Student.Slip.EARLY_CUT ? 1 : 0)) {
                    Credit credit = Credit.ofSheet(exam, sheet, writesWindows);
                    int lost = credit.shares().entrySet().stream()
                            .filter(part -> writesWindows || part.getKey() != Part.WINDOWS)
                            .mapToInt(part ->
                                    part.getValue().items() - part.getValue().right())
                            .sum();
                    assertThat(lost - skippedPoints(exam, sheet, writesWindows))
                            .as("%s, chance %d", lesson.title(), chance)
                            .isEqualTo(1);
                }
            }
        }
        assertThat(sheets).isGreaterThan(50);
    }

    @Test
    void aSheetOfValuesAndPrunesHasFullCreditJustWhenPracticePassesIt() {
        Random random = new Random(1);
        List<String> texts = List.of("", "3", "8", "<=3", ">=8", "inf", "-inf");
        for (Lesson lesson : exercises()) {
            Exam exam = new Exam(lesson);
            AnswerSheet right = new Student(lesson, false, Student.Slip.VALUE, 0).sheet();
            for (int i = 0; i < 20; i++) {
                AnswerSheet sheet = right;
                for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                    int visit = 1 + random.nextInt(exam.wholeTree().nodes() - 1);
                    NodePath path = NodePath.to(exam.wholeTree(), visit);
                    sheet = random.nextInt(3) == 0 || exam.wholeTree().isLeaf(visit)
                            ? sheet.toggled(path)
                            : sheet.with(path, AnswerSheet.Field.VALUE, texts.get(random.nextInt(texts.size())));
                }
                Credit credit = Credit.ofSheet(exam, sheet, false);
                assertThat(credit.right() == credit.items())
                        .as("%s: %s", lesson.title(), sheet)
                        .isEqualTo(exam.mark(sheet).isEmpty());
            }
        }
    }

    /** The points of the right search that lie under the sheet's crossed branches. */
    private static int skippedPoints(Exam exam, AnswerSheet sheet, boolean countsWindows) {
        SearchTree right = exam.tree();
        return IntStream.range(0, right.nodes())
                .filter(visit -> !right.isLeaf(visit) && sheet.isCutOff(NodePath.to(right, visit)))
                .map(visit -> (countsWindows ? 2 : 1) + Math.min(1, right.skippedMoves(visit).length))
                .sum();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0=8 1=2 2=5 =8 11x 12x 22x | 4 | 5 | LAST_CHILD
            0=8 1=2 2=2 =3 11x 12x     | 4 | 5 | LAST_CHILD
            0=3 1=2 2=2 =3             | 4 | 5 | MISSED_CUTOFF
            0=3 1=2 2=2 =3 11x         | 4 | 5 | MISSED_CUTOFF
            0=12 1=2 2=2 =2 11x 12x    | 3 | 5 | WRONG_PLAYER
            0=3 1=≥2 2=2 =3 11x 12x    | 4 | 5 |
            0=3 1=2x 2=2 =3 11x 12x    | 4 | 5 |
            0=3 1=3 2=3 =3 11x 12x     | 3 | 5 |
            0=3 =3 01x 02x 1x 2x       | 0 | 5 | EARLY_CUTOFF
            =3 0x 1x 2x                | 0 | 5 | EARLY_CUTOFF
            """)
    void countsThePointsOfTheExercise(String entries, int right, int items, @Nullable Mistake first) {
        Credit credit = Credit.ofSheet(new Exam(TEXTBOOK), ExamTest.sheet(entries), false);

        assertThat(List.of(credit.right(), credit.items())).containsExactly(right, items);
        assertThat(credit.mistakes().stream().findFirst()).isEqualTo(Optional.ofNullable(first));
        assertThat(credit.remark()).isNotEmpty();
    }

    @Test
    void aWrongMeanIsCarriedOnAndARoundedOneIsRight() {
        Exam exam = new Exam(LessonReader.read("max(chance(min(3, 9), 12, 8), 7)", Options.NONE));

        assertThat(Credit.ofSheet(exam, ExamTest.sheet("00=3 0=7.67 =7.67"), false)
                        .right())
                .isEqualTo(3);
        assertThat(Credit.ofSheet(exam, ExamTest.sheet("00=9 0=9.67 =29/3"), false)
                        .right())
                .isEqualTo(2);
    }

    @Test
    void stepByStepEachQuestionIsAnItemAnsweredOrNot() {
        Lesson lesson = TEXTBOOK.withSearch(SearchPlan.of(Algorithm.MINIMAX));

        Credit credit = Credit.ofSteps(new Quiz(lesson), List.of("12", "2", "2"));

        assertThat(List.of(credit.right(), credit.items())).containsExactly(2, 4);
        assertThat(credit.mistakes()).containsExactly(Mistake.WRONG_PLAYER);
        assertThat(credit.remark()).startsWith("1 question is not answered. Which value does B return?");
    }
}
