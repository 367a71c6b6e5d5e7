package org.plyscope.view.draw.model;

import org.plyscope.game.Features;
import org.plyscope.tree.Count;
import org.plyscope.tree.GameTree;
import org.plyscope.view.look.GameLook;

/** A tree to draw, whichever kind of search has made it. Nodes are made as they come into sight. */
public interface DrawnTree {
    Node root();

    Children children(Node node);

    GameLook look();

    ValueScale values();

    /** The number of rows that the whole tree takes. */
    int levels();

    RowMovers movers();

    /** Whether the game goes on below a node, within the search's own horizon. */
    boolean goesOn(Node node);

    /** The size of what is below a node, perhaps as an estimate. */
    GameTree.Size size(Node node);

    /** How wide a node is: its leaves in a textbook's picture, and its weight in a tree that {@link #isWeighted()}. */
    double slots(Node node);

    /** Whether the columns of siblings go by their slots, and are not equally wide. */
    default boolean isWeighted() {
        return false;
    }

    /** Whether the search goes from right to left. */
    default boolean isReversed() {
        return false;
    }

    /** Whether this is a typed tree small enough to be read whole, as in a textbook. */
    default boolean fitsWhole() {
        return false;
    }

    /** Whether no move is drawn from a row, since it is the last one of the search. */
    default boolean holdsOnlyLeaves(int depth) {
        return false;
    }

    default boolean isHorizon(int depth) {
        return false;
    }

    default boolean hasTuples() {
        return Features.of(movers().root()).hasTuples();
    }

    /** The same node as one of another drawn tree of this game, or the nearest above it that this one has. */
    default Node find(Node other) {
        Node found = root();
        for (Node step : other.fromRoot().subList(1, other.depth() + 1)) {
            Children children = children(found);
            if (children.isEmpty()) {
                break;
            }
            boolean isInPlace =
                    step.index() < children.size() && children.get(step.index()).equals(step);
            found = children.get(isInPlace ? step.index() : children.indexOfMove(step.move()));
        }
        return found;
    }

    /** Whether it has too many nodes for its deep rows to show anything. */
    default boolean isLarge() {
        return false;
    }

    /** How many nodes the rows from one down hold. */
    default Count nodesFrom(int row) {
        throw new UnsupportedOperationException("Only a large tree is asked");
    }
}
