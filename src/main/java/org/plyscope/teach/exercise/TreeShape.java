package org.plyscope.teach.exercise;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.plyscope.game.TreeNode;
import org.plyscope.platform.SeededRandom;

/** The shape of an exercise's tree, before it has scores. As in a textbook, its leaves lie level wherever they can. */
final class TreeShape {
    private final int pliesBelow;
    private final List<TreeShape> children = new ArrayList<>();

    private TreeShape(int pliesBelow) {
        this.pliesBelow = pliesBelow;
    }

    /** Grows a tree of this height to about this many leaves; to exactly as many, if the branching is free. */
    static TreeShape grow(int height, OptionalInt branching, int leaves, SeededRandom random) {
        int fork = branching.orElse(2);
        TreeShape root = new TreeShape(height);
        for (TreeShape node = root; node.pliesBelow > 0; node = pick(node.children, random)) {
            node.addChildren(fork);
        }
        while (root.leaves() < leaves) {
            List<TreeShape> stumps = least(root.nodes().filter(TreeShape::isStump), node -> -node.pliesBelow);
            if (!stumps.isEmpty()) {
                pick(stumps, random).addChildren(fork);
            } else if (branching.isEmpty()) {
                int room = leaves - root.leaves();
                Stream<TreeShape> roomy =
                        root.nodes().filter(node -> node.pliesBelow > 0 && 1 << (node.pliesBelow - 1) <= room);
                pick(least(roomy, node -> node.children.size()), random).addChildren(1);
            } else {
                break;
            }
        }
        return root;
    }

    int leaves() {
        return children.isEmpty()
                ? 1
                : children.stream().mapToInt(TreeShape::leaves).sum();
    }

    /** Returns the tree with these scores, left to right. */
    TreeNode fill(Iterator<Integer> scores) {
        List<TreeNode> filled = new ArrayList<>();
        for (TreeShape child : children) {
            filled.add(child.fill(scores));
        }
        return filled.isEmpty() ? TreeNode.leaf(null, scores.next()) : TreeNode.inner(null, filled);
    }

    private boolean isStump() {
        return children.isEmpty() && pliesBelow > 0;
    }

    private void addChildren(int count) {
        for (int i = 0; i < count; i++) {
            children.add(new TreeShape(pliesBelow - 1));
        }
    }

    private Stream<TreeShape> nodes() {
        List<TreeShape> nodes = new ArrayList<>(List.of(this));
        for (int i = 0; i < nodes.size(); i++) {
            nodes.addAll(nodes.get(i).children);
        }
        return nodes.stream();
    }

    private static List<TreeShape> least(Stream<TreeShape> nodes, ToIntFunction<TreeShape> measure) {
        List<TreeShape> all = nodes.toList();
        int least = all.stream().mapToInt(measure).min().orElse(0);
        return all.stream().filter(node -> measure.applyAsInt(node) == least).toList();
    }

    private static TreeShape pick(List<TreeShape> nodes, SeededRandom random) {
        return nodes.get(random.nextInt(nodes.size()));
    }
}
