package org.plyscope.view.look;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;

/** A grid of square cells, centred in an area. Row 0 is the top. */
public record CellGrid(double left, double top, double size, int columns, int rows) {
    public static CellGrid in(Rectangle2D area, int columns, int rows) {
        double size = Math.min(area.getWidth() / columns, area.getHeight() / rows);
        return new CellGrid(
                area.getCenterX() - size * columns / 2, area.getCenterY() - size * rows / 2, size, columns, rows);
    }

    public Rectangle2D cell(int column, int row) {
        return new Rectangle2D.Double(left + column * size, top + row * size, size, size);
    }

    public Rectangle2D bounds() {
        return new Rectangle2D.Double(left, top, columns * size, rows * size);
    }

    public int columnAt(Point2D point) {
        return (int) ((point.getX() - left) / size);
    }

    public int rowAt(Point2D point) {
        return (int) ((point.getY() - top) / size);
    }
}
