package org.plyscope.view.draw.model;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.text.NodeNames;
import org.plyscope.text.NodePath;
import org.plyscope.tree.SearchTree;
import org.plyscope.view.look.GameLook;
import org.plyscope.view.look.Picture;

/**
 * A place in the drawn tree. It need not have been visited: pruned moves and all below them are nodes too. One node
 * serves every search of its {@link DrawnGraph}, which is what keeps it at the same spot in two panes.
 */
public final class Node {
    private final @Nullable Node parent;
    private final int move;
    private final @Nullable Position position;
    private final GameLook look;
    private final int[] visits;
    private final int index;
    private final int depth;
    private final long key;

    Node(
            @Nullable Node parent,
            int move,
            @Nullable Position position,
            GameLook look,
            int[] visits,
            int index,
            boolean repeats) {
        this.index = index;
        this.look = look;
        this.parent = parent;
        this.move = move;
        this.position = position;
        this.visits = visits;
        this.depth = parent == null ? 0 : parent.depth + 1;
        long mixed =
                parent == null ? 1 : (parent.key + move + 1 + (repeats ? (index + 1L) << 32 : 0)) * 0x9E3779B97F4A7C15L;
        this.key = mixed ^ (mixed >>> 31);
    }

    public @Nullable Node parent() {
        return parent;
    }

    /** The move that leads here; negative for the root, and for an illegal move. */
    public int move() {
        return move;
    }

    /** The position; there is none after an illegal move. */
    public @Nullable Position position() {
        return position;
    }

    /** The position's picture, with the move that led to it. */
    public Optional<Picture> picture() {
        return position == null
                ? Optional.empty()
                : look.picture(position, parent == null ? null : parent.position, move);
    }

    /** This node's visit in one of the drawn tree's searches, or {@link SearchTree#NONE}. */
    public int visit(int lane) {
        return visits[lane];
    }

    /** This node if a search has entered it, and else the nearest one above that it has. */
    public Node nearestEntered(int lane) {
        return visits[lane] != SearchTree.NONE
                ? this
                : Objects.requireNonNull(parent).nearestEntered(lane);
    }

    /** Its place among its siblings, from the left. */
    public int index() {
        return index;
    }

    public int depth() {
        return depth;
    }

    /** A hash of the path, by which a node is known again from frame to frame. */
    public long key() {
        return key;
    }

    public NodePath path() {
        return new NodePath(fromRoot().stream().skip(1).map(Node::move).toList());
    }

    /** The nodes from the root down to this one. */
    public List<Node> fromRoot() {
        Deque<Node> nodes = new ArrayDeque<>();
        for (Node node = this; node != null; node = node.parent) {
            nodes.addFirst(node);
        }
        return List.copyOf(nodes);
    }

    /** A typed node's own name or its letter; nothing for a board, or after an illegal move. */
    public String name() {
        return position == null ? "" : names().label(path());
    }

    /** Who moves here. After an illegal move the players are taken to alternate. */
    public Player turn() {
        return position != null
                ? position.turn()
                : Objects.requireNonNull(parent).turn().other();
    }

    /** {@code 4}, or nothing for the root and for an illegal move. */
    public String moveName() {
        return parent == null || parent.position == null || move < 0 ? "" : parent.position.moveName(move);
    }

    /** {@code B} or {@code cell 4}; nothing for the root, or after an illegal move. */
    public String movePhrase() {
        return parent == null || position == null ? "" : names().move(path());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Node node && node.key == key;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(key);
    }

    private NodeNames names() {
        return parent != null ? parent.names() : new NodeNames(Objects.requireNonNull(position));
    }
}
