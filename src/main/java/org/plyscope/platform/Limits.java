package org.plyscope.platform;

/**
 * How large a search, and a position's text, may be.
 *
 * @param beyond a sentence, after a space, that tells where more is possible; or nothing
 */
public record Limits(int nodes, int iterations, int megabytes, String beyond) {
    public static final Limits DESKTOP = new Limits(10_000_000, 10_000_000, 32, "");

    /** A page has one thread, and may run on a phone. */
    public static final Limits PAGE =
            new Limits(1_000_000, 100_000, 1, " Plyscope's desktop program allows more than its page.");

    public int characters() {
        return megabytes << 20;
    }

    /** The sentence on where more is possible, for a message that ends without a full stop. */
    public String afterAClause() {
        return beyond.isEmpty() ? "" : "." + beyond;
    }
}
