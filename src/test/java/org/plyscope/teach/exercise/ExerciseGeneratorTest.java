package org.plyscope.teach.exercise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.game.Scores;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Conventions;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.InputException;
import org.plyscope.tree.SearchTree;

class ExerciseGeneratorTest {
    private static TreeNode tree(Exercise exercise) {
        return ((TreePosition) ExerciseGenerator.generate(exercise).position()).node();
    }

    private static SearchTree search(Exercise exercise) {
        Lesson lesson = ExerciseGenerator.generate(exercise);
        return SearchTree.record(lesson.position(), lesson.search());
    }

    private static String text(TreeNode node) {
        return node.isLeaf()
                ? Scores.plain(node.value().orElseThrow())
                : node.children().stream().map(ExerciseGeneratorTest::text).collect(Collectors.joining(",", "[", "]"));
    }

    private static List<Exercise> seeds(String settings) {
        return IntStream.range(0, 12)
                .mapToObj(seed -> Exercise.parse(seed + "/" + settings))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "easy, 6, 9",
        "medium, 10, 16",
        "hard, 16, 24",
        "easy/deep/no-ties, 6, 9",
        "deep/gt/fail-hard, 10, 16",
        "easy/negamax-shallow, 6, 9",
        "easy/minimax-stop, 6, 9",
        "hard/deep/negamax-ab, 16, 24",
        "pvs, 10, 16",
        "hard/h2, 16, 24",
        "b3/h3, 27, 27",
        "b2/h3/no-ties, 8, 8",
        "easy/b3, 9, 9",
        "b3/deep, 13, 17",
        "best, 10, 16",
        "min, 10, 16",
        "hard/deep/min/negamax-ab, 16, 24"
    })
    void everyExerciseHasItsSizeAndTwoCutoffs(String settings, int fewest, int most) {
        for (Exercise exercise : seeds(settings)) {
            assertThat(tree(exercise).leaves()).isBetween(fewest, most);
            assertThat(search(exercise).cutoffs()).isGreaterThanOrEqualTo(2);
        }
    }

    @Test
    void aDeepCutoffSavesWhatShallowCutsCannot() {
        for (Exercise exercise : seeds("deep/no-ties")) {
            SearchTree deep = search(exercise);
            SearchPlan shallow = SearchPlan.of(Algorithm.NEGAMAX_SHALLOW).withConventions(Conventions.TEXTBOOK);
            assertThat(deep.nodes())
                    .isLessThan(SearchTree.record(deep.rootPosition(), shallow).nodes());
        }
    }

    @Test
    void withoutTiesBothCutoffTestsAgree() {
        for (Exercise exercise : seeds("hard/no-ties")) {
            SearchTree ge = search(exercise);
            SearchPlan gt = ge.plan().withConventions(Conventions.TEXTBOOK.with(Conventions.Cut.GT));
            assertThat(SearchTree.record(ge.rootPosition(), gt).steps()).isEqualTo(ge.steps());
        }
    }

    @Test
    void printedCodesKeepTheirTrees() {
        assertThat(Stream.of("7", "7/easy", "7/hard/deep/no-ties").map(code -> text(tree(Exercise.parse(code)))))
                .containsExactly(
                        "[[[4,5,1],[11,8,4]],[[8,13,9],[13,2,12],[7,12,2,2]]]",
                        "[[6,6],[8,5,6],[4,8,6]]",
                        "[[[[7,21,15],[-3,0]],[[-4,12,22],[20,25]]],[[[14,-5,-9],[6,5,17],[8,-1,26]],[[23,13,10],[-8,19]]]]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "7/medium",
                "7/min/minimax",
                "-3/easy",
                "7/hard/deep/no-ties/b2/h5/negamax-ab/gt/fail-soft/before/random:4"
            })
    void aCodeReadsBack(String code) {
        assertThat(Exercise.parse(code).code()).isEqualTo(code);
        assertThat(Exercise.parse(" " + code.toUpperCase(Locale.ROOT).replace("/", " / ")))
                .isEqualTo(Exercise.parse(code));
    }

    @ParameterizedTest
    @CsvSource({
        "1/deep/h2, height of 4",
        "1/deep/h3, height of 4",
        "1/deep/negamax-shallow, no deep cutoffs",
        "1/deep/minimax, no deep cutoffs",
        "1/maxn, no tuples",
        "1/star1, no chance nodes",
        "1/b1, 2 or more",
        "1/b0, 2 or more",
        "1/h1, 2 or more",
        "1/b2/h2, only one cutoff",
        "1/b3/h4, does not fit",
        "1/b9999, does not fit",
        "1/h40, does not fit",
        "1/worst/no-ties/b3/h2, none of",
        "1/tricky, tricky",
        "seven, starts with its seed",
        "'', starts with its seed"
    })
    void anImpossibleDemandIsRefused(String code, String why) {
        assertThatThrownBy(() -> ExerciseGenerator.generate(Exercise.parse(code)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(why);
    }
}
