package org.plyscope.ui.watch;

import java.awt.Cursor;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Objects;
import javax.swing.JPopupMenu;
import javax.swing.SwingUtilities;
import org.plyscope.draw.Box;
import org.plyscope.draw.Node;
import org.plyscope.tree.SearchTree;
import org.plyscope.ui.kit.Command;
import org.plyscope.ui.kit.NodeActions;
import org.plyscope.ui.kit.Painted;
import org.plyscope.ui.kit.Widgets;
import org.plyscope.ui.model.Lane;
import org.plyscope.ui.model.Viewpoint;
import org.plyscope.ui.model.Workbench;

/** The mouse on the canvas: the wheel zooms, a drag pans, a click unfolds a card or goes to its step. */
final class CanvasMouse extends MouseAdapter {
    /** A hand that shakes less than this is clicking, not dragging. */
    private static final double SHAKE = 4;

    private final TreeCanvas canvas;
    private final Workbench bench;
    private final NodeActions actions;
    private Point2D held = new Point2D.Double();
    private boolean isDragging;

    private CanvasMouse(TreeCanvas canvas, Workbench bench, NodeActions actions) {
        this.canvas = canvas;
        this.bench = bench;
        this.actions = actions;
    }

    static void attach(TreeCanvas canvas, Workbench bench, NodeActions actions) {
        CanvasMouse mouse = new CanvasMouse(canvas, bench, actions);
        canvas.addMouseListener(mouse);
        canvas.addMouseMotionListener(mouse);
        canvas.addMouseWheelListener(mouse);
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        canvas.zoomAt(Math.pow(1.2, -event.getPreciseWheelRotation()), Painted.pointOf(event));
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        canvas.setCursor(Cursor.getPredefinedCursor(
                canvas.hit(Painted.pointOf(event)).isPresent() ? Cursor.HAND_CURSOR : Cursor.DEFAULT_CURSOR));
    }

    @Override
    public void mousePressed(MouseEvent event) {
        canvas.requestFocusInWindow();
        held = Painted.pointOf(event);
        isDragging = false;
        offerMenu(event);
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        Point2D now = Painted.pointOf(event);
        if (isDragging || now.distance(held) > SHAKE) {
            isDragging = true;
            bench.look(bench.viewpoint()
                    .with(bench.viewpoint().camera().panned(now.getX() - held.getX(), now.getY() - held.getY())));
            held = now;
        }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        offerMenu(event);
        if (!isDragging && SwingUtilities.isLeftMouseButton(event) && !event.isControlDown()) {
            canvas.hit(Painted.pointOf(event)).ifPresent(hit -> click(hit, event.getClickCount()));
        }
    }

    private void click(TreeCanvas.Hit hit, int count) {
        Viewpoint viewpoint = bench.viewpoint();
        Node node = hit.box().node();
        boolean folds = !viewpoint.isWhole()
                && (hit.box().isFolded() || viewpoint.folding().unfolded().contains(node.key()));
        if (hit.box().form() == Box.Form.MORE) {
            bench.look(viewpoint.with(viewpoint.folding().pagedTo(hit.box())));
        } else if (folds) {
            bench.look(viewpoint.with(viewpoint.folding().toggled(node)));
        } else if (count == 2) {
            actions.doubleClicked(node);
        } else {
            goTo(hit);
        }
    }

    private void offerMenu(MouseEvent event) {
        if (event.isPopupTrigger()) {
            canvas.hit(Painted.pointOf(event))
                    .filter(hit -> hit.box().form() != Box.Form.MORE)
                    .ifPresent(hit -> {
                        JPopupMenu menu = new JPopupMenu();
                        Widgets.addGroup(menu, List.of(new Command("Go to this node's step", () -> goTo(hit))));
                        actions.commandsFor(hit.box().node()).forEach(group -> Widgets.addGroup(menu, group));
                        menu.show(canvas, event.getX(), event.getY());
                    });
        }
    }

    /** Goes to the step that entered the node, or else to the one that pruned it. */
    private void goTo(TreeCanvas.Hit hit) {
        Lane lane = bench.playhead().lanes().get(hit.lane());
        SearchTree tree = lane.view().tree();
        Node node = hit.box().node();
        Node entered = node;
        while (entered.visit(lane.inOutline()) == SearchTree.NONE) {
            entered = Objects.requireNonNull(entered.parent());
        }
        int visit = entered.visit(lane.inOutline());
        bench.playhead().goToStep(hit.lane(), entered.equals(node) ? tree.enterStep(visit) : tree.scoreStep(visit) - 1);
    }
}
