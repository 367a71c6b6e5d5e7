package org.plyscope.search;

import java.util.Optional;
import org.plyscope.game.Features;
import org.plyscope.game.Interval;
import org.plyscope.game.Scores;

/** Why a search cannot follow a game. Each reason names a search that can. */
final class Obstacles {
    private Obstacles() {}

    static Optional<String> obstacle(Algorithm search, Features game) {
        if (game.hasTuples() && (game.hasChance() || !game.takesTurns())) {
            return Optional.of("no search can follow tuples among chance nodes, or with a player who moves twice");
        }
        if (game.hasTuples() && !search.has(Trait.TUPLES)) {
            return Optional.of(search.id() + " cannot follow tuples of utilities; maxn can");
        }
        if (game.hasChance() && !search.has(Trait.CHANCE)) {
            return Optional.of(chance(search));
        }
        return !game.takesTurns() && search.has(Trait.MOVERS_SIDE)
                ? Optional.of(movingTwice(search, "in this tree one moves twice in a row"))
                : Optional.empty();
    }

    static String chance(Algorithm search) {
        return search.id() + " cannot follow a chance node; expectiminimax and star1 can";
    }

    static String movingTwice(Algorithm search, String how) {
        return search.id() + " needs players who take turns, but " + how + "; minimax and alphabeta can follow that";
    }

    static String outside(Interval range, double score) {
        return "the score " + Scores.plain(score) + " lies outside the range from " + Scores.plain(range.low()) + " to "
                + Scores.plain(range.high());
    }
}
