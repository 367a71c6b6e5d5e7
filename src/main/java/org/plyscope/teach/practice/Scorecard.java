package org.plyscope.teach.practice;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.plyscope.search.Trait;
import org.plyscope.teach.mistake.CallFrame;
import org.plyscope.teach.mistake.Decision;
import org.plyscope.teach.mistake.Mistake;
import org.plyscope.text.NodePath;

/**
 * The points of an answer sheet. The exercise alone fixes them: one for the value and one for the window of each inner
 * node that its search enters, and one for each of its cutoffs. A point that is not won is forfeited.
 */
final class Scorecard {
    private final Map<Part, Set<NodePath>> possible = new EnumMap<>(Part.class);
    private final Map<Part, Set<NodePath>> won = new EnumMap<>(Part.class);
    private final Set<Mistake> mistakes = new LinkedHashSet<>();

    /** The cutoffs that do not arise with her own numbers. */
    private final Set<NodePath> excused = new HashSet<>();

    /** The nodes whose wrong prunes are still to be paid for. */
    private final List<NodePath> wrongPrunes = new ArrayList<>();

    private final Set<NodePath> spoiltValues = new HashSet<>();
    private boolean hasPruned;

    Scorecard(Solution solution) {
        for (Part part : Part.values()) {
            possible.put(part, new HashSet<>());
            won.put(part, new HashSet<>());
        }
        for (Task task : solution.tasks()) {
            NodePath node = task.node().path();
            if (task.kind() == Task.Kind.CUT && task.node().cuts()) {
                possible(Part.CUTOFFS).add(node);
            } else if (task.kind() == Task.Kind.RETURN && !solution.tree().isLeaf(task.visit())) {
                possible(Part.VALUES).add(node);
            }
        }
        if (solution.tree().plan().algorithm().has(Trait.WINDOW)) {
            possible(Part.WINDOWS).addAll(possible(Part.VALUES));
        }
    }

    /** Gives a node's point, if the exercise has one there. */
    void win(Part part, NodePath node) {
        hasPruned |= part == Part.CUTOFFS;
        if (possible(part).contains(node)) {
            won(part).add(node);
        }
    }

    /** She went on where the right search cuts, and an earlier slip, which she has paid for, makes that right. */
    void excuse(NodePath node) {
        if (possible(Part.CUTOFFS).contains(node)) {
            excused.add(node);
        }
    }

    /**
     * A wrong prune costs one point beside those of the nodes that it skips. That is a cutoff's, or it would pay to cross
     * out at random. Where it has cost a cutoff of the skipped branches already, it is the node's value.
     *
     * @param replacesCutoff whether it comes before the node's own cutoff, whose loss is then that one point
     */
    void prunedWrongly(NodePath node, List<NodePath> skipped, boolean replacesCutoff) {
        if (replacesCutoff && possible(Part.CUTOFFS).contains(node)) {
            return;
        }
        if (possible(Part.CUTOFFS).stream().anyMatch(cutoff -> skipped.stream().anyMatch(cutoff::startsWith))) {
            spoiltValues.add(node);
        } else {
            wrongPrunes.add(node);
        }
    }

    /** Notes the likeliest name of a wrong decision. */
    void name(CallFrame node, Decision wrong) {
        Task.diagnose(List.of(), node, wrong).stream().limit(1).forEach(this::name);
    }

    void name(Mistake mistake) {
        mistakes.add(mistake);
    }

    /** The parts that have any points. */
    Map<Part, Part.Share> shares() {
        // A sheet without a single right prune shows nothing of pruning, whatever its numbers excuse.
        int cutoffs = won(Part.CUTOFFS).size() + (hasPruned ? excused.size() : 0);
        int paid = Math.min(cutoffs, wrongPrunes.size());
        Set<NodePath> values = new HashSet<>(won(Part.VALUES));
        values.removeAll(spoiltValues);
        // With no cutoff's point left, a wrong prune costs its node's value.
        wrongPrunes.subList(paid, wrongPrunes.size()).forEach(values::remove);

        Map<Part, Part.Share> shares = new EnumMap<>(Part.class);
        shares.put(Part.VALUES, share(Part.VALUES, values.size()));
        shares.put(Part.CUTOFFS, share(Part.CUTOFFS, cutoffs - paid));
        shares.put(Part.WINDOWS, share(Part.WINDOWS, won(Part.WINDOWS).size()));
        shares.values().removeIf(share -> share.items() == 0);
        return shares;
    }

    List<Mistake> mistakes() {
        return List.copyOf(mistakes);
    }

    private Part.Share share(Part part, int right) {
        return new Part.Share(right, possible(part).size());
    }

    private Set<NodePath> possible(Part part) {
        return Objects.requireNonNull(possible.get(part));
    }

    private Set<NodePath> won(Part part) {
        return Objects.requireNonNull(won.get(part));
    }
}
