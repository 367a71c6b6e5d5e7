package org.plyscope.input.tree;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.plyscope.game.Scores;
import org.plyscope.game.TreeNode;
import org.plyscope.input.Key;
import org.plyscope.input.Question;
import org.plyscope.input.Source;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;

/** The shape that the branching option gives to a flat list of leaves. */
public final class Branching {
    private static final int MOST_SHAPES = 4;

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

    /** Asks which tree a flat list is.  */
    static Question question(int leaves) {
        Stream<Question.Answer> shapes = shapes(leaves).stream().map(levels -> {
            String label = levels.size() == 1
                    ? "One node"
                    : levels.stream().map(String::valueOf).collect(Collectors.joining("×"));
            return Question.Answer.option(
                    label, Key.BRANCHING, Set.copyOf(levels).size() == 1 ? levels.subList(0, 1) : levels);
        });
        return new Question("Which shape has the tree of these " + Words.count(leaves) + " leaves?", shapes.toList());
    }

    /** The likeliest trees with so many leaves, as the children on each level. The last is a single node. */
    static List<List<Integer>> shapes(int leaves) {
        List<List<Integer>> even = new ArrayList<>();
        Set<List<Integer>> uneven = new LinkedHashSet<>();
        for (int width = 2; width * width <= leaves; width++) {
            int height = (int) Math.rint(Math.log(leaves) / Math.log(width));
            if (Math.pow(width, height) == leaves) {
                even.add(Collections.nCopies(height, width));
            }
            if (leaves % width == 0 && width * width < leaves) {
                uneven.add(List.of(width, leaves / width));
                uneven.add(List.of(leaves / width, width));
            }
        }
        // Of two levels, the most alike are the likeliest.
        Stream<List<Integer>> shapes = Stream.concat(
                even.stream(),
                uneven.stream()
                        .filter(levels -> even.size() < 2)
                        .sorted(Comparator.comparingInt(levels -> Math.abs(levels.get(0) - levels.get(1)))));
        // Exams like three levels of which one is wider, such as 3×2×2.
        int wide = leaves / 4;
        Stream<List<Integer>> deeper = even.isEmpty() && leaves % 4 == 0 && wide > 2 && wide < 6
                ? Stream.of(List.of(wide, 2, 2), List.of(2, wide, 2), List.of(2, 2, wide))
                : Stream.empty();
        return Stream.of(shapes.limit(MOST_SHAPES), deeper, Stream.of(List.of(leaves)))
                .flatMap(each -> each)
                .toList();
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
