package org.plyscope.teach.practice;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.plyscope.teach.mistake.CallFrame;
import org.plyscope.teach.mistake.Decision;
import org.plyscope.teach.mistake.Mistake;
import org.plyscope.text.NodePath;

/** The items of an answer sheet, as they are won and lost: each inner node's numbers, and each cutoff. */
final class Scorecard {
    private record Item(NodePath node, boolean isCutoff) {}

    private final Map<Item, Boolean> items = new HashMap<>();
    private final Set<Mistake> mistakes = new LinkedHashSet<>();

    /** An item that was lost stays lost. */
    void numbers(NodePath node, boolean areRight) {
        items.merge(new Item(node, false), areRight, Boolean::logicalAnd);
    }

    void cutoff(NodePath node, boolean isRight) {
        items.merge(new Item(node, true), isRight, Boolean::logicalAnd);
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
                numbers(node, false);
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

    List<Mistake> mistakes() {
        return List.copyOf(mistakes);
    }
}
