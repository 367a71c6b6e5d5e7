package org.plyscope.app.practice;

import java.util.Objects;
import org.plyscope.text.NodeNames;
import org.plyscope.view.draw.model.DrawnGraph;
import org.plyscope.view.draw.model.LookSource;
import org.plyscope.view.draw.model.Mover;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.draw.model.NodeLook;

/** Nodes in words, made from their looks alone, so that a screen reader learns just what the eye does. */
final class ScreenReaderText {
    static final int MOST_CHILDREN = 12;

    private ScreenReaderText() {}

    /** Such as "MIN node B, ≤ 2, α = 3, β = +∞". */
    static String node(DrawnGraph drawn, Node node, LookSource looks) {
        NodeLook look = looks.of(node);
        NodeLook.Bounds window = look.window();
        return name(drawn, node)
                + (look.value().text().isEmpty() ? "" : ", " + look.value().text())
                + (window == null ? "" : ", " + window.text(NodeLook.End.ALPHA) + ", " + window.text(NodeLook.End.BETA))
                + (look.state() == NodeLook.State.PRUNED ? ", pruned" : "");
    }

    /** Such as "MAX root A", "MIN node B" or "leaf after 1, 2". */
    static String name(DrawnGraph drawn, Node node) {
        NodeNames names = new NodeNames(Objects.requireNonNull(drawn.root().position()));
        String label = names.label(node.path());
        if (node.parent() == null) {
            return (Mover.at(node, drawn.searches().get(0).plan().algorithm()).name() + " root " + label).strip();
        }
        return (drawn.goesOn(node)
                        ? Mover.at(node, drawn.searches().get(0).plan().algorithm())
                                        .name() + " node "
                        : "leaf ")
                + (label.isEmpty() ? "after " + String.join(", ", names.line(node.path())) : label);
    }
}
