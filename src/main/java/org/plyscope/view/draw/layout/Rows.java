package org.plyscope.view.draw.layout;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Where the rows of a tree lie, from the root's down. */
public final class Rows {
    private final double[] tops;

    private final int folded;

    Rows(double top, int count, IntToDoubleFunction height) {
        this(top, count, count, height);
    }

    Rows(double top, int count, int folded, IntToDoubleFunction height) {
        this.folded = folded;
        tops = new double[count + 1];
        tops[0] = top;
        for (int row = 0; row < count; row++) {
            tops[row + 1] = tops[row] + height.applyAsDouble(row);
        }
    }

    /** The first of the rows that share one band; or {@link #count()}, if none do. */
    public int folded() {
        return folded;
    }

    public int count() {
        return tops.length - 1;
    }

    /** The row may be {@link #count()}, for the bottom of the last. */
    public double top(int row) {
        return tops[row];
    }

    public double height(int row) {
        return tops[row + 1] - tops[row];
    }

    public double middle(int row) {
        return (tops[row] + tops[row + 1]) / 2;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rows rows && Arrays.equals(tops, rows.tops);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(tops);
    }
}
