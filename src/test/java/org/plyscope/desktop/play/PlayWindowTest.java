package org.plyscope.desktop.play;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.plyscope.desktop.WindowFixture;
import org.plyscope.game.Mark;
import org.plyscope.game.TicTacToe;

class PlayWindowTest extends WindowFixture {
    @Test
    void aGameIsPlayedAMoveIsExplainedAndTheGameIsFoundAsItWas() {
        press("menu 3");
        awaitFocus("Board");
        answered("0", "X...O....");
        answered("8", "X.O.O...X");
        answered("6", "X.O.O.XOX");
        press("3");
        awaitText("Advice", "You have beaten the rules of thumb");
        awaitText("Review", "Move 4 changed");

        window.button("Play against alpha-beta").click();
        awaitText("Board", ".........");
        robot.click(part("Board"));
        awaitText("Board", "O...X....: X is to move.");
        window.button("Why this move?").click();
        await(
                "Watch shows the search",
                () -> bench.playhead().replay().introduction().title().equals("Why O chose cell 0"));
        awaitText("Narration", "best move is cell 0");
        awaitText("Notice", "The other moves: O at best draws with cell 1");
        awaitText("Notice", "leads back to your game");
        assertThat(onScreen(() -> bench.lesson().position()))
                .isEqualTo(TicTacToe.of("....X....").withQuickWins(true));

        window.toggleButton("Play mode").click();
        awaitFocus("Board");
        awaitText("Board", "O...X....: X is to move.");
        answered("1", "OX..X..O.");
    }

    @Test
    void theUsualSearchesStandTogetherAndMonteCarloIsOneOfThePlayers() {
        press("menu 3");
        awaitFocus("Board");
        assertThat(window.comboBox("Player " + Mark.O).contents())
                .containsSequence("Minimax", "Alpha-beta", "Negamax", "Negamax alpha-beta")
                .endsWith("Monte Carlo tree search");
    }

    private void answered(String key, String board) {
        press(key);
        awaitText("Board", board + ": X is to move.");
    }
}
