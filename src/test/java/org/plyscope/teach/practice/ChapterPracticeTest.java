package org.plyscope.teach.practice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.catalog.lesson.Searches;
import org.plyscope.game.Interval;
import org.plyscope.game.MixedTrees;
import org.plyscope.game.Position;
import org.plyscope.game.Scores;
import org.plyscope.input.Options;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Order;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;
import org.plyscope.teach.mistake.Mistake;
import org.plyscope.text.NodePath;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.Window;
import org.plyscope.view.explain.step.SearchWords;

/** Practice on trees with chance, a player who moves twice, a range or a window. */
class ChapterPracticeTest {
    private static Quiz quiz(String text) {
        return new Quiz(LessonReader.read(text, Options.NONE));
    }

    @Property(seed = "71", tries = 200)
    void theRecordsOwnNumbersAreRight(@ForAll long seed) {
        Random random = new Random(seed);
        Position root = MixedTrees.any(random, seed % 3 == 0);
        List<Algorithm> searches = Searches.offeredFor(root).stream()
                .filter(search -> search.has(Trait.BY_HAND))
                .toList();
        SearchPlan plan = SearchPlan.of(searches.get(random.nextInt(searches.size())))
                .withOrder(random.nextBoolean() ? Order.REVERSE : Order.GIVEN)
                .withRange(random.nextBoolean() ? MixedTrees.RANGE : Interval.ALL);
        Quiz quiz = new Quiz(Lesson.of(
                root,
                plan.algorithm().has(Trait.WINDOW) && random.nextBoolean()
                        ? plan.withWindow(new Interval(0.1, 0.4))
                        : plan));
        SearchTree tree = quiz.tree();
        SearchWords words = new SearchWords(tree);
        while (quiz.question().isPresent()) {
            QuizQuestion question = quiz.question().orElseThrow();
            int visit = question.visit();
            Window window = words.shown(visit, tree.windowGiven(visit));
            Feedback feedback = switch (question.kind()) {
                case WINDOW -> quiz.answerWindow(Scores.plain(window.alpha()), Scores.plain(window.beta()));
                case CUT ->
                    quiz.answerCut(
                            tree.nextSibling(tree.step(question.stepAsked()).visit()) == SearchTree.NONE);
                case VALUE ->
                    quiz.answerValue(
                            Scores.plain(words.shown(visit, tree.result(visit).number())));
            };
            assertThat(feedback.isRight())
                    .as("%s: %s", tree.plan(), feedback.message())
                    .isTrue();
        }
    }

    @Test
    void aMeanMayBeAFractionOrRoundedToTwoDecimals() {
        Map.of("23/3", true, "7.67", true, "7.667", true, "7.7", false, "7.66", false, "8", false)
                .forEach((answer, isRight) -> assertThat(
                                quiz("chance(3, 12, 8)").answerValue(answer).isRight())
                        .as(answer)
                        .isEqualTo(isRight));
        assertThat(quiz("chance(7, 8.02)").answerValue("7.5").isRight()).isFalse();
    }

    @Test
    void theTwoMistakesOfChanceAreNamed() {
        assertThat(quiz("chance(1/4: 4, 3/4: 12)").answerValue("8").mistakes()).startsWith(Mistake.UNWEIGHTED_MEAN);
        Exam exam = new Exam(LessonReader.read("max(5, chance(min(2, 1), 20))", Options.NONE));
        WrongAnswer wrong =
                exam.mark(AnswerSheet.BLANK.toggled(NodePath.of(1, 0, 1))).orElseThrow();
        assertThat(wrong.feedback().mistakes()).startsWith(Mistake.PRUNED_UNDER_CHANCE);
    }
}
