package org.plyscope.view.geom;

import org.jspecify.annotations.Nullable;

/** An upright rectangle, from its top left corner. One without an area contains nothing and meets nothing. */
public record Rect(double x, double y, double width, double height) implements Shape {
    public double right() {
        return x + width;
    }

    public double bottom() {
        return y + height;
    }

    public double centreX() {
        return x + width / 2;
    }

    public double centreY() {
        return y + height / 2;
    }

    public boolean isEmpty() {
        return width <= 0 || height <= 0;
    }

    /** The left and top sides belong to it, and the other two do not. */
    public boolean contains(double pointX, double pointY) {
        return pointX >= x && pointY >= y && pointX < right() && pointY < bottom();
    }

    public boolean contains(Point point) {
        return contains(point.x(), point.y());
    }

    public boolean contains(Rect other) {
        return !other.isEmpty()
                && other.x >= x
                && other.y >= y
                && other.right() <= right()
                && other.bottom() <= bottom();
    }

    public boolean intersects(Rect other) {
        return !isEmpty()
                && !other.isEmpty()
                && other.right() > x
                && other.bottom() > y
                && other.x < right()
                && other.y < bottom();
    }

    public Rect intersection(Rect other) {
        return between(
                Math.max(x, other.x),
                Math.max(y, other.y),
                Math.min(right(), other.right()),
                Math.min(bottom(), other.bottom()));
    }

    public Rect union(Rect other) {
        return between(
                Math.min(x, other.x),
                Math.min(y, other.y),
                Math.max(right(), other.right()),
                Math.max(bottom(), other.bottom()));
    }

    /** With so much added on every side; less than 0 takes away. */
    public Rect grown(double by) {
        return new Rect(x - by, y - by, width + 2 * by, height + 2 * by);
    }

    static Rect between(double left, double top, double right, double bottom) {
        return new Rect(left, top, right - left, bottom - top);
    }

    @Override
    public Rect bounds() {
        return this;
    }

    @Override
    public void trace(Tracer tracer) {
        if (width >= 0 && height >= 0) {
            tracer.moveTo(x, y);
            tracer.lineTo(right(), y);
            tracer.lineTo(right(), bottom());
            tracer.lineTo(x, bottom());
            tracer.close();
        }
    }

    @Override
    public Rect placed(double dx, double dy, double scale) {
        return new Rect(dx + scale * x, dy + scale * y, scale * width, scale * height);
    }

    // Written out, since a record's own would slow the start.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rect rect && x == rect.x && y == rect.y && width == rect.width && height == rect.height;
    }

    @Override
    public int hashCode() {
        return 31 * new Point(x, y).hashCode() + new Point(width, height).hashCode();
    }
}
