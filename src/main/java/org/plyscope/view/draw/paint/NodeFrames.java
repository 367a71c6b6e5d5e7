package org.plyscope.view.draw.paint;

import java.util.List;
import java.util.stream.Collectors;
import org.plyscope.search.Bound;
import org.plyscope.view.draw.model.NodeLook;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.geom.Shape;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;

/** The border that tells a node's state, by weight and dashes as well as by colour. */
final class NodeFrames {
    private NodeFrames() {}

    static void paint(Pen pen, Shape shape, NodeLook.State state, Ink own) {
        switch (state) {
            case WAITING -> pen.outline(shape, Ink.GRID, 1);
            case DONE -> pen.outline(shape, own, 1.2);
            case ON_PATH -> pen.outline(shape, Ink.PATH, 1.8);
            case CURRENT -> pen.outline(shape, Ink.PATH, 4);
            case SOURCE -> pen.outline(shape, Ink.SOURCE, 4);
            case PRUNED -> pen.dashed(shape, Ink.PRUNED, 1.2);
        }
    }

    /** What is not searched, or not yet, is paler. */
    static Pen inside(Pen pen, NodeLook.State state) {
        return state == NodeLook.State.WAITING || state == NodeLook.State.PRUNED ? pen.faded(0.7) : pen;
    }

    /** A number that proves nothing yet is muted. */
    static Ink valueInk(NodeLook look, Ink own) {
        return look.value().bound() == Bound.NONE ? Ink.MUTED : own;
    }

    /** Writes {@code α = 3} over {@code β = 5} into a chip, with the bound in play highlighted. */
    static void paintWindow(Pen pen, Rect chip, NodeLook.Bounds window, TextStyle type) {
        double half = chip.height() / 2;
        for (NodeLook.End end : NodeLook.End.values()) {
            double top = chip.y() + (end == NodeLook.End.ALPHA ? 0 : half);
            boolean isLit = window.lit() == end;
            if (isLit) {
                pen.fill(Pen.rounded(chip.x() + 1.5, top + 1.5, chip.width() - 3, half - 3, 4), Ink.SOURCE);
            }
            pen.centred(
                    window.text(end),
                    chip.centreX(),
                    top + half / 2,
                    isLit ? TextStyle.bold(type.size(), Ink.ON_SOURCE) : type,
                    chip.width() - 4);
        }
    }

    /** Writes a tuple around x = 0. One entry has the given type, and the rest are plain. */
    static void writeTuple(Pen pen, NodeLook.Value value, int entry, TextStyle type, double y, double room) {
        TextStyle own = type.sized(Math.min(
                type.size(), Math.floor(type.size() * room / Math.max(1, type.width(value.text())))));
        TextStyle others = TextStyle.plain(own.size(), Ink.TEXT);
        List<String> tuple = value.tuple();
        if (tuple.isEmpty() || !pen.canWrite(own.size())) {
            pen.centred(value.text(), 0, y, others.sized(type.size()), room);
            return;
        }
        String before =
                tuple.subList(0, entry).stream().map(text -> text + ", ").collect(Collectors.joining("", "(", ""));
        String after =
                tuple.stream().skip(entry + 1L).map(text -> ", " + text).collect(Collectors.joining("", "", ")"));
        double x = (others.width(before) - own.width(tuple.get(entry)) - others.width(after)) / 2;
        pen.right(before, x, y, others, room);
        pen.left(tuple.get(entry), x, y, own, room);
        pen.left(after, x + own.width(tuple.get(entry)), y, others, room);
    }
}
