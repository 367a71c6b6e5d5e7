package org.plyscope.input.tree;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.plyscope.game.Features;
import org.plyscope.game.Player;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.input.NodeKind;
import org.plyscope.text.InputException;

/** Gives the nodes of a tree their kinds by level, and takes away those that go without saying. */
public final class Kinds {
    /** The layers of a tree that says nothing of them. */
    public static final List<NodeKind> IN_TURN = List.of(NodeKind.MAX, NodeKind.MIN);

    private record Place(TreeNode node, int layer) {}

    private Kinds() {}

    /** Gives each inner node the kind of its level. The layers repeat, and must agree with what the tree says itself. */
    public static TreeNode byLevel(TreeNode root, List<NodeKind> layers) {
        return byLevel(root, 0, layers, new HashMap<>());
    }

    /** The game that a tree without kinds becomes under some layers. */
    public static TreePosition layered(TreeNode root, List<NodeKind> layers) {
        return layers.equals(IN_TURN)
                ? new TreePosition(root, Player.MAX)
                : trimmed(new TreePosition(byLevel(root, layers), Player.MAX));
    }

    private static TreeNode byLevel(TreeNode node, int level, List<NodeKind> layers, Map<Place, TreeNode> done) {
        if (node.isLeaf()) {
            return node;
        }
        Place place = new Place(node, level % layers.size());
        TreeNode made = done.get(place);
        if (made == null) {
            NodeKind kind = layers.get(place.layer);
            NodeKind stated = NodeKind.statedBy(node).orElse(kind);
            InputException.refuseIf(
                    stated != kind,
                    "the layers make level " + (level + 1) + " " + kind.word() + ", but the tree itself has a "
                            + stated.word() + " node there");
            List<TreeNode> children = new ArrayList<>();
            for (TreeNode child : node.children()) {
                children.add(byLevel(child, level + 1, layers, done));
            }
            made = kind.applyTo(node.withChildren(children));
            done.put(place, made);
        }
        return made;
    }

    /**
     * Returns the tree in which a node names its player only where it is not that player's turn anyway. So there is one
     * tree for one game, however it was written.
     */
    public static TreePosition trimmed(TreePosition root) {
        if (Features.of(root).takesTurns()
                && Features.of(new TreePosition(root.node(), root.turn().other()))
                        .takesTurns()
                && root.node().player().isEmpty()) {
            return root;
        }
        Set<TreeNode> outOfTurn = new HashSet<>();
        findOutOfTurn(root, outOfTurn, new HashSet<>());
        TreeNode node = TreeWalks.upwards(
                root.node(),
                (old, made) -> old.player().isPresent() && !outOfTurn.contains(old) ? made.withPlayer(null) : made);
        return new TreePosition(node, root.turn());
    }

    private static void findOutOfTurn(TreePosition parent, Set<TreeNode> found, Set<TreePosition> seen) {
        Player due = parent.isChanceNode() ? parent.turn() : parent.turn().other();
        for (int move : parent.moves()) {
            TreePosition child = parent.play(move);
            if (child.turn() != due) {
                found.add(child.node());
            }
            if (!child.isOver() && seen.add(child)) {
                findOutOfTurn(child, found, seen);
            }
        }
    }
}
