package org.plyscope.app.play;

import org.plyscope.game.BoardGame;
import org.plyscope.game.Mark;
import org.plyscope.search.Algorithm;
import org.plyscope.search.MonteCarloPlan;
import org.plyscope.search.SearchPlan;
import org.plyscope.teach.play.Contestant;
import org.plyscope.teach.play.MonteCarloPlayer;
import org.plyscope.teach.play.RulesOfThumb;
import org.plyscope.teach.play.Searcher;
import org.plyscope.text.InputException;

/**
 * The players as the user chose them. One who cannot play the game in hand gives way to alpha-beta, and is back for the
 * next game that it can play.
 */
public record Seats(Contestant x, Contestant o) {
    public static final Contestant HUMAN = new Contestant.Human();
    public static final Contestant RULES = new RulesOfThumb();
    static final Contestant SEARCH = new Searcher(SearchPlan.of(Algorithm.ALPHABETA));

    /** With the usual hundred iterations it would overlook too much. */
    public static final Contestant MONTE_CARLO = new MonteCarloPlayer(MonteCarloPlan.USUAL.withIterations(2_000));

    public static boolean fits(Contestant player, BoardGame game) {
        return InputException.refusalOf(() -> player.checkFits(game)).isEmpty();
    }

    Contestant at(Mark side, BoardGame game) {
        Contestant chosen = side == Mark.X ? x : o;
        return fits(chosen, game) ? chosen : SEARCH;
    }

    Seats with(Mark side, Contestant player) {
        return side == Mark.X ? new Seats(player, o) : new Seats(x, player);
    }

    Seats swapped() {
        return new Seats(o, x);
    }
}
