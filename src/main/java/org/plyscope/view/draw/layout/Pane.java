package org.plyscope.view.draw.layout;

import org.jspecify.annotations.Nullable;

/**
 * The area that a tree is drawn in.
 *
 * @param leastText the smallest text that its readers can make out; 0 where they can zoom or come closer
 * @param gutter the width on its left that names the rows
 */
public record Pane(double width, double height, double leastText, double gutter) {
    private static final double NARROW = 760;
    private static final double NARROW_GUTTER = 54;
    private static final double GUTTER = 76;

    /** On a phone a row has only its sign. */
    private static final double PHONE = 600;

    public static final double SIGN_GUTTER = 18;

    public Pane(double width, double height) {
        this(width, height, 0);
    }

    public Pane(double width, double height, double leastText) {
        this(
                width,
                height,
                leastText,
                leastText > 0 && width < PHONE
                        ? SIGN_GUTTER
                        : width < NARROW
                                ? Math.max(NARROW_GUTTER, 5.1 * leastText)
                                : Math.max(GUTTER, 5.4 * leastText));
    }

    /** A pane that leaves this much room for the tree itself. */
    static Pane around(double treeWidth, double height) {
        return new Pane(treeWidth + (treeWidth + NARROW_GUTTER < NARROW ? NARROW_GUTTER : GUTTER), height);
    }

    public Pane sized(double otherWidth, double otherHeight) {
        return new Pane(Math.max(1, otherWidth), Math.max(1, otherHeight), leastText, gutter);
    }

    public boolean holds(Pane other) {
        return other.width <= width && other.height <= height;
    }

    /** The width beside the gutter. */
    public double room() {
        return Math.max(1, width - gutter);
    }

    // Written out, since a record's own would slow the start.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Pane pane
                && width == pane.width
                && height == pane.height
                && leastText == pane.leastText
                && gutter == pane.gutter;
    }

    @Override
    public int hashCode() {
        return (int) (31 * width + height);
    }
}
