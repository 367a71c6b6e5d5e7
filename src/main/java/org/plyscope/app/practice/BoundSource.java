package org.plyscope.app.practice;

import java.util.Optional;
import org.plyscope.text.NodePath;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.View;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.explain.step.SearchWords;
import org.plyscope.view.pen.Ink;

/**
 * The node that has set the bound of a cutoff. It is lit for a student who has missed that cutoff.
 *
 * @param bound such as {@code α = 3}
 */
record BoundSource(NodePath path, String place, String bound) {
    /** Returns nothing unless the view's step is a cutoff by a bound that a move has earned. */
    static Optional<BoundSource> at(View view) {
        SearchTree tree = view.tree();
        SearchWords words = new SearchWords(tree);
        return view.cutoffSource()
                .map(View.Source::ancestor)
                .map(visit -> new BoundSource(
                        NodePath.to(tree, visit),
                        words.place(visit),
                        words.bound(visit, view.window(visit), tree.turn(visit))));
    }

    AttemptView.Flag flag(Node node) {
        return new AttemptView.Flag(node, bound + " was set here", Ink.SOURCE);
    }

    Message told(Message message) {
        return new Message(
                message.tone(),
                message.headline(),
                message.detail() + " " + bound + " was set at " + place + ", in yellow.");
    }
}
