package org.plyscope.tree;

/** A number of nodes. Where counting was given up, it is not exact, and the true number is higher. */
public record Count(long nodes, boolean isExact) {
    static final Count ZERO = new Count(0, true);

    Count plus(Count other) {
        return new Count(nodes + other.nodes, isExact && other.isExact);
    }
}
