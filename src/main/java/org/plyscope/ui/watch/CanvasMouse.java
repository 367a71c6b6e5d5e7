package org.plyscope.ui.watch;

import java.awt.Cursor;
import java.awt.event.MouseEvent;
import java.util.List;
import javax.swing.JPopupMenu;
import org.jspecify.annotations.Nullable;
import org.plyscope.ui.kit.Command;
import org.plyscope.ui.kit.NodeActions;
import org.plyscope.ui.kit.Painted;
import org.plyscope.ui.kit.TreeGestures;
import org.plyscope.ui.kit.Widgets;
import org.plyscope.ui.model.Workbench;
import org.plyscope.view.draw.layout.Box;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.geom.Point;
import org.plyscope.view.replay.Viewpoint;

/** In Watch, a click opens a node's column or goes to its step, and a right-click offers a menu. */
final class CanvasMouse extends TreeGestures {
    private final TreeCanvas canvas;
    private final Workbench bench;
    private final NodeActions actions;
    private boolean dragsValue;
    private @Nullable Node lastClicked;

    CanvasMouse(TreeCanvas canvas, Workbench bench, NodeActions actions) {
        super(canvas);
        this.canvas = canvas;
        this.bench = bench;
        this.actions = actions;
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        canvas.setCursor(Cursor.getPredefinedCursor(
                canvas.hit(Painted.pointOf(event)).isPresent() || canvas.isOnStrip(Painted.pointOf(event))
                        ? Cursor.HAND_CURSOR
                        : Cursor.DEFAULT_CURSOR));
    }

    @Override
    public void mousePressed(MouseEvent event) {
        super.mousePressed(event);
        canvas.requestFocusInWindow();
        dragsValue = canvas.isOnStrip(Painted.pointOf(event));
        if (dragsValue) {
            canvas.dragValue(Painted.pointOf(event));
        }
        offerMenu(event);
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        if (dragsValue) {
            canvas.dragValue(Painted.pointOf(event));
        } else {
            super.mouseDragged(event);
        }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        super.mouseReleased(event);
        offerMenu(event);
    }

    @Override
    protected void click(Point at, int count) {
        canvas.hit(at).ifPresent(hit -> clickOn(hit, count));
    }

    private void clickOn(TreeCanvas.Hit hit, int count) {
        Viewpoint viewpoint = bench.viewpoint();
        Node node = hit.box().node();
        boolean opens = NodeTips.opens(hit.box(), bench.playhead().lanes().get(hit.lane()), viewpoint);
        if (count == 2) {
            actions.doubleClicked(lastClicked == null ? node : lastClicked);
        } else if (opens) {
            bench.look(viewpoint.opening(node.equals(viewpoint.opened()) ? null : node));
        } else {
            goTo(hit);
        }
        // The first click of two may move the node from under the mouse.
        lastClicked = node;
    }

    private void offerMenu(MouseEvent event) {
        if (event.isPopupTrigger()) {
            canvas.hit(Painted.pointOf(event))
                    .filter(hit -> hit.box().form() != Box.Form.MORE)
                    .ifPresent(hit -> {
                        JPopupMenu menu = new JPopupMenu();
                        Widgets.addGroup(menu, List.of(new Command("Go to this node's step", () -> goTo(hit))));
                        Widgets.addGroup(
                                menu, TrialCommands.forNode(bench, hit.box().node()));
                        actions.commandsFor(hit.box().node()).forEach(group -> Widgets.addGroup(menu, group));
                        menu.show(canvas, event.getX(), event.getY());
                    });
        }
    }

    private void goTo(TreeCanvas.Hit hit) {
        bench.playhead()
                .goToStep(
                        hit.lane(),
                        bench.playhead()
                                .lanes()
                                .get(hit.lane())
                                .stepOf(hit.box().node()));
    }
}
