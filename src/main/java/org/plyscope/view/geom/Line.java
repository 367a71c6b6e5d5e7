package org.plyscope.view.geom;

/** A straight line between two points. */
public record Line(double x1, double y1, double x2, double y2) implements Shape {
    /** Whether any of it lies in an area, or on its edge. */
    public boolean intersects(Rect area) {
        Rect bounds = bounds();
        if (area.isEmpty()
                || bounds.right() < area.x()
                || bounds.x() > area.right()
                || bounds.bottom() < area.y()
                || bounds.y() > area.bottom()) {
            return false;
        }
        // It passes the area by if all four corners are on one side of it.
        double fromCentre = (x2 - x1) * (area.centreY() - y1) - (y2 - y1) * (area.centreX() - x1);
        return 2 * Math.abs(fromCentre) <= bounds.width() * area.height() + bounds.height() * area.width();
    }

    public double distanceTo(Point point) {
        double across = x2 - x1;
        double down = y2 - y1;
        double squared = across * across + down * down;
        double along = squared == 0 ? 0 : ((point.x() - x1) * across + (point.y() - y1) * down) / squared;
        double share = Math.max(0, Math.min(1, along));
        return point.distance(new Point(x1 + share * across, y1 + share * down));
    }

    @Override
    public Rect bounds() {
        return Rect.between(Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2));
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.moveTo(x1, y1);
        tracer.lineTo(x2, y2);
    }

    @Override
    public Line placed(double dx, double dy, double scale) {
        return new Line(dx + scale * x1, dy + scale * y1, dx + scale * x2, dy + scale * y2);
    }
}
