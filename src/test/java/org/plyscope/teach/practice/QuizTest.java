package org.plyscope.teach.practice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.check.Traces;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.game.TicTacToe;
import org.plyscope.game.Trees;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Conventions;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;
import org.plyscope.teach.mistake.Mistake;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.Step;
import org.plyscope.tree.Window;

class QuizTest {
    private static Quiz quiz(String tree, Algorithm algorithm) {
        return new Quiz(Lesson.of(Trees.of(tree), SearchPlan.of(algorithm)));
    }

    @ParameterizedTest
    @MethodSource("org.plyscope.check.CorrectProgramsTest#plans")
    void whatTheWindowWillShowIsRightAndIsNotShownYet(SearchPlan plan) {
        for (Position root : List.of(Traces.tree(3), Traces.tree(10), TicTacToe.of("XO.X.O..."))) {
            Quiz quiz = new Quiz(Lesson.of(root, plan));
            SearchTree tree = quiz.tree();
            Words words = new Words(root);
            int shown = 0;
            while (quiz.question().isPresent()) {
                QuizQuestion question = quiz.question().orElseThrow();
                int visit = question.visit();
                assertThat(question.stepAsked()).isBetween(shown, question.stepAfter());
                assertThat(tree.step(question.stepAsked()).kind()).isIn(Step.Kind.ENTER, Step.Kind.SCORE);
                assertThat(tree.at(question.stepAsked()).isDone(visit)).isFalse();
                shown = question.stepAfter();
                boolean flips = plan.algorithm().has(Trait.MOVERS_SIDE) && tree.turn(visit) == Player.MIN;
                Window window = flips ? tree.windowGiven(visit).flipped() : tree.windowGiven(visit);
                Feedback feedback = switch (question.kind()) {
                    case WINDOW -> quiz.answerWindow(words.alpha(window), words.beta(window));
                    case CUT ->
                        quiz.answerCut(tree.step(question.stepAsked() + 2).kind() == Step.Kind.CUTOFF);
                    case VALUE ->
                        quiz.answerValue(words.claim(flips ? tree.result(visit).flipped() : tree.result(visit)));
                };
                assertThat(feedback.isRight()).as(feedback.message()).isTrue();
            }
            assertThat(shown).isEqualTo(tree.steps());
            assertThat(quiz.answeredRight()).isEqualTo(quiz.answered());
        }
    }

    @Test
    void wrongAnswersAreExplainedAndNamed() {
        Quiz quiz = quiz("[[3,12],[3,4]]", Algorithm.ALPHABETA);
        assertThat(quiz.question().orElseThrow().prompt()).isEqualTo("Which window (α, β) is handed down to B?");
        assertThat(quiz.answerWindow("- inf", "∞").isRight()).isTrue();
        assertThat(quiz.answerCut(true).mistakes()).startsWith(Mistake.EARLY_CUTOFF);
        assertThat(quiz.answerValue("12").mistakes()).contains(Mistake.LAST_CHILD, Mistake.WRONG_PLAYER);
        assertThat(quiz.answerCut(false).isRight()).isTrue();
        Feedback window = quiz.answerWindow("-inf", "inf");
        assertThat(window.mistakes()).startsWith(Mistake.ROOT_WINDOW);
        assertThat(window.message()).contains("MAX's best there, 3, becomes α, so it hands down (3, +∞)");
        assertThat(quiz.answerCut(false).rightUnder()).contains(Conventions.TEXTBOOK.with(Conventions.Cut.GT));
        assertThat(quiz.answerValue(">=3").message()).contains("≤ 3, not ≥ 3");
        assertThat(quiz.answeredRight()).isEqualTo(2);
    }

    @Test
    void negamaxAsksFromTheMoversSide() {
        Quiz quiz = quiz("[5,[3]]", Algorithm.NEGAMAX_AB);
        quiz.answerCut(false);
        assertThat(quiz.question().orElseThrow().prompt()).endsWith("from MIN's side?");
        assertThat(quiz.answerWindow("5", "inf").mistakes()).startsWith(Mistake.WINDOW_NOT_SWAPPED);
        assertThat(quiz.answerValue("5").mistakes()).startsWith(Mistake.SIGN);
    }

    @Test
    void anUnreadableAnswerLeavesTheQuestionOpen() {
        Quiz quiz = quiz("[1,2]", Algorithm.MINIMAX);
        assertThatThrownBy(() -> quiz.answerValue("")).isInstanceOf(InputException.class);
        assertThat(quiz.answerValue("2").isRight()).isTrue();
        assertThat(quiz.question()).isEmpty();
    }
}
