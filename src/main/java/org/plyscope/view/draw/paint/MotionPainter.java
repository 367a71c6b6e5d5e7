package org.plyscope.view.draw.paint;

import java.util.List;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.Step;
import org.plyscope.tree.View;
import org.plyscope.view.draw.layout.Box;
import org.plyscope.view.draw.layout.Scene;
import org.plyscope.view.draw.model.LookSource;
import org.plyscope.view.draw.model.NodeLook;
import org.plyscope.view.explain.step.SearchWords;
import org.plyscope.view.geom.Point;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;

/**
 * Shows what a step has moved, on top of its picture: the window slides down the edge into a child, a value rises along
 * it into the parent, and pruned branches fall away.
 */
public final class MotionPainter {
    private static final double FALL = 70;

    private MotionPainter() {}

    /** Paints the step of one of the scene's searches, at a share of its way. At the end there is nothing to paint. */
    public static void paint(Pen pen, Scene scene, LookSource looks, int lane, View view, double share) {
        Step step = view.step();
        for (Box box : share < 1 ? scene.boxes() : List.<Box>of()) {
            Box parent = box.parent();
            int visit = box.node().visit(lane);
            if (parent == null || !box.form().hasText()) {
                continue;
            }
            if (step.kind() == Step.Kind.ENTER && visit == step.visit() && looks.hasWindows()) {
                paintToken(pen, box.alongEdge(share), box, window(view, share), Ink.CHIP, Ink.ON_CHIP);
            } else if (step.kind() == Step.Kind.UPDATE && visit == step.child()) {
                paintToken(pen, box.alongEdge(1 - share), box, value(view, share), Ink.PATH, Ink.PAPER);
            } else if (visit == SearchTree.NONE && isJustPruned(box, lane, step)) {
                NodeLook waiting = NodeLook.plain(
                        NodeLook.State.DONE,
                        NodeLook.Edge.PLAIN,
                        looks.of(box.node()).value());
                pen.translucent(
                        1 - share,
                        () -> pen.at(
                                0,
                                FALL * box.scale() * share * share,
                                1,
                                () -> ScenePainter.paintNode(
                                        pen, box, waiting, view.tree().plan().algorithm(), false)));
            }
        }
    }

    /** Under negamax it is the parent's for half of the way, and then turns. */
    static String window(View view, double share) {
        int visit = view.step().visit();
        int holder = share < 0.5 ? view.tree().parent(visit) : visit;
        return String.join("   ", new SearchWords(view.tree()).bounds(view, holder));
    }

    /** Under negamax it is the child's for half of the way, and then turns its sign. */
    static String value(View view, double share) {
        Step step = view.step();
        SearchWords words = new SearchWords(view.tree());
        return words.hasTuples()
                ? words.value(step.child())
                : words.number(
                        share < 0.5 ? step.child() : step.visit(),
                        view.tree().result(step.child()).number());
    }

    private static boolean isJustPruned(Box box, int lane, Step step) {

        return (step.kind() == Step.Kind.CUTOFF || step.kind() == Step.Kind.HIT)
                && box.node().nearestEntered(lane).visit(lane) == step.visit();
    }

    static void paintToken(Pen pen, Point at, Box box, String text, Ink ground, Ink ink) {
        TextStyle type = TextStyle.bold(16, ink);
        double width = type.width(text) + 20;
        pen.at(at.x(), at.y(), Math.max(0.8, box.scale()), () -> {
            pen.fill(Pen.rounded(-width / 2, -13, width, 26, 13), ground);
            pen.centred(text, 0, 0, type, width);
        });
    }
}
