package org.plyscope.input.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.plyscope.game.Scores;
import org.plyscope.game.TreeNode;
import org.plyscope.input.Key;
import org.plyscope.input.Source;
import org.plyscope.text.InputException;

/** The shape that the branching option gives to a flat list of leaves. */
public final class Branching {
    private Branching() {}

    /** One number holds for every level; several give one level each, the root's first. */
    static TreeNode shape(List<TreeNode> leaves, List<Integer> levels, Source source) {
        boolean repeats = levels.size() == 1 && levels.get(0) > 1;
        List<TreeNode> row = leaves;
        for (int level = levels.size() - 1; level >= 0 || (repeats && row.size() > 1); level--) {
            int width = levels.get(Math.max(0, level));
            if (row.size() % width != 0) {
                throw misfit(leaves.size(), levels);
            }
            List<TreeNode> parents = new ArrayList<>();
            for (int from = 0; from < row.size(); from += width) {
                parents.add(TreeBuilder.inner(
                        null, OptionalDouble.empty(), row.subList(from, from + width), source, source.start()));
            }
            row = parents;
        }
        if (row.size() > 1) {
            throw misfit(leaves.size(), levels);
        }
        return row.get(0);
    }

    /** Returns the branching along a tree's left edge, which is the whole tree's if it came from a flat list. */
    public static List<Integer> of(TreeNode root) {
        return Stream.iterate(
                        root, node -> !node.isLeaf(), node -> node.children().get(0))
                .map(node -> node.children().size())
                .toList();
    }

    private static InputException misfit(int leaves, List<Integer> levels) {
        double full = levels.stream().mapToDouble(Integer::doubleValue).reduce(1, (a, b) -> a * b);
        String needed = levels.size() == 1 && full > 1
                ? Scores.plain(full) + ", " + Scores.plain(full * full) + ", " + Scores.plain(full * full * full)
                        + ", …"
                : Scores.plain(full);
        return new InputException(
                leaves + (leaves == 1 ? " leaf does" : " leaves do") + " not fill a tree of branching "
                        + InputException.brief(Key.BRANCHING.writer().apply(levels)) + ", which takes " + needed);
    }
}
