package org.plyscope.view.geom;

import org.jspecify.annotations.Nullable;

/** A place in a picture. */
public record Point(double x, double y) {
    public double distance(Point other) {
        return Math.hypot(x - other.x, y - other.y);
    }

    // Written out, since a record's own would slow the start.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Point point && x == point.x && y == point.y;
    }

    @Override
    public int hashCode() {
        return 31 * Double.hashCode(x + 0.0) + Double.hashCode(y + 0.0);
    }
}
