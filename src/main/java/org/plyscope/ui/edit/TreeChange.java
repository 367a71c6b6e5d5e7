package org.plyscope.ui.edit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.plyscope.explain.Words;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;

/**
 * A change to one node of a tree. A named node with several parents is one node, so it changes under all of them.
 *
 * @param place the moves to the node that is of interest afterwards
 * @param remark what the user might not expect, if anything
 */
record TreeChange(TreePosition tree, List<Integer> place, String remark) {
    static TreeNode nodeAt(TreePosition tree, List<Integer> path) {
        TreeNode node = tree.node();
        for (int move : path) {
            node = node.children().get(move);
        }
        return node;
    }

    static List<Integer> above(List<Integer> path) {
        return path.subList(0, path.size() - 1);
    }

    /** Gives a node a name, and a leaf its score or an inner node its estimate. */
    static TreeChange retype(TreePosition tree, List<Integer> path, @Nullable String name, OptionalDouble value) {
        TreeNode node = nodeAt(tree, path);
        TreeNode changed =
                node.isLeaf() ? TreeNode.leaf(name, value.orElseThrow()) : TreeNode.inner(name, value, node.children());
        return replace(tree, path, changed, path);
    }

    /** Adds a last child. A leaf that gets one may keep its score as an estimate, for a search with a horizon. */
    static TreeChange addChild(TreePosition tree, List<Integer> path, TreeNode child, boolean needsEstimate) {
        TreeNode node = nodeAt(tree, path);
        List<TreeNode> children = new ArrayList<>(node.children());
        children.add(child);
        OptionalDouble estimate = node.isLeaf() && !needsEstimate ? OptionalDouble.empty() : node.value();
        return replace(tree, path, TreeNode.inner(node.name().orElse(null), estimate, children), path);
    }

    /** Removes a subtree. A parent that is left without children becomes a leaf. */
    static TreeChange remove(TreePosition tree, List<Integer> path) {
        TreeNode parent = nodeAt(tree, above(path));
        List<TreeNode> children = new ArrayList<>(parent.children());
        children.remove((int) path.get(path.size() - 1));
        if (!children.isEmpty()) {
            return replace(tree, above(path), withChildren(parent, children), above(path));
        }
        TreeNode valued = parent;
        while (valued.value().isEmpty()) {
            valued = valued.children().get(0);
        }
        double score = valued.value().orElseThrow();
        TreeChange change =
                replace(tree, above(path), TreeNode.leaf(parent.name().orElse(null), score), above(path));
        return new TreeChange(
                change.tree,
                change.place,
                "That was an only child, so its parent is now a leaf, with the score " + new Words(tree).number(score)
                        + ". " + change.remark);
    }

    /** Swaps a subtree with its neighbour: to the left by −1, to the right by +1. */
    static TreeChange move(TreePosition tree, List<Integer> path, int by) {
        TreeNode parent = nodeAt(tree, above(path));
        int index = path.get(path.size() - 1);
        List<TreeNode> children = new ArrayList<>(parent.children());
        Collections.swap(children, index, index + by);
        List<Integer> place = new ArrayList<>(above(path));
        place.add(index + by);
        return replace(tree, above(path), withChildren(parent, children), place);
    }

    static TreeChange swapPlayers(TreePosition tree) {
        return new TreeChange(new TreePosition(tree.node(), tree.turn().other()), List.of(), "");
    }

    private static TreeChange replace(TreePosition tree, List<Integer> path, TreeNode node, List<Integer> place) {
        // Only a name lets a second parent reach a node, so up to the nearest name there is just this path.
        List<Integer> at = path;
        TreeNode changed = node;
        while (!at.isEmpty() && nodeAt(tree, at).name().isEmpty()) {
            TreeNode parent = nodeAt(tree, above(at));
            List<TreeNode> children = new ArrayList<>(parent.children());
            children.set(at.get(at.size() - 1), changed);
            changed = withChildren(parent, children);
            at = above(at);
        }
        TreeNode old = nodeAt(tree, at);
        Map<TreeNode, TreeNode> replaced = new HashMap<>(Map.of(old, changed));
        TreeNode root = rebuilt(tree.node(), old.height(), replaced);
        String remark = timesReached(tree.node(), old) > 1
                ? old.name().orElse("The node") + " is reached in several ways, and has changed in all of them."
                : "";
        return new TreeChange(new TreePosition(root, tree.turn()), place, remark);
    }

    /** Rebuilds all that is above a replaced node of this height, each shared node once. */
    private static TreeNode rebuilt(TreeNode node, int height, Map<TreeNode, TreeNode> replaced) {
        TreeNode known = replaced.get(node);
        if (known != null || node.height() <= height) {
            return known != null ? known : node;
        }
        List<TreeNode> children = new ArrayList<>();
        for (TreeNode child : node.children()) {
            children.add(rebuilt(child, height, replaced));
        }
        TreeNode result = children.equals(node.children()) ? node : withChildren(node, children);
        replaced.put(node, result);
        return result;
    }

    private static int timesReached(TreeNode from, TreeNode node) {
        if (from.height() <= node.height()) {
            return from.equals(node) ? 1 : 0;
        }
        int times = 0;
        for (TreeNode child : from.children()) {
            times += timesReached(child, node);
        }
        return times;
    }

    private static TreeNode withChildren(TreeNode node, List<TreeNode> children) {
        return TreeNode.inner(node.name().orElse(null), node.value(), children);
    }
}
