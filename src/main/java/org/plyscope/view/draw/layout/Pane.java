package org.plyscope.view.draw.layout;

/**
 * The area that a tree is drawn in. A gutter on its left names the rows.
 *
 * @param leastText the smallest text that its readers can make out; 0 where they can zoom or come closer
 */
public record Pane(double width, double height, double leastText) {
    private static final double NARROW = 760;
    private static final double NARROW_GUTTER = 54;
    private static final double GUTTER = 76;

    public Pane(double width, double height) {
        this(width, height, 0);
    }

    /** A pane that leaves this much room for the tree itself. */
    static Pane around(double treeWidth, double height) {
        return new Pane(treeWidth + (treeWidth + NARROW_GUTTER < NARROW ? NARROW_GUTTER : GUTTER), height);
    }

    public Pane sized(double otherWidth, double otherHeight) {
        return new Pane(Math.max(1, otherWidth), Math.max(1, otherHeight), leastText);
    }

    public boolean holds(Pane other) {
        return other.width <= width && other.height <= height;
    }

    public boolean isNarrow() {
        return width < NARROW;
    }

    public double gutter() {
        return Math.max(isNarrow() ? NARROW_GUTTER : GUTTER, (isNarrow() ? 5.1 : 5.8) * leastText);
    }

    /** The width beside the gutter. */
    public double room() {
        return Math.max(1, width - gutter());
    }
}
