package org.plyscope.check.calls;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plyscope.game.Player;
import org.plyscope.search.Conventions;
import org.plyscope.search.Trait;
import org.plyscope.teach.mistake.SearchRules;
import org.plyscope.text.Side;
import org.plyscope.tree.Window;

/**
 * Tells which calls of an unknown game no right program could have made. Here a program has all its freedoms at once:
 * either player may move at any call, a table may narrow a window, and a move may make no call. Such a move can only
 * improve a node for its mover, so a call is impossible if it returns less than a child gave it, or forgets a bound.
 */
public record Freedoms(CallTree tree, Player atRoot, SearchRules rules) {
    /** Two moves with two replies each. */
    private static final int CALLS_OF_TWO_PLIES = 4;

    private static final Side SAME = new Side(Player.MAX);
    private static final Side OTHER = new Side(Player.MIN);

    public boolean allowEveryCall() {
        // A search that hands values up as they are, and never one negated, is no negamax.
        boolean neverNegates = isNegamax()
                && !hasWindows()
                && calls().anyMatch(call -> handsUpOnly(call, 1))
                && calls().noneMatch(call -> handsUpOnly(call, -1));
        return !rules.algorithm().has(Trait.CHANCE) && calls().allMatch(this::allow) && !neverNegates;
    }

    public boolean allow(int call) {
        // Under a root that prints nothing, a further search starts with a narrowed window if a table answers its first
        // move.
        if (call == 0 && tree.window(0) == null && reopens(0)) {
            return true;
        }
        if (isNegamax()) {
            return fits(call, SAME, SAME) || fits(call, SAME, OTHER);
        }
        return Stream.of(SAME, OTHER).anyMatch(side -> (call > 0 || side.player() == atRoot) && fits(call, side, side));
    }

    /**
     * Returns whether each call may play a move and its reply. With moves that make no call, such a one can return any
     * value, and only keeps its children's windows inside its own.
     */
    public boolean allowTwoPliesInACall() {
        return !isNegamax()
                && calls().allMatch(
                                call -> tree.children(call).allMatch(child -> holds(printed(call), printed(child))));
    }

    /** Returns whether the calls that fit no player mostly return the value of a child other than the last, as two plies do. */
    public boolean returnEarlierValues() {
        int[] odd = calls().filter(call -> !allow(call)).toArray();
        long fromEarlier = Arrays.stream(odd)
                .filter(call -> tree.children(call)
                        .limit(tree.width(call) - 1)
                        .anyMatch(child -> tree.value(child) == tree.value(call)))
                .count();
        return odd.length < CALLS_OF_TWO_PLIES * (fromEarlier + (hasWindows() ? 0 : 1))
                && calls().anyMatch(call -> tree.width(call) >= CALLS_OF_TWO_PLIES);
    }

    /** With two plies in a call, the replies to one move narrow the window, and the next move opens it again. */
    public boolean reopenAWindow() {
        return calls().anyMatch(this::reopens);
    }

    /** Returns whether a call hands a child a window that reaches beyond that of the child before. */
    private boolean reopens(int call) {
        return IntStream.range(1, tree.width(call))
                .anyMatch(i -> !holds(printed(tree.child(call, i - 1)), printed(tree.child(call, i))));
    }

    private Window printed(int call) {
        return window(call, SAME, Window.FULL);
    }

    private static boolean holds(Window outer, Window inner) {
        return outer.alpha() <= inner.alpha() && inner.beta() <= outer.beta();
    }

    /** The mover's side is that of the call's own numbers, and the other that of its first child's. */
    private boolean fits(int call, Side mover, Side first) {
        Window held = window(call, mover, Window.FULL);
        double best = Double.NEGATIVE_INFINITY;
        double before = best;
        for (int i = 0; i < tree.width(call); i++) {
            int child = tree.child(call, i);
            // Of the ways to take a child in negamax, the one with the lower value asks less.
            Side lower = tree.value(child) > 0 ? OTHER : SAME;
            Side side = i == 0
                    ? first
                    : !isNegamax()
                            ? mover
                            : follows(window(child, lower, held), held, false)
                                    ? lower
                                    : new Side(lower.player().other());
            Window handed = window(child, side, held);
            if (!follows(handed, held, i == 0)
                    || (i > 0 && hasWindows() && rules.cuts(mover.player(), best, held.beta()))) {
                return false;
            }
            // What raises α between two calls is the value of a move that made none.
            before = i > 0 && handed.alpha() > held.alpha() ? handed.alpha() : best;
            best = Math.max(before, side.of(tree.value(child)));
            held = new Window(Math.max(handed.alpha(), best), handed.beta());
        }
        double returned = mover.of(tree.value(call));
        boolean mayClamp =
                rules.algorithm().has(Trait.WINDOW) && rules.conventions().fail() == Conventions.Fail.HARD;
        return Double.isNaN(returned)
                || returned >= (!mayClamp ? best : hasWindows() ? Math.min(best, held.beta()) : before);
    }

    /** Before the first child, a table may have moved either end. */
    private boolean follows(Window handed, Window held, boolean isFirst) {
        return handed.alpha() >= held.alpha()
                && (handed.beta() == held.beta()
                        || (isFirst && handed.beta() < held.beta())
                        || rules.algorithm().has(Trait.ONE_BOUND));
    }

    private Window window(int call, Side side, Window otherwise) {
        Window printed = hasWindows() ? tree.window(call) : null;
        return printed == null ? otherwise : side.of(printed);
    }

    private boolean handsUpOnly(int call, int sign) {
        double value = sign * tree.value(call);
        return tree.children(call).anyMatch(child -> tree.value(child) == value)
                && tree.children(call).noneMatch(child -> tree.value(child) == -value);
    }

    private IntStream calls() {
        return IntStream.range(0, tree.size());
    }

    private boolean isNegamax() {
        return rules.algorithm().has(Trait.MOVERS_SIDE);
    }

    private boolean hasWindows() {
        return rules.algorithm().has(Trait.WINDOW) && tree.size() > 1 && tree.window(1) != null;
    }
}
