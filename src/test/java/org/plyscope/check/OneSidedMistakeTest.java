package org.plyscope.check;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.plyscope.cli.Run;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.game.Scores;
import org.plyscope.game.TicTacToe;

/** A program with a MAX and a MIN function may have its mistake in only one of them. */
class OneSidedMistakeTest {
    private final StringBuilder trace = new StringBuilder();

    @ParameterizedTest
    @EnumSource(Player.class)
    void keepingTheLastValueIsNamedFirst(Player careless) {
        minimax(TicTacToe.of("X...O...X"), "root", careless);
        assertThat(Run.withInput(trace.toString(), "check", "sample-2", "-", "--json")
                        .out())
                .contains("\"mistakes\":[\"last-child\"");
    }

    private double minimax(Position node, String move, Player careless) {
        trace.append("enter ").append(move).append('\n');
        int sign = node.turn().sign();
        double value = node.isOver() ? node.score() : sign * Double.NEGATIVE_INFINITY;
        for (int next : node.moves()) {
            double child = minimax(node.play(next), node.moveName(next), careless);
            value = node.turn() == careless || sign * child > sign * value ? child : value;
        }
        trace.append("score ").append(Scores.plain(value)).append('\n');
        return value;
    }
}
