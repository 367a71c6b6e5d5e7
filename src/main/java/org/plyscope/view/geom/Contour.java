package org.plyscope.view.geom;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Any outline of lines and curves. It is made by tracing it, and may have several parts. */
public final class Contour implements Shape, Shape.Tracer {
    /** How far along its tangents the control points of a quarter circle lie, in radii. */
    private static final double QUARTER = 0.5522847498307933;

    private enum Piece {
        MOVE,
        LINE,
        CURVE,
        CLOSE
    }

    private final List<Piece> pieces = new ArrayList<>();

    /** The x and y of every point, in turn. */
    private double[] numbers = new double[16];

    private int count;

    public static Contour circle(double x, double y, double radius) {
        Contour circle = new Contour();
        if (radius >= 0) {
            circle.moveTo(x + radius, y);
            circle.corner(x + radius, y + radius, x, y + radius);
            circle.corner(x - radius, y + radius, x - radius, y);
            circle.corner(x - radius, y - radius, x, y - radius);
            circle.corner(x + radius, y - radius, x + radius, y);
            circle.close();
        }
        return circle;
    }

    public static Contour rounded(Rect area, double radius) {
        double across = Math.min(Math.abs(radius), area.width() / 2);
        double down = Math.min(Math.abs(radius), area.height() / 2);
        Contour rounded = new Contour();
        if (across >= 0 && down >= 0) {
            rounded.moveTo(area.x(), area.y() + down);
            rounded.lineTo(area.x(), area.bottom() - down);
            rounded.corner(area.x(), area.bottom(), area.x() + across, area.bottom());
            rounded.lineTo(area.right() - across, area.bottom());
            rounded.corner(area.right(), area.bottom(), area.right(), area.bottom() - down);
            rounded.lineTo(area.right(), area.y() + down);
            rounded.corner(area.right(), area.y(), area.right() - across, area.y());
            rounded.lineTo(area.x() + across, area.y());
            rounded.corner(area.x(), area.y(), area.x(), area.y() + down);
            rounded.close();
        }
        return rounded;
    }

    @Override
    public void moveTo(double x, double y) {
        pieces.add(Piece.MOVE);
        add(x, y);
    }

    @Override
    public void lineTo(double x, double y) {
        pieces.add(Piece.LINE);
        add(x, y);
    }

    @Override
    public void curveTo(double x1, double y1, double x2, double y2, double x, double y) {
        pieces.add(Piece.CURVE);
        add(x1, y1);
        add(x2, y2);
        add(x, y);
    }

    @Override
    public void close() {
        pieces.add(Piece.CLOSE);
    }

    /** That of its points, among which are the control points of its curves. */
    @Override
    public Rect bounds() {
        double left = numbers[0];
        double right = left;
        double top = numbers[1];
        double bottom = top;
        for (int i = 2; i < count; i += 2) {
            left = Math.min(left, numbers[i]);
            right = Math.max(right, numbers[i]);
            top = Math.min(top, numbers[i + 1]);
            bottom = Math.max(bottom, numbers[i + 1]);
        }
        return Rect.between(left, top, right, bottom);
    }

    @Override
    public void trace(Tracer tracer) {
        int i = 0;
        for (Piece piece : pieces) {
            switch (piece) {
                case MOVE -> tracer.moveTo(numbers[i++], numbers[i++]);
                case LINE -> tracer.lineTo(numbers[i++], numbers[i++]);
                case CURVE ->
                    tracer.curveTo(numbers[i++], numbers[i++], numbers[i++], numbers[i++], numbers[i++], numbers[i++]);
                case CLOSE -> tracer.close();
            }
        }
    }

    @Override
    public Contour placed(double dx, double dy, double scale) {
        Contour placed = new Contour();
        placed.pieces.addAll(pieces);
        placed.numbers = new double[Math.max(2, count)];
        for (int i = 0; i < count; i += 2) {
            placed.add(dx + scale * numbers[i], dy + scale * numbers[i + 1]);
        }
        return placed;
    }

    /** Goes round a corner in a quarter of an ellipse. */
    private void corner(double cornerX, double cornerY, double x, double y) {
        double fromX = numbers[count - 2];
        double fromY = numbers[count - 1];
        curveTo(
                fromX + QUARTER * (cornerX - fromX),
                fromY + QUARTER * (cornerY - fromY),
                x + QUARTER * (cornerX - x),
                y + QUARTER * (cornerY - y),
                x,
                y);
    }

    private void add(double x, double y) {
        if (count == numbers.length) {
            numbers = Arrays.copyOf(numbers, 2 * count);
        }
        numbers[count++] = x;
        numbers[count++] = y;
    }
}
