package org.plyscope.teach.practice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.search.Conventions;
import org.plyscope.search.SearchPlan;
import org.plyscope.teach.practice.AnswerSheet.Field;
import org.plyscope.text.NodePath;
import org.plyscope.tree.SearchTree;

/** Doing less never scores more, on random exercises and on sheets with several slips of all kinds. */
class FairMarksTest {
    private final Random random = new Random(34);

    @Test
    void thePointsDependOnTheExerciseAlone() {
        forSheets((exam, sheet) -> {
            SearchTree right = exam.tree();
            int inner = right.nodes() - right.leaves();
            assertThat(Credit.ofSheet(exam, sheet, true).shares().values())
                    .extracting(Part.Share::items)
                    .containsExactly(inner, right.cutoffs(), inner);
        });
    }

    @Test
    void aBlankValueNeverBeatsAWrittenOne() {
        forSheets((exam, sheet) -> {
            for (NodePath node : entered(exam, sheet)) {
                assertThat(score(exam, sheet.with(node, Field.VALUE, "")))
                        .as("%s on %s", node, sheet)
                        .isLessThanOrEqualTo(score(exam, sheet));
            }
        });
    }

    @Test
    void skippingABranchNeverBeatsWorkingIt() {
        for (Lesson lesson : CreditTest.exercises()) {
            Exam exam = new Exam(lesson);
            for (Student.Slip slip : Student.Slip.values()) {
                AnswerSheet sheet = new Student(lesson, false, slip, random.nextInt(6)).sheet();
                for (NodePath node :
                        entered(exam, sheet).subList(1, entered(exam, sheet).size())) {
                    assertThat(score(exam, sheet.toggled(node)))
                            .as("%s on %s, %s", node, lesson.title(), sheet)
                            .isLessThanOrEqualTo(score(exam, sheet));
                }
            }
        }
    }

    @Test
    void crossingOutWhatIsNotDoneNeverBeatsLeavingItBlank() {
        for (Lesson lesson : CreditTest.exercises()) {
            Exam exam = new Exam(lesson);
            AnswerSheet right = new Student(lesson, false, Student.Slip.VALUE, 0).sheet();
            AnswerSheet first = new AnswerSheet(
                            right.texts(),
                            right.crossed().stream()
                                    .filter(path -> path.startsWith(NodePath.of(0)))
                                    .collect(Collectors.toSet()))
                    .keeping(place -> place.path().startsWith(NodePath.of(0)));
            AnswerSheet crossed = first.with(NodePath.ROOT, Field.VALUE, first.text(NodePath.of(0), Field.VALUE));
            for (int move = 1; move < lesson.position().moves().length; move++) {
                crossed = crossed.toggled(NodePath.of(move));
            }
            assertThat(score(exam, crossed)).as(lesson.title()).isLessThanOrEqualTo(score(exam, first));
        }
    }

    @Test
    void aSheetWithNoPruningGetsAHalfAtMost() {
        forSheets((exam, sheet) -> assertThat(score(exam, new AnswerSheet(sheet.texts(), Set.of())))
                .isLessThanOrEqualTo(0.5));
    }

    @Test
    void alphaAndBetaWithoutAWeightNeitherCostNorExcuse() {
        forSheets((exam, sheet) -> assertThat(score(exam, sheet))
                .isEqualTo(score(exam, sheet.keeping(place -> place.field() == Field.VALUE))));
    }

    @Test
    void theOtherUpdateThroughoutIsRight() {
        for (Lesson lesson : CreditTest.exercises()) {
            SearchPlan plan = lesson.search();
            for (Conventions.Update update : Conventions.Update.values()) {
                Lesson hers = lesson.withSearch(
                        plan.withConventions(plan.conventions().with(update)));
                Credit credit =
                        Credit.ofSheet(new Exam(lesson), new Student(hers, true, Student.Slip.VALUE, 0).sheet(), true);

                assertThat(credit.shares().values()).allMatch(share -> share.fraction() == 1);
                assertThat(credit.remark()).isEmpty();
                assertThat(credit.mistakes()).isEmpty();
            }
        }
    }

    private void forSheets(BiConsumer<Exam, AnswerSheet> property) {
        for (Lesson lesson : CreditTest.exercises()) {
            Exam exam = new Exam(lesson);
            for (Student.Slip slip : Student.Slip.values()) {
                AnswerSheet sheet = new Student(lesson, random.nextBoolean(), slip, random.nextInt(5)).sheet();
                for (int edits = random.nextInt(5); edits > 0; edits--) {
                    NodePath path = NodePath.to(
                            exam.wholeTree(),
                            1 + random.nextInt(exam.wholeTree().nodes() - 1));
                    Field field = List.of(Field.values()).get(Math.max(0, random.nextInt(6) - 3));
                    sheet = random.nextInt(5) == 0
                            ? sheet.toggled(path)
                            : sheet.with(path, field, Integer.toString(random.nextInt(25) - 9));
                }
                property.accept(exam, sheet);
            }
        }
    }

    /** The nodes that both she and the right search enter, the root first. */
    private static List<NodePath> entered(Exam exam, AnswerSheet sheet) {
        return IntStream.range(0, exam.tree().nodes())
                .mapToObj(visit -> NodePath.to(exam.tree(), visit))
                .filter(path -> !sheet.isCutOff(path))
                .toList();
    }

    private static double score(Exam exam, AnswerSheet sheet) {
        Map<Part, Part.Share> shares = Credit.ofSheet(exam, sheet, false).shares();
        return (shares.get(Part.VALUES).fraction() + shares.get(Part.CUTOFFS).fraction()) / 2;
    }
}
