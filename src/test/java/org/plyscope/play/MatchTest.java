package org.plyscope.play;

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
    void takingBackUndoesTheComputersAnswerToo() {
        Match one = START.play(0);
        Match two = one.play(new RulesOfThumb().choose(one.position(), new Budget()));
        assertThat(two.takeBack().position()).isEqualTo(START.position());
        assertThat(two.play(8).takeBack().moves()).isEqualTo(two.moves());
        assertThat(START.takeBack().moves()).isEmpty();
        assertThat(one.result()).isEqualTo("O is to move.");
    }

    @Test
    void betweenComputersOneMoveIsTakenBack() {
        Match match = PlayersTest.playOut(START.position(), "list:0,8,6,3", "rules");
        assertThat(match.takeBack().moves()).hasSize(6);
        assertThat(match.takeBack().winner()).isEmpty();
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
