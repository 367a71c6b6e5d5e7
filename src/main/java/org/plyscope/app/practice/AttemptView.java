package org.plyscope.app.practice;

import java.util.List;
import java.util.function.Predicate;
import org.plyscope.view.draw.layout.Layout;
import org.plyscope.view.draw.model.LookSource;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.pen.Ink;

/**
 * The tree as an attempt shows it now.
 *
 * @param focus the node that is ringed, and kept in sight
 * @param crossed the nodes whose branches the student has crossed out
 * @param description what a screen reader says
 */
public record AttemptView(
        Layout layout, LookSource looks, Node focus, List<Flag> flags, Predicate<Node> crossed, String description) {
    /** A few words pinned to a node, or to the branch that leads to it. */
    record Flag(Node node, String text, Ink ink, boolean isOnBranch) {
        Flag(Node node, String text, Ink ink) {
            this(node, text, ink, false);
        }
    }
}
