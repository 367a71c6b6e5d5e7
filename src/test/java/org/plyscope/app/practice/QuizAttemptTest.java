package org.plyscope.app.practice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.teach.practice.QuizQuestion;
import org.plyscope.teach.practice.Style;
import org.plyscope.view.draw.layout.Camera;
import org.plyscope.view.draw.layout.Pane;
import org.plyscope.view.draw.model.NodeLook;

class QuizAttemptTest {
    private static void answerAnyhow(Desk desk) {
        QuizAttempt quiz = desk.quiz();
        desk.act(() -> {
            switch (quiz.question().orElseThrow().kind()) {
                case WINDOW -> Desk.answer(quiz, "-inf", "∞");
                case CUT -> quiz.answerCut(false);
                case VALUE -> Desk.answer(quiz, "3");
            }
        });
    }

    private static void goOnUntil(Desk desk, String words) {
        while (!desk.said().contains(words)) {
            answerAnyhow(desk);
            desk.quiz().next();
        }
    }

    @Test
    void namesMistakesAndEndsWithATally() {
        Desk desk = new Desk(Desk.TEXTBOOK, Style.STEPS);
        goOnUntil(desk, "Does C cut");
        assertThat(desk.quiz().progress()).endsWith("passed · 5 of 6 right");
        assertThat(desk.quiz().stepToReplay()).isEmpty();
        answerAnyhow(desk);
        assertThat(desk.said())
                .contains("Not quite", "α is 3, so the test 2 ≤ α holds", "at the root, in yellow", "this looks like");
        desk.quiz().next();
        goOnUntil(desk, "finished");
        assertThat(desk.said()).contains("You had 9 of 14 right.", "Your likely mistakes");

        desk.act(desk.practice::startAgain);
        assertThat(desk.quiz().progress()).doesNotContain("right");
    }

    @Test
    void anAnswerThatCannotBeReadCostsNothing() {
        Desk desk = new Desk(Desk.TEXTBOOK, Style.STEPS);
        desk.act(() -> Desk.answer(desk.quiz(), "-inf", ""));
        assertThat(desk.said()).contains("both α and β");
        desk.act(() -> Desk.answer(desk.quiz(), "-inf", "lots"));
        assertThat(desk.said()).contains("\"lots\" is not a number");
        answerAnyhow(desk);
        assertThat(desk.quiz().progress()).isEqualTo("1 of 13 nodes passed · 1 of 1 right");
    }

    @Test
    void aCutShowsOnlyOnceItIsAnswered() {
        String tree = "(A (B 4 6) (C 4 7 5))";
        Desk cuts = new Desk(tree, Style.STEPS);
        Desk goesOn = new Desk("cut: gt\n" + tree, Style.STEPS);
        goOnUntil(cuts, "Does C cut");
        goOnUntil(goesOn, "Does C cut");
        assertThat(cuts.seen()).isEqualTo(goesOn.seen());

        answerAnyhow(cuts);
        answerAnyhow(goesOn);
        assertThat(cuts.seen())
                .filteredOn(node -> node.contains("state=PRUNED"))
                .hasSize(2);
        assertThat(goesOn.seen()).noneMatch(node -> node.contains("state=PRUNED"));
    }

    @Test
    void nodesThatWillBePrunedAreSortedLikeAllOthers() {
        Desk desk = new Desk("order: best\n(A (B 8 9) (C 1 (D 3 7 5)))", Style.STEPS);
        assertThat(desk.seen())
                .filteredOn(node -> node.matches("\\[1, 1, \\d].*"))
                .extracting(node -> node.substring(0, 9))
                .containsExactly("[1, 1, 1]", "[1, 1, 2]", "[1, 1, 0]");
    }

    @Test
    void theNodeInQuestionIsAlwaysDrawnAndNeverShowsTheWindowThatIsAskedFor() {
        for (String name : List.of("sample-1", "nim", "deep-cutoff", "horizon")) {
            Desk desk = new Desk(Examples.load(name), Style.STEPS);
            while (desk.quiz().question().isPresent()) {
                AttemptView picture = desk.quiz().picture();
                assertThat(picture.layout()
                                .place(new Pane(640, 300), Camera.FIT)
                                .boxOf(picture.focus()))
                        .isPresent();
                if (desk.quiz().asks(QuizQuestion.Kind.WINDOW)) {
                    assertThat(picture.looks().of(picture.focus()).window())
                            .isEqualTo(new NodeLook.Bounds("?", "?", null));
                }
                answerAnyhow(desk);
                desk.quiz().next();
            }
        }
    }
}
