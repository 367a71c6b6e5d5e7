package org.plyscope.web.watch;

import java.util.List;
import java.util.Optional;
import org.plyscope.app.edit.tree.NodeCommands;
import org.plyscope.app.model.Command;
import org.plyscope.app.watch.WatchTree;
import org.plyscope.text.InputException;
import org.plyscope.text.NodePath;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.geom.Point;
import org.plyscope.web.kit.Dom;
import org.plyscope.web.kit.Keys;
import org.plyscope.web.kit.Popup;
import org.plyscope.web.kit.TreeCanvas;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;

/** What a tap or a right click on a node opens: what its look means, a leaf's value to change in place, and its commands. */
final class NodePopup {
    private static final double BELOW_THE_POINTER = 18;

    private final WatchTree tree;
    private final NodeCommands nodes;
    private final OwnTree ownTree;
    private final TreeCanvas canvas;
    private int waiting;

    NodePopup(WatchTree tree, NodeCommands nodes, OwnTree ownTree, TreeCanvas canvas) {
        this.tree = tree;
        this.nodes = nodes;
        this.ownTree = ownTree;
        this.canvas = canvas;
        canvas.onTap(this::take);
        canvas.onMenu(this::open);
    }

    /** A mouse does what it does in the window, except while a tree is edited. */
    private void take(TreeCanvas.Tap tap) {
        Window.clearTimeout(waiting);
        Optional<Node> node = tree.nodeAt(tap.point());
        if (tap.count() == 2 && (tap.isByFinger() || node.isEmpty())) {
            tree.resetView();
        } else if (tap.isByFinger() && node.isPresent() && !Dom.body().hasAttribute("data-guided")) {
            waiting = Window.setTimeout(() -> open(tap.point()), TreeCanvas.DOUBLE_MILLIS);
        } else if (node.isPresent()
                && (ownTree.isOpen()
                        || (tap.count() == 2 && nodes.leafText(node.get()).isPresent()))) {
            open(tap.point());
        } else {
            tree.release(1);
        }
    }

    private boolean open(Point point) {
        Optional<Node> node = tree.nodeAt(point);
        node.ifPresent(found ->
                Popup.open(canvas.onPage(new Point(point.x() - 40, point.y() + BELOW_THE_POINTER)), popup -> {
                    Dom.add(popup, "p", tree.about(point).orElse(""));
                    boolean mayChange = !Dom.body().hasAttribute("data-moments");
                    nodes.leafText(found)
                            .filter(text -> mayChange)
                            .ifPresent(text -> addField(popup, found.path(), text));
                    Popup.addMenu(
                            popup,
                            tree.menu(point).stream()
                                    .limit(mayChange ? Integer.MAX_VALUE : 1)
                                    .map(group -> group.stream()
                                            .filter(Command::isPossible)
                                            .toList())
                                    .toList());
                }));
        return node.isPresent();
    }

    /** The search follows each key that leaves a number in the field. */
    private void addField(HTMLElement popup, NodePath leaf, String text) {
        HTMLElement field =
                Dom.add(Dom.add(popup, "label", "Score"), "input", "").withAttr("autocomplete", "off");
        HTMLElement problem = Dom.add(popup, "small", "").withAttr("role", "alert");
        Dom.setValue(field, text);
        Dom.on(field, "focus", () -> Dom.enter(field));
        Dom.on(field, "input", () -> {
            try {
                nodes.setLeaf(leaf, Dom.valueOf(field));
                Dom.setText(problem, "");
            } catch (InputException noLeaf) {
                Dom.setText(problem, String.valueOf(noLeaf.getMessage()));
            }
        });
        Dom.onKey(field, key -> Keys.run(List.of(new Command("Done", Popup::close).keys("ENTER")), key));
    }
}
