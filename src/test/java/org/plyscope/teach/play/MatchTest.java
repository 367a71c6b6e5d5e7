package org.plyscope.teach.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.plyscope.game.ConnectFour;
import org.plyscope.game.Mark;
import org.plyscope.game.Nim;
import org.plyscope.game.TicTacToe;
import org.plyscope.search.Budget;

class MatchTest {
    private static final Match START = Match.from(TicTacToe.of("........."));

    @Test
    void aMatchCanBeCutBackToAnyMove() {
        Match match = PlayersTest.playOut(START.position(), "list:0,8,6,3", "rules");
        assertThat(match.upTo(7).result()).isEqualTo("X wins.");
        assertThat(match.upTo(1).result()).isEqualTo("O is to move.");
        assertThat(match.upTo(6).moves()).isEqualTo(match.moves().subList(0, 6));
        assertThat(match.upTo(0).position()).isEqualTo(START.position());
    }

    @Test
    void cuttingBackKeepsTheLatestChoiceOfQuickWins() {
        Match match = START.play(0).play(4).withQuickWins(false);
        assertThat(match.moves()).hasSize(2);
        assertThat(match.upTo(1).position().quickWins()).isFalse();
    }

    @Test
    void illegalAndStaleMovesAreRefused() {
        assertThatThrownBy(() -> START.play(4).play(4)).hasMessage("Cell 4 is taken.");
        assertThatThrownBy(() -> Match.from(TicTacToe.of("XXXOO....")).play(5)).hasMessage("The game is over.");
        Move stale = new RulesOfThumb().choose(START.position(), new Budget());
        assertThatThrownBy(() -> START.play(0).play(stale)).hasMessageContaining("another position");
    }

    @Test
    void whereLinesCountTheResultGivesTheMargin() {
        Match match = Match.from(TicTacToe.of("XOXOXOXO.", null, TicTacToe.Rules.COUNT_LINES));
        assertThat(match.position().quickWins()).isFalse();
        assertThat(match.play(8).result()).isEqualTo("X wins by 2 lines.");
    }

    @Test
    void movesAreReadAsPeopleTypeThem() {
        assertThat(MoveNames.read(START.position(), " Cell 4\r")).isEqualTo(4);
        assertThat(MoveNames.read(ConnectFour.empty(7, 6), "column 7")).isEqualTo(6);
        for (String typed : List.of("2-3", "2 3", "2, 3", "2 – 3")) {
            assertThat(MoveNames.read(Nim.of(List.of(1, 3), Mark.X), typed)).isEqualTo(Nim.move(1, 3));
        }
    }

    @Test
    void aRefusalNamesItsCause() {
        Nim nim = Nim.of(List.of(0, 3), Mark.X);
        assertThatThrownBy(() -> MoveNames.read(nim, "1-1")).hasMessage("Heap 1 is empty.");
        assertThatThrownBy(() -> MoveNames.read(nim, "2-4")).hasMessage("Heap 2 has only 3.");
        assertThatThrownBy(() -> MoveNames.read(nim, "3-1")).hasMessageContaining("a heap from 1 to 2");
        assertThatThrownBy(() -> MoveNames.read(ConnectFour.empty(2, 1).play(0), "1"))
                .hasMessage("Column 1 is full.");
        assertThatThrownBy(() -> MoveNames.read(START.position(), "-1")).hasMessageContaining("a cell from 0 to 8");
    }
}
