package org.plyscope.view.pen;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.plyscope.view.geom.Contour;
import org.plyscope.view.geom.Line;
import org.plyscope.view.geom.Point;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.geom.Shape;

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
    private final Map<Style, Contour> paths = new LinkedHashMap<>();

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
        add(new Style(Kind.LINE, ink, lineWidth), new Line(fromX, fromY, toX, toY));
    }

    @Override
    public void shape(Point tip, double left, double right, double shoulders, double bottom, Ink ink) {
        Contour shape = new Contour();
        shape.moveTo(tip.x(), tip.y());
        shape.lineTo(right, shoulders);
        shape.lineTo(right, bottom);
        shape.lineTo(left, bottom);
        shape.lineTo(left, shoulders);
        shape.close();
        add(new Style(Kind.SHAPE, ink, 0), shape);
    }

    @Override
    public void dot(double x, double y, double radius, Ink ink, boolean isHollow) {
        double ring = isHollow ? FinePen.ring(radius) : 0;
        add(new Style(isHollow ? Kind.RING : Kind.DOT, ink, ring), Pen.circle(x, y, radius - ring / 2));
    }

    @Override
    public void group(Point origin, double left, double right, Supplier<Optional<Object>> key, Runnable painting) {
        painting.run();
        paths.entrySet().stream()
                .sorted(Comparator.comparing(entry -> entry.getKey().kind))
                .forEach(entry -> paint(entry.getKey(), entry.getValue()));
        paths.clear();
    }

    /** A file has no clip, so what runs out of the picture is left out. */
    private void add(Style style, Shape stroke) {
        Rect bounds = stroke.bounds();
        if (bounds.x() >= 0 && bounds.y() >= 0 && bounds.right() <= width && bounds.bottom() <= height) {
            stroke.trace(paths.computeIfAbsent(style, unused -> new Contour()));
        }
    }

    private void paint(Style style, Contour path) {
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
