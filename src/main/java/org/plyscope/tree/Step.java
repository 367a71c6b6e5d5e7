package org.plyscope.tree;

/**
 * One event of a search.
 *
 * @param visit the node at which it happens; before a root is entered, that root
 * @param child the child just taken in, at an update or a cutoff; else {@link SearchTree#NONE}
 */
public record Step(int number, Kind kind, int visit, int child) {
    /** What happens at a step. Later releases may add to these. */
    public enum Kind {
        /** Step 0: nothing has happened yet. */
        START,
        /** Iterative deepening starts a pass. */
        PASS,
        /** A node is entered. */
        ENTER,
        /** A parent takes in a child's value. */
        UPDATE,
        /** The remaining moves are skipped. */
        CUTOFF,
        /** The table answers for the node. */
        HIT,
        /** A node returns. */
        SCORE
    }
}
