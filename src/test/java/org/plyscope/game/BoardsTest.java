package org.plyscope.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardsTest {
    @ParameterizedTest
    @CsvSource({
        "XXX......, , never more than one apart",
        "XX.O....., X, X cannot move twice",
        "XXXOOO..., , both sides have a line",
        "XXXOO.O.., X, X has a line",
        "XO, , nine of"
    })
    void anImpossibleTicTacToeBoardIsRefused(String cells, Mark mover, String message) {
        assertThatThrownBy(() -> TicTacToe.of(cells, mover, TicTacToe.Rules.FIRST_LINE))
                .hasMessageContaining(message);
    }

    @Test
    void aFinishedBoardKnowsItsLinesAndWhoStarted() {
        assertThat(TicTacToe.of("XXXOO.O..").mover()).isEqualTo(Mark.O);
        assertThat(TicTacToe.of("XOXOXOXOX").completedLines()).containsExactly(List.of(0, 4, 8), List.of(2, 4, 6));
        TicTacToe lines = TicTacToe.of("XXXOOO...", null, TicTacToe.Rules.COUNT_LINES);
        assertThat(lines.moves()).containsExactly(6, 7, 8);
        assertThatThrownBy(() -> lines.withQuickWins(true)).hasMessageContaining("do not apply");
    }

    @Test
    void theEstimatesCountOpenLines() {
        assertThat(TicTacToe.of(".........").play(4).estimate()).isEqualTo(0.4);
        assertThat(ConnectFour.empty(7, 6).play(3).estimate()).isEqualTo(0.07);
    }

    @ParameterizedTest
    @CsvSource({
        "X.../.O.., column 1 floats",
        "XO/X, every row needs 2",
        "O.../XO../XO../XO../X..O, floats",
        "O.../X.../XO../XO../XO.X, play went on",
        "........., 1 to 8 columns"
    })
    void anImpossibleConnectFourBoardIsRefused(String grid, String message) {
        assertThatThrownBy(() -> ConnectFour.of(List.of(grid.split("/")), Mark.O))
                .hasMessageContaining(message);
    }

    @Property(seed = "8")
    void connectFourFindsTheSameFoursAsACellByCellLook(@ForAll long seed) {
        Random random = new Random(seed);
        ConnectFour board = ConnectFour.empty(4 + random.nextInt(5), 3 + random.nextInt(5));
        while (!board.isOver()) {
            assertThat(cellsInFours(board)).isEmpty();
            board = board.play(board.moves()[random.nextInt(board.moves().length)]);
        }
        Set<List<Integer>> fours = cellsInFours(board);
        assertThat(board.winner().isEmpty()).isEqualTo(fours.isEmpty());
        for (int cell = 0; cell < board.columns() * board.rows(); cell++) {
            int column = cell / board.rows();
            int row = cell % board.rows();
            assertThat(board.isInWinningLine(column, row)).isEqualTo(fours.contains(List.of(column, row)));
        }
        assertThat(ConnectFour.of(board.toString().lines().toList(), null).withMax(Mark.X))
                .isEqualTo(board);
    }

    private static Set<List<Integer>> cellsInFours(ConnectFour board) {
        Set<List<Integer>> cells = new HashSet<>();
        for (int cell = 0; cell < board.columns() * board.rows(); cell++) {
            int column = cell / board.rows();
            int row = cell % board.rows();
            for (int[] step : new int[][] {{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
                List<List<Integer>> line = IntStream.range(0, 4)
                        .mapToObj(i -> List.of(column + i * step[0], row + i * step[1]))
                        .filter(at -> at.get(0) < board.columns() && at.get(1) >= 0 && at.get(1) < board.rows())
                        .filter(at -> board.at(at.get(0), at.get(1)) == board.at(column, row))
                        .toList();
                if (line.size() == 4 && board.at(column, row) != null) {
                    cells.addAll(line);
                }
            }
        }
        return cells;
    }

    @Test
    void nimCountsQuickWinsFromItsRoot() {
        Nim nim = Nim.of(List.of(2, 3), Mark.X).withQuickWins(true);
        assertThat(nim.scoreRange()).isEqualTo(new Interval(-5, 5));
        assertThat(nim.play(Nim.move(0, 2)).play(Nim.move(1, 3)).score()).isEqualTo(-4);
        assertThatThrownBy(() -> nim.play(Nim.move(0, 3))).hasMessage("cannot take 3 from heap 1");
        assertThatThrownBy(() -> Nim.of(List.of(100), Mark.X)).hasMessageContaining("0 to 99");
    }
}
