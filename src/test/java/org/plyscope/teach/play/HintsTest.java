package org.plyscope.teach.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.plyscope.game.BoardGame;
import org.plyscope.game.ConnectFour;
import org.plyscope.game.Mark;
import org.plyscope.game.Nim;
import org.plyscope.game.Player;
import org.plyscope.game.RandomGames;
import org.plyscope.game.TicTacToe;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.Oracle;
import org.plyscope.search.SearchPlan;

class HintsTest {
    private static Hints hints(BoardGame position) {
        return Hints.of(position, new Budget()).orElseThrow();
    }

    @Test
    void aHintSaysHowFarOffTheEndIs() {
        assertThat(hints(TicTacToe.of("X...O...X")).moves())
                .extracting(Hint::label)
                .containsExactly("draw", "loss in 4", "draw", "draw", "loss in 4", "draw");
        assertThat(hints(TicTacToe.of("XXOOX.O..")).moves())
                .extracting(Hint::label)
                .containsExactly("win in 3", "win in 1", "win in 1");
        assertThat(hints(Nim.of(List.of(3), Mark.O)).moves())
                .extracting(Hint::label)
                .containsExactly("loss in 2", "loss in 2", "win in 1");
        Hint lines = hints(TicTacToe.of("XOXOXOXO.", null, TicTacToe.Rules.COUNT_LINES))
                .best();
        assertThat(List.of(lines.number(), lines.label(), lines.outcome()))
                .containsExactly("+2", "win by 2", "a win by 2 lines");
    }

    @Property(seed = "5", tries = 60)
    void hintsAreExactAndFollowingThemEndsTheGameOnTime(@ForAll long seed) {
        BoardGame position = RandomGames.board(new Random(seed));
        for (Hint hint : hints(position).moves()) {
            BoardGame after =
                    position.play(hint.move()).withMax(position.mover()).withQuickWins(false);
            assertThat((double) hint.value()).isEqualTo(new Oracle().value(after, SearchPlan.NO_DEPTH));
            int moves = 1;
            for (; !after.isOver(); moves++) {
                after = after.play(hints(after).best().move());
            }
            assertThat(hint.movesAway()).isEqualTo(hint.value() == 0 || position.countsPoints() ? 0 : moves);
        }
    }

    @Test
    void aLargeGameGetsNoGuess() {
        assertThat(Hints.of(ConnectFour.empty(7, 6), new Budget())).isEmpty();
        assertThat(hints(ConnectFour.empty(4, 4)).moves())
                .extracting(Hint::label)
                .containsOnly("draw");
    }

    @Test
    void theReviewMarksWhereTheValueChanged() {
        TicTacToe empty = TicTacToe.of(".........");
        assertThat(Review.of(PlayersTest.playOut(empty, "list:0,8,6,3", "rules"), new Budget())
                        .mistakes())
                .containsExactly(new Review.Blunder(3, Mark.O, "cell 2 turned a draw into a loss; cell 1 held it"));
        assertThat(Review.of(PlayersTest.playOut(empty, "pvs", "pvs"), new Budget())
                        .sentences())
                .containsExactly("No move changed the value of the game.");
        assertThat(Review.of(Match.from(Nim.of(List.of(3, 4, 5), Mark.X)).play(Nim.move(0, 1)), new Budget())
                        .sentences())
                .containsExactly(
                        "Move 1, by X: “take 1 from heap 1” turned a win into a loss; “take 2 from heap 1” held it.");
    }

    @Test
    void theReviewAdmitsWhatItCannotJudge() {
        assertThat(Review.of(Match.from(ConnectFour.empty(7, 6)).play(3).play(3), new Budget())
                        .sentences())
                .containsExactly("Moves 1 to 2 are not judged: the game is too large to solve from there.");
    }

    @Test
    void onlyAGameTooLargeToSolveGetsADepth() {
        assertThat(SensibleDepth.of(TicTacToe.of(".........", null, TicTacToe.Rules.COUNT_LINES), new Budget()))
                .isEqualTo(SearchPlan.NO_DEPTH);
        assertThat(SensibleDepth.of(ConnectFour.empty(7, 6), new Budget())).isEqualTo(6);
        assertThat(SensibleDepth.of(ConnectFour.empty(7, 6), SearchPlan.of(Algorithm.ALPHABETA), new Budget()))
                .isBetween(7, 12);
        assertThat(SensibleDepth.of(Nim.of(Collections.nCopies(10, 99), Mark.X), new Budget()))
                .isEqualTo(1);
        TreeNode noEstimates = TreeNode.leaf(null, 0);
        for (int ply = 0; ply < 21; ply++) {
            noEstimates = TreeNode.inner(null, List.of(noEstimates, noEstimates));
        }
        assertThat(SensibleDepth.of(new TreePosition(noEstimates, Player.MAX), new Budget()))
                .isEqualTo(SearchPlan.NO_DEPTH);
    }

    @Test
    void allLongWorkCanBeCancelled() {
        Budget cancelled = new Budget();
        cancelled.cancel();
        Match match = Match.from(ConnectFour.empty(7, 6)).play(3);
        List<Runnable> work = List.of(
                () -> Hints.of(match.position(), cancelled),
                () -> Review.of(match, cancelled),
                () -> SensibleDepth.of(match.position(), cancelled),
                () -> new Searcher(SearchPlan.of(Algorithm.PVS)).choose(match.position(), cancelled));
        work.forEach(job -> assertThatThrownBy(job::run).isInstanceOf(CancellationException.class));
    }
}
