package org.plyscope.teach.practice;

import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.plyscope.teach.mistake.CallFrame;
import org.plyscope.teach.mistake.Decision;
import org.plyscope.teach.mistake.Mistake;
import org.plyscope.text.NodePath;

/**
 * The items of an answer sheet, as they are won and lost. They are counted in two ways: each inner node's numbers and each
 * cutoff as one item, where α and β are optional; and by {@link Part}, for a lecturer who weighs those.
 */
final class Scorecard {
    private record Item(NodePath node, Part part) {}

    private final Map<Item, Boolean> items = new HashMap<>();
    private final Map<Item, Boolean> byPart = new HashMap<>();
    private final Set<Mistake> mistakes = new LinkedHashSet<>();

    /** Counts only among the items that are not by part. An item that was lost stays lost. */
    void numbers(NodePath node, boolean areRight) {
        items.merge(new Item(node, Part.VALUES), areRight, Boolean::logicalAnd);
    }

    void value(NodePath node, boolean isRight) {
        numbers(node, isRight);
        byPart.merge(new Item(node, Part.VALUES), isRight, Boolean::logicalAnd);
    }

    void cutoff(NodePath node, boolean isRight) {
        items.merge(new Item(node, Part.CUTOFFS), isRight, Boolean::logicalAnd);
        byPart.merge(new Item(node, Part.CUTOFFS), isRight, Boolean::logicalAnd);
    }

    /** Counts only by part. */
    void window(NodePath node, boolean isRight) {
        byPart.merge(new Item(node, Part.WINDOWS), isRight, Boolean::logicalAnd);
    }

    /** Loses all that the right search has to do from a node down. */
    void forfeit(NodePath top, Solution solution) {
        for (Task task : solution.tasks()) {
            NodePath node = task.node().path();
            if (Collections.indexOfSubList(node.moves(), top.moves()) != 0) {
                continue;
            }
            if (task.kind() == Task.Kind.CUT && task.node().cuts()) {
                cutoff(node, false);
            } else if (task.kind() == Task.Kind.RETURN && !solution.tree().isLeaf(task.visit())) {
                value(node, false);
                if (solution.tree().plan().algorithm().usesWindow()) {
                    window(node, false);
                }
            }
        }
    }

    /** Notes the likeliest name of a wrong decision. */
    void name(CallFrame node, Decision wrong) {
        Task.diagnose(List.of(), node, wrong).stream().limit(1).forEach(this::name);
    }

    void name(Mistake mistake) {
        mistakes.add(mistake);
    }

    int right() {
        return Collections.frequency(items.values(), true);
    }

    int items() {
        return items.size();
    }

    /** The parts that have any items. */
    Map<Part, Part.Share> shares() {
        Map<Part, Part.Share> shares = new EnumMap<>(Part.class);
        byPart.forEach((item, isRight) -> shares.merge(
                item.part,
                new Part.Share(isRight ? 1 : 0, 1),
                (one, other) -> new Part.Share(one.right() + other.right(), one.items() + other.items())));
        return shares;
    }

    List<Mistake> mistakes() {
        return List.copyOf(mistakes);
    }
}
