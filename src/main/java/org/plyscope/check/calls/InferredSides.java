package org.plyscope.check.calls;

import java.util.BitSet;
import java.util.Objects;
import org.plyscope.search.SearchPlan;
import org.plyscope.tree.Window;

/**
 * Works out where a player moves twice in a negamax search that prints its windows. There the parent neither negates the child's value nor
 * flips its window.
 */
record InferredSides(CallTree tree, SearchPlan plan) {

    /** Returns the calls at which the parent's player moves once more. */
    BitSet again() {
        BitSet again = new BitSet();
        for (int call = 0; call < tree.size(); call++) {
            double best = Double.NEGATIVE_INFINITY;
            for (int i = 0; i < tree.width(call); i++) {
                int child = tree.child(call, i);
                double value = tree.value(child);
                again.set(child, misfit(call, i, best, false) < misfit(call, i, best, true));
                best = Math.max(best, again.get(child) ? value : -value);
            }
        }
        return again;
    }

    /** Counts what speaks against one way to take a child's window and value, after the best of those before. */
    private int misfit(int call, int index, double before, boolean flips) {
        int child = tree.child(call, index);
        double best = Math.max(before, flips ? -tree.value(child) : tree.value(child));
        double returned = tree.value(call);
        Window given = tree.window(call);
        Window handed = tree.window(child);
        boolean isLast = index == tree.width(call) - 1;
        if (handed == null) {
            return 0;
        }
        Window own = given == null ? Objects.requireNonNullElse(tree.window(tree.child(call, 0)), handed) : given;
        Window due = new Window(Math.max(own.alpha(), before), own.beta());
        Window next = isLast ? null : tree.window(tree.child(call, index + 1));
        Window narrowed = new Window(Math.max(own.alpha(), best), own.beta());
        boolean valueFits = next == null
                ? returned == plan.conventions().returned(best, own.alpha(), own.beta())
                : next.equals(narrowed) || next.equals(narrowed.flipped());
        return (handed.equals(flips ? due.flipped() : due) ? 0 : 2) + (valueFits ? 0 : 1);
    }
}
