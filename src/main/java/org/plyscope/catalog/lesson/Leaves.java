package org.plyscope.catalog.lesson;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.plyscope.game.Features;
import org.plyscope.game.Position;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.input.tree.TreeWalks;
import org.plyscope.text.InputException;
import org.plyscope.text.Letters;
import org.plyscope.text.NodePath;

/** Finds the leaves of a typed tree by their names, and their names by the leaves. */
public record Leaves(Position root, TreeNode tree) {
    /** Throws an InputException for a game whose leaves are not written out. */
    public static Leaves of(Position root) {
        return new Leaves(
                root,
                treeOf(root)
                        .orElseThrow(() ->
                                new InputException("only the leaves of a typed tree can be changed, not a board's")));
    }

    /** The nodes of a typed tree; nothing for any other game. */
    public static Optional<TreeNode> treeOf(Position root) {
        return root instanceof TreePosition typed ? Optional.of(typed.node()) : Optional.empty();
    }

    /** The unknowns, with a value or without, from left to right. */
    public List<TreeNode> unknowns() {
        return !Features.of(root).hasUnknowns()
                ? List.of()
                : TreeWalks.nodes(tree).stream()
                        .filter(node -> node.unknown().isPresent())
                        .toList();
    }

    /** Whether a position has an unknown leaf without a value. */
    public static boolean lackAValue(Position root) {
        return treeOf(root).isPresent()
                && of(root).unknowns().stream().anyMatch(leaf -> leaf.value().isEmpty());
    }

    /** A node's name or letter. */
    public String label(TreeNode node) {
        return Letters.of(tree, pathTo(node));
    }

    /** The leftmost path to a node of the tree. */
    public NodePath pathTo(TreeNode node) {
        return Objects.requireNonNull(paths().get(node));
    }

    /** What {@code let} calls an unknown leaf. */
    public String unknownName(TreeNode leaf) {
        return leaf.unknown().filter(name -> !name.isEmpty()).orElseGet(() -> label(leaf));
    }

    /** The unknown with a name, or else the one leaf with that name or letter; or an InputException. */
    public TreeNode named(String name) {
        String bare = name.replaceFirst("^\\?(?=.)", "");
        Optional<TreeNode> unknown = unknowns().stream()
                .filter(leaf -> leaf.unknown().equals(Optional.of(bare)))
                .findFirst();
        if (unknown.isPresent()) {
            return unknown.get();
        }

        List<TreeNode> found = paths().entrySet().stream()
                .filter(place -> Letters.of(tree, place.getValue()).equals(name))
                .map(Map.Entry::getKey)
                .toList();
        String shown = InputException.brief(name);
        InputException.refuseIf(
                found.isEmpty(),
                "the tree has no leaf " + shown
                        + "; nodes without a name get capital letters, level by level from the root");
        InputException.refuseIf(
                found.size() > 1, "several nodes are called " + shown + "; write the leaf that you mean as ?x");
        InputException.refuseIf(!found.get(0).isLeaf(), shown + " is an inner node, not a leaf");
        return found.get(0);
    }

    /** The leftmost path to each node. */
    private Map<TreeNode, NodePath> paths() {
        Map<TreeNode, NodePath> paths = new HashMap<>();
        addPaths(tree, NodePath.ROOT, paths);
        return paths;
    }

    private static void addPaths(TreeNode node, NodePath path, Map<TreeNode, NodePath> paths) {
        if (paths.putIfAbsent(node, path) == null) {
            for (int move = 0; move < node.children().size(); move++) {
                addPaths(node.children().get(move), path.child(move), paths);
            }
        }
    }

    /** Whether a position is a tree with wins and playouts in place of scores. Its reader has seen that every node has them. */
    public static boolean haveCounts(Position root) {
        return treeOf(root).flatMap(TreeNode::counts).isPresent();
    }
}
