package org.plyscope.game;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A node of a typed tree: a leaf with a score, or an inner node with children and perhaps an estimate.
 *
 * <p>Nodes never change, so two parents may share a child. Only the very same node is equal to it, which makes a shared
 * child a transposition.
 */
public final class TreeNode {
    /** The most plies from the root to a leaf. */
    public static final int MAX_HEIGHT = 1_000;

    private final @Nullable String name;
    /** The score or the estimate; NaN for an inner node without one. */
    private final double value;

    private final List<TreeNode> children;
    private final int size;
    private final int leaves;
    private final int height;

    private TreeNode(@Nullable String name, double value, List<TreeNode> children) {
        long nodesBelow = 0;
        long leavesBelow = 0;
        int deepest = 0;
        for (TreeNode child : children) {
            nodesBelow += child.size;
            leavesBelow += child.leaves;
            deepest = Math.max(deepest, 1 + child.height);
        }
        if (deepest > MAX_HEIGHT) {
            throw new IllegalArgumentException("the tree is deeper than the limit of 1,000 levels");
        }
        if (nodesBelow >= Integer.MAX_VALUE) {
            throw new IllegalArgumentException("the tree unfolds into more than two billion nodes");
        }
        this.name = name;
        this.value = value + 0.0; // turns −0 into 0
        this.children = children;
        this.size = (int) nodesBelow + 1;
        this.leaves = (int) Math.max(1, leavesBelow);
        this.height = deepest;
    }

    /** Returns a leaf, with its score from MAX's side. */
    public static TreeNode leaf(@Nullable String name, double score) {
        if (Double.isNaN(score)) {
            throw new IllegalArgumentException("NaN is no score");
        }
        return new TreeNode(name, score, List.of());
    }

    /** Returns an inner node without an estimate. */
    public static TreeNode inner(@Nullable String name, List<TreeNode> children) {
        return inner(name, OptionalDouble.empty(), children);
    }

    /**
     * Returns an inner node.
     *
     * @throws IllegalArgumentException if it has no children, two that go by one name, or too many levels
     */
    public static TreeNode inner(@Nullable String name, OptionalDouble estimate, List<TreeNode> children) {
        if (children.isEmpty()) {
            throw new IllegalArgumentException("a node needs a score or at least one child");
        }
        TreeNode node = new TreeNode(name, estimate.orElse(Double.NaN), List.copyOf(children));
        node.checkNames();
        return node;
    }

    /** Returns the name, if the node has one. */
    public Optional<String> name() {
        return Optional.ofNullable(name);
    }

    /** Returns a leaf's score, or an inner node's estimate if it has one. */
    public OptionalDouble value() {
        return Double.isNaN(value) ? OptionalDouble.empty() : OptionalDouble.of(value);
    }

    /** Returns the children, left to right. */
    public List<TreeNode> children() {
        return children;
    }

    /** Returns the name of the move to a child: the child's name, else its index. */
    String childName(int index) {
        String own = children.get(index).name;
        return own != null ? own : Integer.toString(index);
    }

    /** Returns whether the node has no children. */
    public boolean isLeaf() {
        return children.isEmpty();
    }

    /** Returns the number of nodes from here down; a shared child counts each time it is reached. */
    public int size() {
        return size;
    }

    /** Returns the number of leaves from here down. */
    public int leaves() {
        return leaves;
    }

    /** Returns the plies from here to the deepest leaf. */
    public int height() {
        return height;
    }

    private void checkNames() {
        if (children.stream().allMatch(child -> child.name == null)) {
            return;
        }
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < children.size(); i++) {
            if (!seen.add(childName(i))) {
                throw new IllegalArgumentException("two children of one node are both called " + childName(i));
            }
        }
    }
}
