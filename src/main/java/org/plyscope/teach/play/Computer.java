package org.plyscope.teach.play;

import org.plyscope.game.BoardGame;
import org.plyscope.search.Budget;

/** A player that chooses its own moves, and says why. */
public sealed interface Computer extends Contestant permits MonteCarloPlayer, MoveList, RulesOfThumb, Searcher {
    /** Chooses a move in an unfinished game that this player {@linkplain #checkFits fits}. */
    Move choose(BoardGame position, Budget budget);
}
