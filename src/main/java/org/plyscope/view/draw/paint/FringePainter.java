package org.plyscope.view.draw.paint;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.plyscope.view.draw.layout.Box;
import org.plyscope.view.draw.layout.Fringe;
import org.plyscope.view.draw.layout.Fringe.Twig;
import org.plyscope.view.draw.layout.Rows;
import org.plyscope.view.draw.model.LookSource;
import org.plyscope.view.draw.model.NodeLook;
import org.plyscope.view.draw.model.Subtree;
import org.plyscope.view.geom.Point;
import org.plyscope.view.pen.FinePen;
import org.plyscope.view.pen.Ink;

/** Paints a fringe: dark lines where it was searched, pink where it was pruned, pale where it is still to come. */
record FringePainter(FinePen pen, Fringe fringe, LookSource looks) implements Fringe.Visitor {
    /** With less room than this, only a leaf has a dot. */
    private static final double LEAST_DOTTED = 7;

    /** However little of a crowd was searched or pruned, that part gets this much. */
    private static final double LEAST_PART = 0.4;

    void paint() {
        Box top = fringe.top();
        // The offset is rounded, so that rounding errors do not make two keys of one.
        Supplier<Optional<Object>> key = () -> looks.keyOfSubtree(top.node())
                .map(subtree -> List.of(
                        subtree,
                        fringe.rows(),
                        top.form(),
                        Math.round(10 * fringe.width()),
                        Math.round(10 * (top.x() - fringe.left()))));
        pen.group(
                new Point(top.x(), top.bottom()),
                fringe.left(),
                fringe.left() + fringe.width(),
                key,
                () -> fringe.walk(looks, this));
    }

    @Override
    public void edge(Twig from, Twig to) {
        // The closer the lines, the thinner, so that they never turn into a blot.
        double width = to.column() < 2 ? 0.6 : to.column() < 6 ? 0.8 : 1.2;
        width = Math.max(width, Math.min(looks.edgeWidth(to.node()), to.column() / 2));
        NodeLook.Edge edge = to.look().edge();
        pen.line(from.x(), from.y(), to.x(), to.y(), inkOf(edge), edge.isFollowed() ? 2.5 : width);
    }

    @Override
    public void node(Twig twig) {
        NodeLook look = twig.look();
        if (look.edge() == NodeLook.Edge.SOURCE && !looks.drawn().goesOn(twig.node())) {
            pen.dot(twig.x(), twig.y(), 6, Ink.SOURCE, false);
            pen.dot(twig.x(), twig.y(), 3, ShapePainter.dotInk(look), false);
            return;
        }
        boolean isMarked = look.state().isOnPath();
        if (isMarked
                || (look.state() == NodeLook.State.DONE
                        && (twig.column() >= LEAST_DOTTED || !looks.drawn().goesOn(twig.node())))) {
            double radius = Fringe.dotRadius(
                    twig.column(), fringe.rows().height(twig.node().depth()));
            double least = look.state() == NodeLook.State.ON_PATH ? 2.5 : isMarked ? 4.5 : 0;
            pen.dot(
                    twig.x(),
                    twig.y(),
                    Math.max(least, radius),
                    ShapePainter.dotInk(look),
                    ShapePainter.isHollow(look) && radius > 2);
        }
    }

    @Override
    public void crowd(Twig twig) {
        Subtree below = looks.below(twig.node());
        Rows rows = fringe.rows();
        int row = twig.node().depth();
        double shoulders = Math.min(rows.middle(row + 1), twig.y() + Math.max(12, 6 * twig.column()));
        double bottom = rows.middle(Math.min(rows.count() - 1, row + Math.max(1, below.height())));
        double width = twig.column() - Math.min(2, 0.15 * twig.column());
        double searched =
                below.searched() == 0 ? 0 : Math.max(below.searched() * width, Math.min(LEAST_PART, width / 2));
        double pruned = below.pruned() == 0 ? 0 : Math.min(width - searched, below.pruned() * width);
        double[] ends = {0, searched, searched + pruned, width};
        List<Ink> inks = List.of(Ink.SEARCHED, Ink.PRUNED_LINE, Ink.WAITING_LINE);
        // The tip may have slid along its column, to stay in sight.
        double middle = twig.node().equals(fringe.top().node()) ? fringe.left() + fringe.width() / 2 : twig.x();
        int sign = below.goesLeft() ? -1 : 1;
        for (int part = 0; part < inks.size(); part++) {
            double one = middle + sign * (ends[part] - width / 2);
            double other = middle + sign * (ends[part + 1] - width / 2);
            if (ends[part + 1] - ends[part] > 0.001) {
                pen.shape(
                        new Point(twig.x(), twig.y()),
                        Math.min(one, other),
                        Math.max(one, other),
                        shoulders,
                        bottom,
                        inks.get(part));
            }
        }
    }

    static Ink inkOf(NodeLook.Edge edge) {
        return switch (edge) {
            case WAITING -> Ink.WAITING_LINE;
            case PRUNED -> Ink.PRUNED_LINE;
            case PLAIN, BEST -> Ink.SEARCHED;
            case PATH -> Ink.PATH;
            case SOURCE -> Ink.SOURCE;
        };
    }
}
