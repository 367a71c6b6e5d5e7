package org.plyscope.check.calls;

import java.util.BitSet;
import org.plyscope.game.Player;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;
import org.plyscope.text.Side;
import org.plyscope.tree.Window;

/**
 * Works out who moves at each call of a search whose numbers are all from MAX's side. A call shows it by the value that
 * it picks, the bound that it narrows and the cutoffs that it does not make. Where it shows nothing, the players take turns.
 */
final class InferredPlayers {
    // The clearer a sign is, the more it weighs against a player.
    private static final int MOVES_THE_OTHER_BOUND = 16;
    private static final int WRONG_VALUE = 8;
    private static final int WRONG_WINDOW = 4;
    private static final int WORSE_VALUE = 2;
    private static final int NO_CUTOFF = 1;

    private final CallTree tree;
    private final SearchPlan plan;
    private final boolean trustsWindows;
    private final BitSet again = new BitSet();
    private Player atRoot = Player.MAX;

    /** Second thoughts may cost a few times the work, and no more. */
    private long workLeft;

    InferredPlayers(CallTree tree, SearchPlan plan, boolean trustsWindows) {
        this.trustsWindows = trustsWindows;
        this.tree = tree;
        this.plan = plan;
        workLeft = 30L * tree.size() + 1_000;
    }

    Call root() {
        settle(0, Player.MIN, Window.FULL, false);
        return new Call(tree, again, 0, atRoot);
    }

    /** Settles the players from a call down. A trial gives up, and returns false, as soon as something does not fit. */
    private boolean settle(int call, Player above, Window inherited, boolean isTrial) {
        workLeft--;
        Window printed = tree.window(call);
        Window given = printed == null ? inherited : printed;
        int inTurn = misfit(call, above.other(), given);
        int twice = misfit(call, above, given);
        if (isTrial && (Math.min(inTurn, twice) > 0 || workLeft < 0)) {
            return false;
        }
        // An open question is settled by the windows that it leads to further down, if those are not printed.
        boolean isOpen = inTurn == 0
                && twice == 0
                && printed == null
                && plan.algorithm().has(Trait.WINDOW)
                && tree.width(call) > 1;
        if (isOpen && (assign(call, above, false, given, true) || assign(call, above, true, given, true))) {
            return true;
        }
        return !(isOpen && isTrial) && assign(call, above, twice < inTurn, given, isTrial);
    }

    private boolean assign(int call, Player above, boolean movesAgain, Window given, boolean isTrial) {
        Player mover = movesAgain ? above : above.other();
        if (call == 0) {
            atRoot = mover;
        } else {
            again.set(call, movesAgain);
        }
        Side side = new Side(mover);
        Window held = side.of(given);

        for (int i = 0; i < tree.width(call); i++) {
            int child = tree.child(call, i);
            if (!settle(child, mover, side.of(held), isTrial)) {
                return false;
            }
            held = new Window(Math.max(held.alpha(), side.of(tree.value(child))), held.beta());
        }
        return true;
    }

    /** Returns how badly a player fits what a call does. */
    private int misfit(int call, Player mover, Window given) {
        Side side = new Side(mover);
        Window own = side.of(given);
        boolean prunes = plan.algorithm().has(Trait.WINDOW);
        double best = Double.NEGATIVE_INFINITY;
        int misfit = 0;
        for (int i = 0; i < tree.width(call); i++) {
            int child = tree.child(call, i);
            Window handed = tree.window(child);
            if (prunes && i > 0) {

                misfit |= plan.conventions().cuts(best, own.beta()) ? NO_CUTOFF : 0;
                Window first = tree.window(tree.child(call, 0));
                if (handed != null && first != null) {
                    boolean keepsOtherBound =
                            side.of(handed).beta() == side.of(first).beta();
                    misfit |= keepsOtherBound
                                    && side.of(handed).alpha()
                                            == Math.max(side.of(first).alpha(), best)
                            ? 0
                            : WRONG_WINDOW;
                    misfit |= keepsOtherBound || !trustsWindows ? 0 : MOVES_THE_OTHER_BOUND;
                }
            }
            best = Math.max(best, side.of(tree.value(child)));
        }
        double returned = side.of(tree.value(call));
        boolean isRight = tree.width(call) == 0
                || Double.isNaN(returned)
                || returned == (prunes ? plan.conventions().returned(best, own.alpha(), own.beta()) : best);
        return misfit | (isRight ? 0 : WRONG_VALUE) | (isRight || returned > best ? 0 : WORSE_VALUE);
    }
}
