package org.plyscope.view.pen;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The fine parts in a file. All strokes of one kind make one path, which keeps the file small. */
final class PathPen implements FinePen {
    /** In the order in which they are painted. */
    private enum Kind {
        SHAPE,
        LINE,
        DOT,
        RING
    }

    private record Style(Kind kind, Ink ink, double width) {}

    private final Pen pen;
    private final double width;
    private final double height;
    private final Map<Style, Path2D> paths = new LinkedHashMap<>();

    PathPen(Pen pen, double width, double height) {
        this.pen = pen;
        this.width = width;
        this.height = height;
    }

    @Override
    public void band(double top, double bandHeight, Ink ink) {
        pen.block(0, top, width, bandHeight, ink);
    }

    @Override
    public void line(double fromX, double fromY, double toX, double toY, Ink ink, double lineWidth) {
        add(new Style(Kind.LINE, ink, lineWidth), new Line2D.Double(fromX, fromY, toX, toY));
    }

    @Override
    public void shape(Point2D tip, double left, double right, double shoulders, double bottom, Ink ink) {
        Path2D shape = new Path2D.Double();
        shape.moveTo(tip.getX(), tip.getY());
        shape.lineTo(right, shoulders);
        shape.lineTo(right, bottom);
        shape.lineTo(left, bottom);
        shape.lineTo(left, shoulders);
        shape.closePath();
        add(new Style(Kind.SHAPE, ink, 0), shape);
    }

    @Override
    public void dot(double x, double y, double radius, Ink ink, boolean isHollow) {
        double ring = isHollow ? FinePen.ring(radius) : 0;
        add(new Style(isHollow ? Kind.RING : Kind.DOT, ink, ring), Pen.circle(x, y, radius - ring / 2));
    }

    @Override
    public void group(Point2D origin, double left, double right, Supplier<Optional<Object>> key, Runnable painting) {
        pen.at(
                origin.getX(),
                origin.getY(),
                1,
                () -> pen.recurring(key, () -> {
                    painting.run();
                    AffineTransform toOrigin = AffineTransform.getTranslateInstance(-origin.getX(), -origin.getY());
                    paths.values().forEach(path -> path.transform(toOrigin));
                    paths.entrySet().stream()
                            .sorted(Comparator.comparing(entry -> entry.getKey().kind))
                            .forEach(entry -> paint(entry.getKey(), entry.getValue()));
                    paths.clear();
                }));
    }

    /** A file has no clip, so what runs out of the picture is left out. */
    private void add(Style style, Shape stroke) {
        Rectangle2D bounds = stroke.getBounds2D();
        if (bounds.getMinX() >= 0 && bounds.getMinY() >= 0 && bounds.getMaxX() <= width && bounds.getMaxY() <= height) {
            paths.computeIfAbsent(style, unused -> new Path2D.Double()).append(stroke, false);
        }
    }

    private void paint(Style style, Path2D path) {
        switch (style.kind) {
            case SHAPE -> pen.faded(SHAPE_STRENGTH).fill(path, style.ink);
            case LINE -> pen.outline(path, style.ink, style.width);
            case DOT -> pen.fill(path, style.ink);
            case RING -> {
                pen.framed(path, Ink.PAPER, style.ink, style.width);
            }
        }
    }
}
