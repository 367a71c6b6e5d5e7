package org.plyscope.teach.practice;

import java.util.List;
import java.util.Objects;
import org.plyscope.search.Trait;
import org.plyscope.teach.mistake.CallFrame;
import org.plyscope.teach.mistake.Decision;
import org.plyscope.teach.mistake.Diagnosis;
import org.plyscope.teach.mistake.Mean;
import org.plyscope.teach.mistake.Mistake;
import org.plyscope.text.NodePath;
import org.plyscope.tree.Claim;

/**
 * One thing to work out in a search.
 *
 * @param path the moves from the root to the node in question; for a cut, to the child that has just returned
 * @param node what the search knows at the node by then
 * @param movesLeft at a cut, the moves that are still untried
 */
public record Task(Kind kind, NodePath path, int visit, CallFrame node, List<Integer> movesLeft) {
    enum Kind {
        /** A node below the root is entered. */
        ENTER,
        /** A node with moves left has taken in a child's value. */
        CUT,
        /** A node returns. */
        RETURN
    }

    /** Returns the right decision. An enter is the parent's decision, and a leaf's return is nobody's. */
    public Decision due() {
        return switch (kind) {
            case ENTER -> new Decision.HandsDown(node.asHandedDown(node.given()));
            case CUT -> new Decision.Stops(node.cuts());
            case RETURN -> new Decision.Returns(node.returned());
        };
    }

    /** Returns the value that a student means by what she wrote for this node. A mean may be rounded. */
    Claim meant(Claim written) {
        return meant(node, written);
    }

    static Claim meant(CallFrame node, Claim written) {
        double due = node.shown(node.returned());
        return node.rules().algorithm().has(Trait.CHANCE)
                        && node.children().count() > 0
                        && Mean.standsFor(written.number(), due)
                ? new Claim(due, written.bound())
                : written;
    }

    public CallFrame chooser() {
        return kind == Kind.ENTER ? Objects.requireNonNull(node.parent()) : node;
    }

    /** Names one wrong decision that was made by hand, after these tasks were solved. */
    static List<Mistake> diagnose(List<Task> solved, CallFrame node, Decision wrong) {
        Diagnosis diagnosis = new Diagnosis();
        solved.forEach(task -> diagnosis.weigh(task.chooser(), task.due(), true));
        diagnosis.weigh(node, wrong, false);
        return diagnosis.mistakes();
    }
}
