package org.plyscope.search;

import org.jspecify.annotations.Nullable;
import org.plyscope.game.Player;
import org.plyscope.game.Position;

/** A position at a ply, which fixes how far off the horizon is. A game's own key may leave out whose turn it is. */
record TableKey(Object position, Player turn, int ply) {
    static TableKey of(Position node, int ply) {
        return new TableKey(node.key(), node.turn(), ply);
    }

    // Written out, since a record's own would slow the start.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TableKey key && position.equals(key.position) && turn == key.turn && ply == key.ply;
    }

    @Override
    public int hashCode() {
        return 31 * position.hashCode() + ply;
    }
}
