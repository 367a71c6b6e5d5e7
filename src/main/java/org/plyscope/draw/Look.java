package org.plyscope.draw;

import org.jspecify.annotations.Nullable;

/**
 * How one node appears. It is all plain text, so that the same painters serve a search, a blank exercise and a student's
 * answers.
 *
 * @param value the large text: a value or a bound
 * @param caption the small text, such as "saves 34"
 * @param window α and β, where they are shown
 * @param badge a remark pinned to the node, such as the cutoff test
 */
public record Look(
        State state,
        Edge edge,
        String value,
        String caption,
        @Nullable Bounds window,
        String badge) {
    /** Where a node stands in the search. */
    public enum State {
        WAITING,
        ON_PATH,
        CURRENT,
        /** The ancestor that a cutoff's bound comes from, or the visit that stored a table entry. */
        SOURCE,
        DONE,
        PRUNED,
        /** A second search that has not begun: showing it would give away what is to come. */
        HIDDEN;

        boolean isOnPath() {
            return this == ON_PATH || this == CURRENT || this == SOURCE;
        }
    }

    /** The edge from the node's parent. */
    public enum Edge {
        WAITING,
        PRUNED,
        PLAIN,
        BEST,
        PATH
    }

    /** The texts of α and β. The one whose letter is {@code lit}, if either, is highlighted. */
    public record Bounds(String alpha, String beta, String lit) {}

    /** The mark of an estimate, in front of its number. */
    public static final String ESTIMATE = "≈ ";

    public static Look plain(State state, Edge edge, String value) {
        return new Look(state, edge, value, "", null, "");
    }
}
