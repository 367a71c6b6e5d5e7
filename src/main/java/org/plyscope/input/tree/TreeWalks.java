package org.plyscope.input.tree;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import org.plyscope.game.TreeNode;

/** Makes a changed copy of a tree, in which a child that two parents share is still shared. */
public final class TreeWalks {
    private TreeWalks() {}

    /** Works from the leaves up. The change gets each node as it was, and as it is with its new children. */
    public static TreeNode upwards(TreeNode root, BinaryOperator<TreeNode> change) {
        return upwards(root, node -> true, change);
    }

    /** The same, where any other node than those that may change is kept with all below it. */
    public static TreeNode upwards(TreeNode root, Predicate<TreeNode> mayChange, BinaryOperator<TreeNode> change) {
        return upwards(root, mayChange, change, new HashMap<>());
    }

    private static TreeNode upwards(
            TreeNode node,
            Predicate<TreeNode> mayChange,
            BinaryOperator<TreeNode> change,
            Map<TreeNode, TreeNode> done) {
        TreeNode made = mayChange.test(node) ? done.get(node) : node;
        if (made == null) {
            List<TreeNode> children = new ArrayList<>();
            for (TreeNode child : node.children()) {
                children.add(upwards(child, mayChange, change, done));
            }
            made = change.apply(node, children.equals(node.children()) ? node : node.withChildren(children));
            done.put(node, made);
        }
        return made;
    }

    public static TreeNode firstLeaf(TreeNode root) {
        TreeNode leaf = root;
        while (!leaf.isLeaf()) {
            leaf = leaf.children().get(0);
        }
        return leaf;
    }

    /** Every node once, parents first and left to right. */
    public static List<TreeNode> nodes(TreeNode root) {
        Set<TreeNode> nodes = new LinkedHashSet<>();
        collect(root, nodes);
        return List.copyOf(nodes);
    }

    private static void collect(TreeNode node, Set<TreeNode> nodes) {
        if (nodes.add(node)) {
            for (TreeNode child : node.children()) {
                collect(child, nodes);
            }
        }
    }
}
