package org.plyscope.game;

import java.util.ArrayList;
import java.util.List;
import org.plyscope.platform.SeededRandom;

/**
 * A recipe for random trees with whole-number leaves from {@code lowest} to {@code highest}.
 *
 * <p>In an uneven tree a node has from two (or one, if that is the branching) up to {@code branching} children, and some
 * branches end early; at least one reaches the full height.
 */
public record RandomTree(int branching, int height, int lowest, int highest, boolean uneven) {
    private static final int MAX_NODES = 10_000_000;

    /** Checks the recipe, and throws an IllegalArgumentException that says what is wrong with it. */
    public RandomTree {
        if (branching < 1) {
            throw new IllegalArgumentException("the branching must be at least 1, not " + branching);
        }
        if (height < 0 || height > TreeNode.MAX_HEIGHT) {
            throw new IllegalArgumentException("the height must be from 0 to 1,000, not " + height);
        }
        if (lowest > highest) {
            throw new IllegalArgumentException("the lowest value, " + lowest + ", is above the highest, " + highest);
        }
        if ((long) highest - lowest >= Integer.MAX_VALUE) {
            throw new IllegalArgumentException("the values may span two billion at most");
        }
        if (branching > 1 && (Math.pow(branching, height + 1) - 1) / (branching - 1) > MAX_NODES) {
            throw new IllegalArgumentException("a tree of branching " + branching + " and height " + height
                    + " passes the limit of 10 million nodes; lower one of them");
        }
    }

    /** Returns the tree for a seed. It is the same on every machine, as {@link SeededRandom} fixes its algorithm. */
    public TreeNode grow(long seed) {
        // Neighbouring seeds start the generator on nearly the same number, so they are scattered first.
        return grow(new SeededRandom((seed * 0x9E3779B97F4A7C15L) >>> 16), height, true);
    }

    private TreeNode grow(SeededRandom random, int plies, boolean toFullHeight) {
        if (plies == 0 || (uneven && !toFullHeight && random.nextInt(4) == 0)) {
            return TreeNode.leaf(null, lowest + random.nextInt(highest - lowest + 1));
        }
        int count = uneven && branching > 2 ? 2 + random.nextInt(branching - 1) : branching;
        int tallest = uneven ? random.nextInt(count) : 0;
        List<TreeNode> children = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            children.add(grow(random, plies - 1, toFullHeight && i == tallest));
        }
        return TreeNode.inner(null, children);
    }
}
