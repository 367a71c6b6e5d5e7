package org.plyscope.app.edit.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.plyscope.app.edit.EditDesk;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Mark;
import org.plyscope.game.Nim;
import org.plyscope.game.TicTacToe;
import org.plyscope.view.replay.DepthFirst;

class BoardDraftTest {
    private EditDesk desk = new EditDesk("[1]");

    private BoardDraft open(String file) {
        desk = new EditDesk(file);
        return desk.following(new BoardDraft(desk.edits, board()));
    }

    private BoardGame board() {
        return (BoardGame) desk.bench.lesson().position();
    }

    private void change(BoardDraft draft, UnaryOperator<GridSketch> change) {
        draft.change(change.apply((GridSketch) draft.value()));
        desk.finishWork();
    }

    @Test
    void oneCanClickThroughAnImpossibleBoard() {
        BoardDraft draft = open("# mine\nX........");
        change(draft, sketch -> sketch.clicked(1, 1));
        assertThat(draft.problem()).contains("X has 2 marks and O has 0");
        assertThat(board()).hasToString("X........");
        change(draft, sketch -> sketch.clicked(1, 1));
        assertThat(draft.problem()).isEmpty();
        assertThat(board()).isEqualTo(TicTacToe.of("X...O...."));
        assertThat(desk.bench.lesson().text()).startsWith("# mine\n");
    }

    @Test
    void whoStartedIsRemembered() {
        BoardDraft draft = open("turn: o\nX...O....");
        change(draft, sketch -> sketch.with(2, 2, 'O'));
        assertThat(board().mover()).isEqualTo(Mark.X);
        change(draft, sketch -> sketch.with(2, 0, 'X'));
        assertThat(board().mover()).isEqualTo(Mark.O);
    }

    @Test
    void aTurnThatTheMarksForbidIsExplained() {
        BoardDraft draft = open("X........");
        change(draft, sketch -> sketch.withMover(Mark.X));
        assertThat(draft.problem()).contains("X cannot move twice");
    }

    @Test
    void maxAndQuickWinsStayUntilTheRulesForbidThem() {
        BoardDraft draft = open("max: x\nquick-wins: true\nX...O...X");
        change(draft, sketch -> sketch.with(1, 0, 'O'));
        change(draft, sketch -> sketch.with(1, 2, 'X'));
        assertThat(board().max()).isEqualTo(Mark.X);
        assertThat(board().quickWins()).isTrue();
        change(draft, sketch -> sketch.withRules(TicTacToe.Rules.COUNT_LINES));
        assertThat(board().countsPoints()).isTrue();
        assertThat(desk.notice()).contains("Quick wins are off");
        desk.bench.undo();
        assertThat(((GridSketch) draft.value()).rules()).isEqualTo(TicTacToe.Rules.FIRST_LINE);
    }

    @Test
    void discsFallAndSurviveAChangeOfSize() {
        BoardDraft draft = open("game: connect4\nsize: 3x3\ndepth: 2\nstart");
        for (int i = 0; i < 3; i++) {
            change(draft, sketch -> sketch.clicked(1, 0));
        }
        assertThat(board()).hasToString(".X.\n.O.\n.X.");
        change(draft, sketch -> sketch.clicked(1, 2).resized(4, 2));
        assertThat(board()).hasToString(".X..\n.O..");
        assertThat(desk.bench.lesson().search().depth()).isEqualTo(2);
    }

    @Test
    void heapsAreAddedAndQuickWinsCountFromThem() {
        BoardDraft draft = open("game: nim\nquick-wins: true\n1 2");
        draft.change(((NimSketch) draft.value()).withCount(3).withSize(0, 3).withMover(Mark.O));
        assertThat(board()).isEqualTo(Nim.of(List.of(3, 2, 1), Mark.O).withQuickWins(true));
    }

    @Test
    void nimChangesItsRulesAndKeepsThemThroughAnEdit() {
        EditDesk desk = new EditDesk("game: nim\n1 1");
        BoardDraft draft = desk.following(
                new BoardDraft(desk.edits, (BoardGame) desk.bench.lesson().position()));
        draft.change(((NimSketch) draft.value()).withMisere(true));
        desk.finishWork();
        assertThat(DepthFirst.main(desk.bench.playhead().replay()).result(0).number())
                .isEqualTo(1);
        draft.change(((NimSketch) draft.value()).withCount(3));
        desk.finishWork();
        assertThat(DepthFirst.main(desk.bench.playhead().replay()).result(0).number())
                .isEqualTo(-1);
        assertThat(LessonWriter.write(desk.bench.lesson())).contains("game: nim-misere", "1 1 1");
    }
}
