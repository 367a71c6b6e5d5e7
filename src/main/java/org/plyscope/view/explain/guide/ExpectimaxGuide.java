package org.plyscope.view.explain.guide;

import org.plyscope.game.Features;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.search.SearchPlan;

/** Teaches expectimax. */
final class ExpectimaxGuide extends ExpectiminimaxGuide {
    @Override
    void write(Pseudocode code) {
        // This search has no function for MIN, not even at a leaf.
        if (code.isMax()) {
            super.write(code);
        } else {
            writeChance(code);
        }
    }

    @Override
    public String rule(SearchPlan plan, Position root) {
        return root.playerName(Player.MIN) + " plays at random, so each of its nodes is worth the mean of its children."
                + (Features.of(root).hasChance() ? " A chance node weights them by their probabilities." : "");
    }
}
