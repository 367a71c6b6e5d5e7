package org.plyscope.view.look;

import org.plyscope.view.geom.Point;
import org.plyscope.view.geom.Rect;

/** A grid of square cells, centred in an area. Row 0 is the top. */
public record CellGrid(double left, double top, double size, int columns, int rows) {
    public static CellGrid in(Rect area, int columns, int rows) {
        double size = Math.min(area.width() / columns, area.height() / rows);
        return new CellGrid(area.centreX() - size * columns / 2, area.centreY() - size * rows / 2, size, columns, rows);
    }

    public Rect cell(int column, int row) {
        return new Rect(left + column * size, top + row * size, size, size);
    }

    public Rect bounds() {
        return new Rect(left, top, columns * size, rows * size);
    }

    public int columnAt(Point point) {
        return (int) ((point.x() - left) / size);
    }

    public int rowAt(Point point) {
        return (int) ((point.y() - top) / size);
    }
}
