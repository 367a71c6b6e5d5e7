package org.plyscope.game;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The scores from {@code low} to {@code high}, both included. */
public record Interval(double low, double high) {
    /** Every score. */
    public static final Interval ALL = new Interval(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

    /** Returns the smallest interval that holds both this one and the other. */
    public Interval span(Interval other) {
        return new Interval(Math.min(low, other.low), Math.max(high, other.high));
    }

    /** Returns whether a score lies in here. */
    public boolean contains(double score) {
        return low <= score && score <= high;
    }

    /** Returns the end that the player likes best. */
    public double bestFor(Player player) {
        return player == Player.MAX ? high : low;
    }

    // Written out, since a record's own would slow the start.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Interval ends
                && Double.compare(low, ends.low) == 0
                && Double.compare(high, ends.high) == 0;
    }

    @Override
    public int hashCode() {
        return Objects.hash(low, high);
    }
}
