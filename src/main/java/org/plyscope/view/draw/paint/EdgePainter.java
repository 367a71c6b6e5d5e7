package org.plyscope.view.draw.paint;

import org.plyscope.view.draw.layout.Box;
import org.plyscope.view.draw.layout.Box.Form;
import org.plyscope.view.draw.layout.ProbabilityPlace;
import org.plyscope.view.draw.model.NodeLook;
import org.plyscope.view.geom.Contour;
import org.plyscope.view.geom.Line;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.geom.Shape;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;

/** Paints the edge from a box's parent: curved between cards, straight between the textbook's shapes. */
final class EdgePainter {
    private EdgePainter() {}

    /** The width is 0, unless the edge has one of its own. */
    static void paint(Pen pen, Box box, NodeLook look, double width, Rect sight) {
        Box parent = box.parent();
        if (parent == null) {
            return;
        }
        Line line = new Line(parent.x(), parent.bottom(), box.x(), box.y());
        if (!line.intersects(sight)) {
            return;
        }
        NodeLook.Edge edge = box.form() == Form.MORE ? NodeLook.Edge.WAITING : look.edge();
        double usual = box.form() == Form.DOT ? 0.7 : Math.max(0.7, Math.min(1.3, box.scale()));
        double scale = width == 0
                ? usual
                : edge == NodeLook.Edge.PATH ? Math.max(usual, width / 3) : Math.rint(10 * width) / 10;
        if (box.form() == Form.DOT && edge == NodeLook.Edge.PRUNED && !box.hasCurvedEdge()) {
            // A fan of dashes is a blur, and slow to paint. These are the lines that hang below a node elsewhere.
            pen.outline(clipped(line, sight), Ink.PRUNED_LINE, 1.3 * scale);
            return;
        }
        if (!box.hasCurvedEdge() || Math.abs(box.x() - parent.x()) > 1.5 * sight.width()) {
            stroke(pen, clipped(line, sight), edge, scale);
            return;
        }
        // A dot's edge goes on to its middle, where the lines below it start.
        double drop = box.y() - box.stem() - parent.bottom();
        double end = (box.form() == Form.DOT ? box.bounds().centreY() : box.y()) - parent.bottom();
        pen.at(parent.x(), parent.bottom(), 1, () -> stroke(pen, curve(box.x() - parent.x(), drop, end), edge, scale));
    }

    static void paintProbability(Pen pen, ProbabilityPlace place, NodeLook look) {
        TextStyle type = TextStyle.bold(Box.SMALL_TEXT, look.edge() == NodeLook.Edge.PRUNED ? Ink.PRUNED : Ink.CHANCE);
        double width = place.area().width() / place.scale();
        double height = place.area().height() / place.scale();
        pen.at(place.area().centreX(), place.area().centreY(), place.scale(), () -> {
            pen.fill(Pen.rounded(-width / 2, -height / 2, width, height, 5), Ink.CHANCE_TINT);
            pen.centred(place.text(), 0, 0, type, Double.POSITIVE_INFINITY);
        });
    }

    static void stroke(Pen pen, Shape edge, NodeLook.Edge look, double scale) {
        switch (look) {
            case WAITING -> pen.outline(edge, Ink.GRID, 1.1 * scale);
            case PLAIN -> pen.outline(edge, Ink.SEARCHED, 1.1 * scale);
            case BEST -> pen.outline(edge, Ink.TEXT, 2.2 * scale);
            case PATH -> pen.outline(edge, Ink.PATH, 3.4 * scale);
            case SOURCE -> {
                pen.outline(edge, Ink.SOURCE, 6 * scale);
                pen.outline(edge, Ink.TEXT, 1.4 * scale);
            }
            case PRUNED -> pen.dashed(edge, Ink.PRUNED, 1.3 * scale);
        }
    }

    /** It has come all the way across before it reaches the cards of its row, so it never runs behind one. */
    private static Shape curve(double across, double drop, double end) {
        Contour curve = new Contour();
        curve.moveTo(0, 0);
        curve.curveTo(0, 0.6 * drop, across, 0.1 * drop, across, drop);
        if (end > drop) {
            curve.lineTo(across, end);
        }
        return curve;
    }

    /** Java2D pays for a line's whole length even under a clip, and a zoomed tree has edges a mile long. */
    private static Shape clipped(Line line, Rect sight) {
        if (line.x1() == line.x2()) {
            return line;
        }
        double slope = (line.y2() - line.y1()) / (line.x2() - line.x1());
        double x1 = Math.max(sight.x(), Math.min(sight.right(), line.x1()));
        double x2 = Math.max(sight.x(), Math.min(sight.right(), line.x2()));
        return new Line(x1, line.y1() + slope * (x1 - line.x1()), x2, line.y1() + slope * (x2 - line.x1()));
    }
}
