package org.plyscope.app.edit.tree;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.plyscope.app.edit.Draft;
import org.plyscope.app.edit.EditDesk;
import org.plyscope.app.edit.TitleDraft;
import org.plyscope.app.model.Notice;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.game.Player;
import org.plyscope.search.Order;

class TreeDraftTest {
    private final EditDesk desk = new EditDesk("""
            title: Exam
            note: Watch C.
            turn: min
            algorithm: negamax-ab
            cut: gt
            order: best
            depth: 1
            with: minimax
            (A (B=4 3 12) (C=1 2 4))""");
    private final TreeDraft draft = desk.following(new TreeDraft(desk.edits));

    private void type(String text) {
        draft.change(text);
        desk.finishWork();
    }

    @Test
    void anEditKeepsEverythingElse() {
        Lesson before = desk.bench.lesson();
        type("(A (B=5 3 12)   (C=1 2 4)) ");
        Lesson after = desk.bench.lesson();
        assertThat(desk.written()).isEqualTo("(A (B=5 3 12) (C=1 2 4))");
        assertThat(after).isEqualTo(before.withPosition(after.position(), "(A (B=5 3 12)   (C=1 2 4)) "));
        assertThat(after.position().turn()).isEqualTo(Player.MIN);
        assertThat(draft.isAhead()).isFalse();
    }

    @Test
    void aDepthWithoutEstimatesIsDroppedAndThatIsSaid() {
        type("[[3, 12], [2, 4]]");
        assertThat(desk.bench.lesson().search().hasDepth()).isFalse();
        assertThat(desk.bench.lesson().search().order()).isEqualTo(Order.BEST);
        assertThat(desk.notice()).contains("has no estimate");
    }

    @Test
    void anErrorIsPlacedAndChangesNothing() {
        String text = "(A (\"𝛼\" 3 12)\n (\"𝛽\" 2 1o))";
        type(text);
        assertThat(draft.fault()).hasValue(text.indexOf("1o"));
        assertThat(draft.problem()).contains("1o is not a number");
        assertThat(desk.bench.canUndo()).isFalse();
    }

    @Test
    void followsUndoButNeverReplacesUnfinishedText() {
        type("[1, 2]");
        desk.bench.undo();
        desk.finishWork();
        assertThat(draft.value()).isEqualTo("(A (B=4 3 12) (C=1 2 4))");
        type("[1, ");
        desk.bench.redo();
        desk.finishWork();
        assertThat(draft.value()).isEqualTo("[1, ");
    }

    @Test
    void typingGoesOnWhileTheEarlierTextIsRead() {
        draft.change("[1, 2]");
        draft.set("[1, 2, ");
        desk.finishWork();
        assertThat(draft.value()).isEqualTo("[1, 2, ");
        assertThat(draft.isAhead()).isTrue();
    }

    @Test
    void undoTakesUnfinishedTextAwayAndRedoBringsItBack() {
        type("[1, ");
        draft.undo();
        assertThat(draft.value()).startsWith("(A");
        draft.redo();
        assertThat(draft.value()).isEqualTo("[1, ");
    }

    @Test
    void textWhoseSearchIsCancelledStays() {
        draft.set("[1, 2]");
        draft.settle();
        desk.bench.worker().cancel();
        desk.finishWork();
        assertThat(draft.value()).isEqualTo("[1, 2]");
        assertThat(desk.bench.lesson().text()).isEqualTo("[1, 2]");
        assertThat(desk.bench.notice().orElseThrow().text()).contains("cancelled");
    }

    @Test
    void aTextTooLargeForTheBoxIsStillRead() {
        type("[" + "1, ".repeat(Draft.BOX_SIZE / 2) + "2]");
        answer("One node");
        assertThat(draft.fitsInBox()).isFalse();
        assertThat(desk.bench.lesson().position().moves()).hasSize(Draft.BOX_SIZE / 2 + 1);
    }

    @Test
    void sixteenLeavesAreAskedForTheirShapeOnce() {
        type("1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16");
        assertThat(draft.problem()).contains("Which shape").doesNotContain("--");
        assertThat(draft.offers()).extracting(Notice.Offer::label).containsExactly("2×2×2×2", "4×4", "One node");

        answer("4×4");
        type("[1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 0]");

        assertThat(draft.offers()).isEmpty();
        assertThat(LessonWriter.position(desk.bench.lesson().position())).endsWith("[13, 14, 15, 0]]");
    }

    @Test
    void theOpenTreesTurnIsNoAnswerToAProgram() {
        type("import math\nquiz = [[6, 7], [1, 9]]\nprint(best(quiz, False))");
        answer("MIN moves");

        assertThat(desk.bench.lesson().position().turn()).isEqualTo(Player.MIN);
    }

    private void answer(String label) {
        draft.offers().stream()
                .filter(offer -> offer.label().equals(label))
                .findFirst()
                .orElseThrow()
                .action()
                .run();
        desk.finishWork();
    }

    @Test
    void theTitleAndTheNoteAreEditsThatKeepTheStep() {
        EditDesk single = new EditDesk("step: 3\n[[3, 12], [2, 4]]");
        TitleDraft words = single.following(new TitleDraft(single.bench));
        words.change(new TitleDraft.Heading("<html>Quiz ", "Why?"));
        single.finishWork();
        assertThat(single.bench.document().name()).isEqualTo("<html>Quiz");
        assertThat(words.value().title()).isEqualTo("<html>Quiz ");
        assertThat(single.bench.playhead().moment()).isEqualTo(3);
        single.bench.undo();
        assertThat(words.value()).isEqualTo(new TitleDraft.Heading("", ""));
    }

    @Test
    void theHintOffersARightClickOnlyWhereThatChangesANode() {
        assertThat(hintFor("textbook")).contains("right-click");
        assertThat(hintFor("counters")).doesNotContain("right-click");
        assertThat(hintFor("explore-exploit")).contains("wins and playouts").doesNotContain("right-click");
    }

    private static String hintFor(String example) {
        return new TreeDraft(new EditDesk(Examples.load(example)).edits).hint();
    }
}
