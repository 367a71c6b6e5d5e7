package org.plyscope.view.explain.step;

import java.util.HashMap;
import java.util.Map;
import org.plyscope.game.Position;
import org.plyscope.tree.GameTree;
import org.plyscope.tree.SearchTree;

/** The full game trees of one position, one for each horizon, so that each is counted once. */
public final class GameSizes {
    private final Position root;
    private final Map<Integer, GameTree> byHorizon = new HashMap<>();

    public GameSizes(Position root) {
        this.root = root;
    }

    public GameTree upTo(int horizon) {
        return byHorizon.computeIfAbsent(horizon, plies -> new GameTree(root, plies));
    }

    /** The tree that a visit's pass worked in. */
    public GameTree around(SearchTree search, int visit) {
        return upTo(search.horizon(visit));
    }
}
