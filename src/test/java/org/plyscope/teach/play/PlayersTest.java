package org.plyscope.teach.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.game.BoardGame;
import org.plyscope.game.ConnectFour;
import org.plyscope.game.Mark;
import org.plyscope.game.Nim;
import org.plyscope.game.TicTacToe;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.MonteCarloPlan;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.InputException;
import org.plyscope.tree.SearchTree;
import org.plyscope.view.replay.Replay;

class PlayersTest {
    private static final TicTacToe EMPTY = TicTacToe.of(".........");

    static Match playOut(BoardGame start, String x, String o) {
        Match match = Match.from(start);
        while (!match.isOver()) {
            match = match.play(choose(match.position().mover() == Mark.X ? x : o, match.position()));
        }
        return match;
    }

    private static Move choose(String player, BoardGame position) {
        return ((Computer) Contestant.parse(player)).choose(position, new Budget());
    }

    @Test
    void aListBeatsTheRulesButNotASearch() {
        Match match = playOut(EMPTY, "list:0,8,6,3", "rules");
        assertThat(match.moves()).extracting(Move::move).containsExactly(0, 4, 8, 2, 6, 7, 3);
        assertThat(match.moves().get(3).before()).hasToString("X...O...X");
        assertThat(match.winner()).contains(Mark.X);
        assertThat(playOut(EMPTY, "list:0,8,6,3", "alphabeta").winner()).isNotEqualTo(Optional.of(Mark.X));
    }

    @Test
    void theRulesLoseTwelveOf489GamesAsO() {
        Map<String, Integer> results = new HashMap<>();
        playEveryOpponent(Match.from(EMPTY), Mark.O, position -> choose("rules", position), results);
        assertThat(results).containsOnly(entry("O wins.", 350), entry("It is a draw.", 127), entry("X wins.", 12));
    }

    @Test
    void expectimaxTakesRisksThatAGoodOpponentPunishes() {
        Map<String, Integer> results = new HashMap<>();
        playEveryOpponent(Match.from(EMPTY), Mark.O, position -> choose("expectimax", position), results);
        assertThat(results).containsOnly(entry("O wins.", 384), entry("It is a draw.", 49), entry("X wins.", 8));
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"EXPECTIMAX", "MAXN"})
    void noSearchEverLoses(Algorithm algorithm) {
        Map<BoardGame, Move> chosen = new HashMap<>();
        for (Mark side : Mark.values()) {
            Map<String, Integer> results = new HashMap<>();
            playEveryOpponent(
                    Match.from(EMPTY),
                    side,
                    position -> chosen.computeIfAbsent(position, p -> choose(algorithm.id(), p)),
                    results);
            assertThat(results).containsOnlyKeys(side + " wins.", "It is a draw.");
        }
    }

    private static void playEveryOpponent(
            Match match, Mark side, Function<BoardGame, Move> player, Map<String, Integer> results) {
        if (match.isOver()) {
            results.merge(match.result(), 1, Integer::sum);
        } else if (match.position().mover() == side) {
            playEveryOpponent(match.play(player.apply(match.position())), side, player, results);
        } else {
            for (int move : match.position().moves()) {
                playEveryOpponent(match.play(move), side, player, results);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({".X..O.OXX, O, 2, 0", "XXOOX.O.., X, 7, 5"})
    void quickWinsAreOnUnlessTurnedOff(String cells, Mark mover, int quick, int slow) {
        TicTacToe board = TicTacToe.of(cells, mover, TicTacToe.Rules.FIRST_LINE);
        assertThat(choose("alphabeta", Match.from(board).position()).move()).isEqualTo(quick);
        assertThat(choose("alphabeta", Match.from(board, false).position()).move())
                .isEqualTo(slow);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            OO.XX.... | 5 | Rule 1: complete your own line.
            XX..O.... | 2 | Rule 2: block the opponent's line.
            X........ | 4 | Rule 3: take the centre.
            X...O...X | 2 | Rule 4: take a corner.
            X.OOXXX.O | 1 | Rule 5: take a side.
            XX.XO...O | 2 | Rule 2: block the opponent's line.
            """)
    void theRulesNameTheRuleTheyUsed(String cells, int cell, String reason) {
        Move move = choose("rules", TicTacToe.of(cells));
        assertThat(move.move()).isEqualTo(cell);
        assertThat(move.reason()).isEqualTo(reason);
        assertThat(move.search()).isNull();
    }

    @Test
    void aListFallsBackOnTheFirstFreeMoveInEveryGame() {
        assertThat(choose("list:4,0", TicTacToe.of("X...O....")).name()).isEqualTo("1");
        assertThat(choose("list:2", ConnectFour.empty(3, 1).play(1)).name()).isEqualTo("1");
        assertThat(choose(" List:1-9, 2-2,", Nim.of(List.of(3, 4), Mark.X)).sentence())
                .isEqualTo("X plays “take 2 from heap 2”.");
    }

    @Test
    void aSearchHandsOverTheVerySearchThatItRan() {
        Move move = choose("alphabeta", EMPTY.play(0).play(4).play(8));
        assertThat(move.reason()).isEqualTo("Alpha-beta entered 318 nodes and found that best play leads to a draw.");
        assertThat(((BoardGame) move.search().position()).max()).isEqualTo(Mark.O);
        SearchTree again =
                SearchTree.record(move.search().position(), move.search().search());
        assertThat(again.nodes()).isEqualTo(318);
        assertThat(again.move(again.bestChild(again.root()))).isEqualTo(move.move());
    }

    @Test
    void inALargeGameASearchSaysHowFarItLooked() {
        Move move = choose("alphabeta", ConnectFour.empty(7, 6));
        assertThat(move.reason()).contains("up to " + move.search().search().depth() + " moves ahead", "rates best");
        Searcher shallow = new Searcher(SearchPlan.of(Algorithm.MINIMAX).withDepth(1));
        assertThat(shallow.choose(EMPTY, new Budget()).reason())
                .isEqualTo(
                        "Minimax entered 10 nodes, up to 1 move ahead, and found that this move rates best, at +0.4.");
    }

    @Test
    void searchesPlayTheOtherGamesToTheirTrueEnd() {
        assertThat(playOut(Nim.of(List.of(3, 4, 5), Mark.X), "alphabeta-table", "pvs")
                        .winner())
                .contains(Mark.X);
        assertThat(playOut(ConnectFour.empty(4, 4), "alphabeta-table", "alphabeta-table")
                        .result())
                .isEqualTo("It is a draw.");
    }

    @ParameterizedTest
    @CsvSource({
        "alfabeta, no player 'alfabeta'",
        "list:, at least one move",
        "list:9, a column from 1 to 7",
        "rules, only tic-tac-toe"
    })
    void aPlayerThatCannotPlayIsRefused(String name, String message) {
        assertThatThrownBy(() -> Contestant.parse(name).checkFits(ConnectFour.empty(7, 6)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aHintTellsWhereTheRulesGoWrong() {
        BoardGame corners = TicTacToe.of("X...O...X").withMax(Mark.X);
        assertThat(RulesOfThumb.mistake(corners, Hints.of(corners, new Budget()).orElseThrow()))
                .contains("The rules of thumb would play cell 2, which turns a draw into a loss.");
        assertThat(RulesOfThumb.mistake(EMPTY, Hints.of(EMPTY, new Budget()).orElseThrow()))
                .isEmpty();
        BoardGame nim = Nim.of(List.of(1, 2), Mark.X);
        assertThat(RulesOfThumb.mistake(nim, Hints.of(nim, new Budget()).orElseThrow()))
                .isEmpty();
    }

    @Test
    void monteCarloHandsOverTheVerySearchThatItRan() {
        Move move = new MonteCarloPlayer(
                        MonteCarloPlan.USUAL.withIterations(400).withSeed(3))
                .choose(EMPTY.play(0).play(4).play(1), new Budget());
        assertThat(move.move()).isEqualTo(2);
        Replay replay = LessonReplay.record(move.search(), null, new Budget()).replay();
        String playouts = move.reason().replaceFirst(".* playouts, (\\d+ of 400),.*", "$1");
        assertThat(replay.narrate(replay.steps()).headline())
                .isEqualTo("Done: O chooses cell 2, which has the most playouts: " + playouts + ".");
    }
}
