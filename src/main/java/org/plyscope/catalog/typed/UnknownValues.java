package org.plyscope.catalog.typed;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.plyscope.game.TreeNode;
import org.plyscope.input.tree.TreeWalks;
import org.plyscope.text.InputException;
import org.plyscope.text.Letters;
import org.plyscope.text.Words;

/** The values that the option {@code let} gives to a tree's unknown leaves. */
final class UnknownValues {
    private UnknownValues() {}

    /** A bare {@code ?} goes by its leaf's name or letter, which then becomes the unknown's name. */
    static TreeNode assign(TreeNode root, Map<String, Double> values) {
        Set<String> known = new LinkedHashSet<>();
        TreeNode assigned = TreeWalks.upwards(root, (old, made) -> {
            if (old.unknown().isEmpty()) {
                return made;
            }
            String name = old.unknown().filter(own -> !own.isEmpty()).orElseGet(() -> Letters.of(root, old));
            known.add(name);
            Double value = values.get(name);
            return value == null
                    ? made
                    : TreeNode.unknownLeaf(old.name().orElse(null), name).withValue(value);
        });
        for (String name : values.keySet()) {
            InputException.refuseIf(
                    !known.contains(name),
                    "let gives a value to " + InputException.brief(name) + ", but the tree has "
                            + (known.isEmpty()
                                    ? "no unknown leaf; write one as ?" + InputException.brief(name)
                                    : "no such unknown, only " + InputException.brief(Words.all(List.copyOf(known)))));
        }
        return assigned;
    }

    static Map<String, Double> of(TreeNode root) {
        Map<String, Double> values = new TreeMap<>();
        for (TreeNode node : TreeWalks.nodes(root)) {
            node.unknown().ifPresent(name -> node.value().ifPresent(value -> values.put(name, value)));
        }
        return values;
    }
}
