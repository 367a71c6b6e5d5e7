package org.plyscope.tree;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.Features;
import org.plyscope.game.Fraction;
import org.plyscope.game.Interval;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.search.Bound;
import org.plyscope.search.SearchListener;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;

/**
 * Turns a search's events into a {@link SearchTree}. {@link SearchTree#record} uses one; another program's search can be
 * recorded by calling the listener's methods in the same order, with an update after every child's score.
 */
public final class Recorder implements SearchListener {
    /** What is known of a visit that has not returned yet. */
    private static final class Open {
        int visit;
        int flags;
        int lastChild;
        int lastMove;
        int bestChild;
        double held;
        // The interval that the children prove, and the same without the last child.
        double low;
        double high;
        double lowBefore;
        double highBefore;

        boolean isMax() {
            return (flags & Columns.MAX_MOVES) != 0;
        }

        void takeIn(double childLow, double childHigh) {
            lowBefore = low;
            highBefore = high;
            low = prefers(childLow, low) ? childLow : low;
            high = prefers(childHigh, high) ? childHigh : high;
        }

        boolean prefers(double one, double other) {
            return isMax() ? one > other : one < other;
        }
    }

    private final Columns columns = new Columns();
    private final Position root;
    private final SearchPlan plan;
    private final Interval unseen;
    private final boolean fromMoversSide;

    private final @Nullable ExactProofs exact;
    private Open[] path = new Open[0];
    private int depth;
    private int horizon;
    private @Nullable Player announcedTurn;

    /** Starts an empty record. The plan says from whose side the events' numbers are. */
    public Recorder(Position root, SearchPlan plan) {
        this.root = root;
        this.plan = plan;
        this.unseen = plan.knownScores(root);
        this.fromMoversSide = plan.algorithm().has(Trait.MOVERS_SIDE);
        columns.hasTuples = Features.of(root).hasTuples();
        this.exact = plan.algorithm().has(Trait.CHANCE) ? new ExactProofs(unseen) : null;
        this.horizon = plan.depth();
    }

    @Override
    public void pass(int passDepth) {
        columns.steps++;
        horizon = passDepth;
    }

    @Override
    public void nextTurn(Player mover) {
        announcedTurn = mover;
    }

    @Override
    public void nextByChance(Fraction probability) {
        if (exact == null) {
            throw new IllegalStateException(plan.algorithm().id() + " has no chance nodes");
        }
        path[depth - 1].flags |= Columns.CHANCE;
        columns.probability.set(columns.enterStep.size(), probability.toDouble());
        exact.nextByChance(probability);
    }

    @Override
    public void enter(int move, double alpha, double beta) {
        int visit = columns.enterStep.size();
        int flags = depth == 0 ? enterRoot(visit) : enterChild(visit, move);
        Open node = push();
        node.visit = visit;
        node.flags = flags;
        node.lastChild = SearchTree.NONE;
        node.lastMove = NO_MOVE;
        node.bestChild = SearchTree.NONE;
        node.low = node.isMax() ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        node.high = node.low;
        columns.enterStep.add(++columns.steps);
        columns.move.set(visit, move);
        columns.leavesBefore.set(visit, columns.leaves);
        columns.alpha.set(visit, isFlipped(node) ? -beta : alpha);
        columns.minusBeta.set(visit, isFlipped(node) ? alpha : -beta);
        if (exact != null) {
            exact.enter(node.isMax());
        }
    }

    /** Enters a node by a move that the game does not allow. It has no position, and nor has anything below it. */
    public void enterIllegal(String moveName, double alpha, double beta) {
        columns.illegalMoves.put(columns.enterStep.size(), moveName);
        enter(NO_MOVE, alpha, beta);
    }

    @Override
    public void update(double value, double alpha, double beta) {
        Open node = path[depth - 1];
        double held = isFlipped(node) ? -value : value;
        if (exact != null && (node.flags & Columns.CHANCE) != 0) {
            Interval reach = exact.reach();
            columns.parentLow.set(node.lastChild, reach.low());
            columns.parentMinusHigh.set(node.lastChild, -reach.high());
        } else if (node.bestChild == SearchTree.NONE || held != node.held) {
            node.bestChild = node.lastChild;
            node.held = held;
            columns.raise(node.lastChild, Columns.IMPROVED);
        }
        columns.steps++;
        columns.parentValue.set(node.lastChild, held);
        columns.parentBound.set(node.lastChild, node.isMax() || fromMoversSide ? alpha : -beta);
    }

    @Override
    public void cutoff(int[] skippedMoves) {
        Open node = path[depth - 1];
        node.flags |= Columns.CUTOFF;
        node.takeIn(unseen.low(), unseen.high());
        if (exact != null) {
            exact.skipTheRest();
        }
        for (int move : skippedMoves) {
            columns.skippedMoves.add(move);
        }
        columns.cutoffSteps.add(++columns.steps);
        columns.skippedSoFar.add(columns.skippedMoves.size());
    }

    @Override
    public void nothingToSkip() {
        path[depth - 1].flags |= Columns.NOTHING_TO_SKIP;
    }

    @Override
    public void tableHit(int storedByVisit, Bound bound) {
        Open node = path[depth - 1];
        node.flags |=
                Columns.HIT | (bound == Bound.LOWER ? Columns.HIT_LOWER : bound == Bound.UPPER ? Columns.HIT_UPPER : 0);
        node.takeIn(columns.low(storedByVisit), columns.high(storedByVisit));
        columns.storedBy.set(node.visit, storedByVisit);
        columns.hitSteps.add(++columns.steps);
    }

    @Override
    public void leaf(double value, boolean isEstimate) {
        Open node = path[depth - 1];
        node.flags |= Columns.LEAF | (isEstimate ? Columns.ESTIMATE : 0);
        node.low = isFlipped(node) ? -value : value;
        node.high = node.low;
        if (exact != null) {
            exact.leaf(value);
        }
        columns.leaves++;
        score(value);
    }

    @Override
    public void score(double value) {
        Open node = path[depth - 1];
        double returned = isFlipped(node) ? -value : value;
        columns.value.set(node.visit, returned);
        if (exact != null) {
            Interval proven = exact.leave();
            node.low = proven.low();
            node.high = proven.high();
        }
        // The children of a node with tuples report other players' entries, and none of them is ever skipped.
        if (columns.hasTuples || (node.low == returned && node.high == returned)) {
            node.flags |= Columns.EXACT;
        } else {
            columns.low.set(node.visit, node.low);
            columns.minusHigh.set(node.visit, -node.high);
        }
        close(++columns.steps);
        if (node.bestChild != SearchTree.NONE) {
            columns.raise(node.bestChild, Columns.BEST);
        }
        if (depth > 0) {
            path[depth - 1].takeIn(node.low, node.high);
        }
    }

    /** Returns the number of the step that was recorded last. */
    public int steps() {
        return columns.steps;
    }

    /** Ends the record, which needs at least the root's enter. Visits that have not returned stay open in it. */
    public SearchTree finish() {
        if (columns.enterStep.size() == 0) {
            throw new IllegalStateException("No node was entered");
        }
        while (depth > 0) {
            close(SearchTree.NEVER);
        }
        return new SearchTree(root, plan, unseen, columns);
    }

    private int enterRoot(int visit) {
        columns.parent.set(visit, SearchTree.NONE);
        columns.roots.add(visit);
        columns.horizons.add(horizon);
        return root.turn() == Player.MAX ? Columns.MAX_MOVES : 0;
    }

    private int enterChild(int visit, int move) {
        Open parent = path[depth - 1];
        boolean again = move == parent.lastMove && move != NO_MOVE;
        if (again) {
            // The second search of a move replaces what the first one proved.
            parent.low = parent.lowBefore;
            parent.high = parent.highBefore;
        }
        parent.lastChild = visit;
        parent.lastMove = move;
        columns.parent.set(visit, parent.visit);
        int mover = (parent.flags & Columns.MAX_MOVES) ^ Columns.MAX_MOVES;
        if (announcedTurn != null) {
            mover = announcedTurn == Player.MAX ? Columns.MAX_MOVES : 0;
            announcedTurn = null;
        }
        return mover | (again ? Columns.SECOND_SEARCH : 0);
    }

    private Open push() {
        if (depth == path.length) {
            path = Arrays.copyOf(path, depth + 1);
            path[depth] = new Open();
        }
        return path[depth++];
    }

    private void close(int step) {
        Open node = path[--depth];
        columns.scoreStep.set(node.visit, step);
        columns.end.set(node.visit, columns.enterStep.size());
        columns.flags.set(node.visit, node.flags);
    }

    private boolean isFlipped(Open node) {
        return fromMoversSide && !node.isMax();
    }
}
