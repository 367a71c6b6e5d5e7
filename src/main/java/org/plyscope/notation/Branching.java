package org.plyscope.notation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.plyscope.game.Position;
import org.plyscope.game.Scores;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;

/** The shape that the branching option gives to a flat list of leaves. */
final class Branching {
    private Branching() {}

    /** One number holds for every level; several give one level each, the root's first. */
    static TreeNode shape(List<TreeNode> leaves, String branching, Source source) {
        List<Integer> levels =
                Arrays.stream(branching.split(",")).map(Integer::valueOf).toList();
        boolean repeats = levels.size() == 1 && levels.get(0) > 1;
        List<TreeNode> row = leaves;
        for (int level = levels.size() - 1; level >= 0 || (repeats && row.size() > 1); level--) {
            int width = levels.get(Math.max(0, level));
            if (row.size() % width != 0) {
                throw misfit(leaves.size(), branching, levels);
            }
            List<TreeNode> parents = new ArrayList<>();
            for (int from = 0; from < row.size(); from += width) {
                parents.add(TreeBuilder.inner(
                        null, OptionalDouble.empty(), row.subList(from, from + width), source, source.start()));
            }
            row = parents;
        }
        if (row.size() > 1) {
            throw misfit(leaves.size(), branching, levels);
        }
        return row.get(0);
    }

    /** Returns the branching along a tree's left edge, which is the whole tree's if it came from a flat list. */
    static Optional<String> of(Position position) {
        List<String> levels = new ArrayList<>();
        for (Position at = position; at instanceof TreePosition tree && !tree.isOver(); at = at.play(0)) {
            levels.add(Integer.toString(tree.node().children().size()));
        }
        return levels.isEmpty() ? Optional.empty() : Optional.of(String.join(",", levels));
    }

    private static InputException misfit(int leaves, String branching, List<Integer> levels) {
        double full = levels.stream().mapToDouble(Integer::doubleValue).reduce(1, (a, b) -> a * b);
        String needed = levels.size() == 1 && full > 1
                ? Scores.plain(full) + ", " + Scores.plain(full * full) + ", " + Scores.plain(full * full * full)
                        + ", …"
                : Scores.plain(full);
        return new InputException(leaves + (leaves == 1 ? " leaf does" : " leaves do")
                + " not fill a tree of branching " + InputException.brief(branching) + ", which takes " + needed);
    }
}
