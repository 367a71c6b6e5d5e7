package org.plyscope.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.plyscope.catalog.kind.BoardKind.Opening;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.game.Mark;
import org.plyscope.game.TicTacToe;
import org.plyscope.search.Budget;
import org.plyscope.teach.play.Contestant;
import org.plyscope.teach.play.Hint;
import org.plyscope.teach.play.Hints;
import org.plyscope.teach.play.Move;
import org.plyscope.text.Words;
import org.plyscope.tree.SearchTree;

class GameTableTest {
    private final Sitting sitting = new Sitting();
    private final GameTable table = sitting.table;

    @Test
    void aNewcomerBeatsTheRulesAndIsOfferedASearch() {
        assertThat(sitting.advice()).startsWith("You are X, against the rules of thumb. Click a cell");
        sitting.play("0", "8", "6", "3");
        assertThat(sitting.moves()).containsExactly("0", "4", "8", "2", "6", "7", "3");
        assertThat(sitting.advice()).startsWith("X wins. You have beaten the rules of thumb!");
        assertThat(Advice.outgrownRules(table)).contains(Mark.O);
        assertThat(MoveRow.of(table).get(3).words())
                .isEqualTo("4. O plays cell 2. Rule 4: take a corner. "
                        + "Mistake: cell 2 turned a draw into a loss; cell 1 held it.");
        assertThat(table.analysis().review().orElseThrow().summary())
                .isEqualTo("Move 4 changed the value of the game.");
    }

    @Test
    void aDrawIsOfferedASearchAndALossIsNot() {
        sitting.play("4", "8", "1", "3", "6");
        assertThat(sitting.advice()).startsWith("It is a draw. The rules of thumb can be beaten");
        table.newGame();
        sitting.play("1", "7", "5");
        assertThat(sitting.advice()).startsWith("O wins.");
        assertThat(Advice.outgrownRules(table)).isEmpty();
    }

    @Test
    void rulesSeatedAfterTheGameWereNotBeaten() {
        table.seat(Mark.O, Contestant.parse("list:3,4"));
        sitting.play("0", "1", "2");
        table.seat(Mark.O, Seats.RULES);
        assertThat(sitting.advice()).startsWith("X wins.").doesNotContain("beaten");
    }

    @Test
    void aMoveThatCannotBeMadeIsRefusedWithAWord() {
        table.play("0");
        table.play("1");
        assertThat(sitting.advice()).startsWith("It is O's turn");
        sitting.settle();
        table.play("4");
        assertThat(sitting.advice()).startsWith("Cell 4 is taken.");
        assertThat(sitting.moves()).containsExactly("0", "4");
    }

    @Test
    void takingBackGoesToThePersonsLastTurn() {
        table.startWith(Mark.O);
        sitting.settle();
        assertThat(table.canTakeBack()).isFalse();
        sitting.play("0");
        table.takeBack();
        sitting.settle();
        assertThat(sitting.moves()).containsExactly("4");
    }

    @Test
    void twoComputersPlayOnAndPauseAfterATakeBack() {
        sitting.play("0");
        table.seat(Mark.X, Contestant.parse("list:8,6,3"));
        sitting.settle();
        assertThat(table.match().winner()).contains(Mark.X);
        table.takeBack();
        sitting.settle();
        assertThat(sitting.moves()).containsExactly("0", "4", "8", "2", "6", "7");
        table.setPaused(false);
        sitting.settle();
        assertThat(table.match().isOver()).isTrue();
    }

    @Test
    void aStaleMoveNeverLands() {
        List<Consumer<GameTable>> changes = List.of(
                GameTable::takeBack,
                GameTable::newGame,
                other -> other.seat(Mark.O, Seats.HUMAN),
                other -> other.setPaused(true),
                other -> other.open(Openings.STANDARD.get(4)));
        for (Consumer<GameTable> change : changes) {
            Sitting other = new Sitting();
            other.table.play("0");
            other.table.think();
            other.work();
            change.accept(other.table);
            other.settle();
            assertThat(other.table.match().moves()).noneMatch(move -> move.mover() == Mark.O);
        }
    }

    @Test
    void aStaleHintOrReviewNeverLands() {
        sitting.play("0", "8", "6");
        table.play("3");
        sitting.work();
        table.takeBack();
        table.toggleHints();
        sitting.work();
        table.takeBack();
        assertThat(table.analysis().hints()).isEmpty();
        sitting.settle();
        assertThat(table.analysis().review()).isEmpty();
        assertThat(table.analysis().hints().orElseThrow().moves())
                .extracting(Hint::label)
                .containsExactly("loss in 2", "loss in 2", "loss in 2", "win in 3", "loss in 2");
    }

    @Test
    void aGameTooLargeForHintsSaysSo() {
        table.open(Openings.STANDARD.get(2));
        table.toggleHints();
        sitting.settle();
        assertThat(sitting.advice()).endsWith(Hints.TOO_LARGE);
    }

    @Test
    void aSearchStandsInWhereTheRulesCannotPlay() {
        table.open(Openings.STANDARD.get(4));
        assertThat(table.player(Mark.O)).isEqualTo(Seats.SEARCH);
        table.open(Openings.FIRST);
        assertThat(table.player(Mark.O)).isEqualTo(Seats.RULES);
    }

    @Test
    void quickWinsAreOnUntilSwitchedOff() {
        table.seat(Mark.O, Seats.SEARCH);
        table.seat(Mark.X, Seats.SEARCH);
        sitting.open(TicTacToe.of("XXOOX.O.."));
        sitting.settle();
        assertThat(sitting.moves()).containsExactly("7");
        table.takeBack();
        table.toggleQuickWins();
        table.setPaused(false);
        sitting.settle();
        assertThat(sitting.moves()).startsWith("5");
    }

    @Test
    void eitherSideStartsEveryGameUnlessTheBoardForbidsIt() {
        for (Opening opening : Openings.STANDARD) {
            table.open(opening);
            table.startWith(Mark.O);
            assertThat(table.position().mover()).isEqualTo(Mark.O);
        }
        sitting.open(TicTacToe.of("X........"));
        table.startWith(Mark.X);
        assertThat(sitting.advice()).startsWith("X cannot move twice");
        assertThat(table.first()).isEqualTo(Mark.O);
    }

    @Test
    void whyOpensTheVerySearchInEveryGame() {
        table.seat(Mark.O, Seats.SEARCH);
        table.setDepth(3);
        for (Opening opening : Openings.STANDARD) {
            table.open(opening);
            sitting.play(table.position().moveName(table.position().moves()[0]));
            Move move = table.match().moves().get(table.inQuestion().orElseThrow());
            Lesson lesson = WhyThisMove.lessonFor(table.match(), 1);
            SearchTree tree = SearchTree.record(lesson.position(), lesson.search(), new Budget());
            assertThat(lesson.search().depth()).isEqualTo(3);
            assertThat(tree.move(tree.bestChild(tree.root()))).isEqualTo(move.move());
            assertThat(move.reason()).contains("entered " + Words.count(tree.nodes()) + " nodes");
        }
    }

    @Test
    void aMoveByTheRulesGivesItsReasonAndASearchOfItsPosition() {
        sitting.play("0", "8");
        table.pick(table.inQuestion().orElseThrow());
        assertThat(sitting.advice()).startsWith("O plays cell 2. Rule 4: take a corner. No search");
        Lesson lesson = WhyThisMove.lessonFor(table.match(), 3);
        assertThat(lesson.position()).isEqualTo(TicTacToe.of("X...O...X").withQuickWins(true));
        assertThat(lesson.note()).contains("without a search", "back to your game");
    }
}
