package org.plyscope.view.draw.model;

import java.util.function.BiFunction;

/** The looks of another source, each with a change. */
record ChangedLooks(LookSource source, BiFunction<Node, NodeLook, NodeLook> change) implements LookSource {
    @Override
    public DrawnTree drawn() {
        return source.drawn();
    }

    @Override
    public NodeLook of(Node node) {
        return change.apply(node, source.of(node));
    }

    @Override
    public NodeLook plainly(Node node) {
        return change.apply(node, source.plainly(node));
    }

    @Override
    public Subtree below(Node node) {
        return source.below(node);
    }

    @Override
    public boolean hasWindows() {
        return source.hasWindows();
    }
}
