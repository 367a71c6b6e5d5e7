package org.plyscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayCommandTest {
    @Test
    void aListBeatsTheRules() {
        assertThat(Run.of("play", "--x", "list:0,8,6,3", "--o", "rules", "--json"))
                .isEqualTo(
                        new Run(0, "{\"moves\":[\"0\",\"4\",\"8\",\"2\",\"6\",\"7\",\"3\"],\"winner\":\"x\"}\n", ""));
        assertThat(Run.of("play", "--x", "list:0,8,6,3", "--o", "rules").out())
                .contains("O plays cell 2. Rule 4: take a corner.")
                .endsWith("""
                        [X] .  O
                        [X] O  .
                        [X] O  X

                        X wins.
                        Move 4, by O: cell 2 turned a draw into a loss; cell 1 held it.
                        """);
    }

    @Test
    void aListDoesNotBeatASearch() {
        assertThat(Run.of("play", "--x", "list:0,8,6,3", "--o", "alphabeta", "--json")
                        .out())
                .containsAnyOf("\"winner\":\"o\"", "\"winner\":null");
    }

    @ParameterizedTest
    @CsvSource({
        ".X..O.OXX, --turn=o, 2",
        "XXOOX.O.., --turn=x, 7",
        "XXOOX.O.., --quick-wins=false, 5",
        "........., --depth=1, 4"
    })
    void theOptionsReachTheSearch(String board, String option, String move) {
        assertThat(Run.of("play", board, option, "--x", "alphabeta", "--o", "alphabeta", "--json")
                        .out())
                .startsWith("{\"moves\":[\"" + move + "\"");
    }

    @Test
    void badInputAsksAgainAndTheEndOfInputEndsTheGame() {
        Run run = Run.withInput("\ufeff4\r\n4\n\nnine\n", "play");
        assertThat(run.status()).isZero();
        assertThat(run.err()).isEmpty();
        assertThat(run.out())
                .containsSubsequence(
                        "X plays cell 4.\n",
                        "O plays cell 0.",
                        "Cell 4 is taken.",
                        "That is no move",
                        "That is no move")
                .endsWith("X to move. Type a cell from 0 to 8:\nThe input ended before the game did.\n");
    }

    @Test
    void besideJsonAHumanIsAskedOnStandardError() {
        Run run = Run.withInput("4\n", "play", "--o", "rules", "--json");
        assertThat(run.out()).isEqualTo("{\"moves\":[\"4\",\"0\"],\"winner\":null,\"unfinished\":true}\n");
        assertThat(run.err()).contains("X to move");
    }

    @Test
    void aFinishedBoardIsOnlyShown() {
        assertThat(Run.of("play", "XXXOO....").out()).isEqualTo("[X][X][X]\n O  O  .\n .  .  .\n\nX wins.\n");
    }

    @ParameterizedTest
    @CsvSource({
        "--x nobody, no player 'nobody'",
        "--x list:9, a cell from 0 to 8",
        "'[1,2]', not a tree",
        "-, standard input cannot hold both",
        "--o minimax --cut gt, minimax cannot follow"
    })
    void whatCannotBePlayedIsRefusedBeforeTheFirstMove(String args, String message) {
        Run run = Run.of(("play " + args).split(" "));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(message).hasLineCount(1);
    }
}
