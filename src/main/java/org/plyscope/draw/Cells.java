package org.plyscope.draw;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;

/** A grid of square cells, centred in an area. Row 0 is the top. */
record Cells(double left, double top, double size, int columns, int rows) {
    static Cells in(Rectangle2D area, int columns, int rows) {
        double size = Math.min(area.getWidth() / columns, area.getHeight() / rows);
        return new Cells(
                area.getCenterX() - size * columns / 2, area.getCenterY() - size * rows / 2, size, columns, rows);
    }

    Rectangle2D cell(int column, int row) {
        return new Rectangle2D.Double(left + column * size, top + row * size, size, size);
    }

    Rectangle2D bounds() {
        return new Rectangle2D.Double(left, top, columns * size, rows * size);
    }

    int columnAt(Point2D point) {
        return (int) ((point.getX() - left) / size);
    }

    int rowAt(Point2D point) {
        return (int) ((point.getY() - top) / size);
    }
}
