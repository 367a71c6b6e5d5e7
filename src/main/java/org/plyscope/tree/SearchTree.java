package org.plyscope.tree;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.plyscope.game.Interval;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.search.Bound;
import org.plyscope.search.Budget;
import org.plyscope.search.LimitException;
import org.plyscope.search.SearchListener;
import org.plyscope.search.SearchPlan;

/**
 * The record of one search. A node of it is a <em>visit</em>, numbered from 0 in the order of entry; one position may be
 * visited several times. Iterative deepening leaves one root for each pass.
 *
 * <p>The methods here tell how things ended. {@link #at(int)} tells how they stood at a step. A number that is no visit gets an
 * IndexOutOfBoundsException.
 */
public final class SearchTree {
    /** Stands for no visit. */
    public static final int NONE = -1;
    /** The score step of a visit that never returned, in a record that was broken off. */
    public static final int NEVER = Integer.MAX_VALUE - 2;

    private final Position root;
    private final SearchPlan plan;
    private final Interval unseen;
    private final Columns columns;

    SearchTree(Position root, SearchPlan plan, Interval unseen, Columns columns) {
        this.root = root;
        this.plan = plan;
        this.unseen = unseen;
        this.columns = columns;
    }

    /** Runs a search within the usual limits, and returns its record. */
    public static SearchTree record(Position root, SearchPlan plan) {
        return record(root, plan, new Budget());
    }

    /**
     * Runs a search, and returns its record.
     *
     * @throws LimitException if the budget or the heap runs out
     */
    public static SearchTree record(Position root, SearchPlan plan, Budget budget) {
        try {
            return run(root, plan, budget);
        } catch (OutOfMemoryError e) {
            // The budget looks at the heap only now and then. What filled it is garbage by now.
            throw LimitException.heap("The search");
        }
    }

    private static SearchTree run(Position root, SearchPlan plan, Budget budget) {
        Recorder recorder = new Recorder(root, plan);
        plan.run(root, recorder, budget);
        return recorder.finish();
    }

    /** Returns the visits as a directed JGraphT graph. An edge has the number of the child that it leads to. */
    public Graph<Integer, Integer> graph() {
        return new VisitGraph(this, nodes());
    }

    /** Returns how things stood at a step, from 0 to {@link #steps()}. */
    public View at(int step) {
        return new View(this, columns, unseen, step(step));
    }

    /** Returns the position that was searched. */
    public Position rootPosition() {
        return root;
    }

    /** Returns the search and its options. */
    public SearchPlan plan() {
        return plan;
    }

    /** Returns the number of the last step. */
    public int steps() {
        return columns.steps;
    }

    /** Returns the number of visits. */
    public int nodes() {
        return columns.enterStep.size();
    }

    /** Returns how many nodes were scored by the game or by an estimate. */
    public int leaves() {
        return columns.leaves;
    }

    /** Returns how many cutoffs skipped a move. */
    public int cutoffs() {
        return columns.cutoffSteps.size();
    }

    /** Returns the step of a cutoff, counted from 0. */
    public int cutoffStep(int cutoff) {
        return columns.cutoffSteps.get(Objects.checkIndex(cutoff, cutoffs()));
    }

    /** Returns how many cutoffs there are up to and including a step. */
    public int cutoffsUpTo(int step) {
        return columns.cutoffSteps.countUpTo(step);
    }

    /** Returns how many moves the cutoffs skipped. */
    public int prunedCount() {
        return columns.skippedMoves.size();
    }

    /** Returns the root of each pass. */
    public int[] roots() {
        return IntStream.range(0, columns.roots.size()).map(columns.roots::get).toArray();
    }

    /** Returns the root that gave the result: that of the last pass. */
    public int root() {
        return columns.roots.get(columns.roots.size() - 1);
    }

    /** Returns the pass that a visit belongs to, from 0. */
    public int pass(int visit) {
        return columns.roots.countUpTo(checked(visit)) - 1;
    }

    /** Returns how many plies the visit's pass looks ahead from the root, or {@link SearchPlan#NO_DEPTH}. */
    public int horizon(int visit) {
        return columns.horizons.get(pass(visit));
    }

    /** Returns a visit's parent, or {@link #NONE} for a root. */
    public int parent(int visit) {
        return columns.parent.get(checked(visit));
    }

    /** Returns the children that were entered, in that order. */
    public int[] children(int visit) {
        int end = columns.end.get(checked(visit));
        return IntStream.iterate(visit + 1, child -> child < end, columns.end::get)
                .toArray();
    }

    /** Returns the child that the parent entered after this one, or {@link #NONE}. */
    public int nextSibling(int visit) {
        int parent = parent(visit);
        return parent != NONE && columns.end.get(visit) < columns.end.get(parent) ? columns.end.get(visit) : NONE;
    }

    /** Returns the visits from the root down to this one. */
    public int[] path(int visit) {
        int[] path = new int[depth(visit) + 1];
        for (int i = path.length - 1, node = visit; i >= 0; i--, node = parent(node)) {
            path[i] = node;
        }
        return path;
    }

    /** Returns the plies from the root to a visit. */
    public int depth(int visit) {
        int depth = 0;
        for (int node = parent(visit); node != NONE; node = parent(node)) {
            depth++;
        }
        return depth;
    }

    /** Returns the visits in a subtree, its top included. */
    public int size(int visit) {
        return columns.end.get(checked(visit)) - visit;
    }

    /** Returns at how many places a subtree ends: its leaves, table hits and skipped moves. */
    public int tips(int visit) {
        int end = columns.end.get(checked(visit));
        int leaves = (end < nodes() ? columns.leavesBefore.get(end) : leaves()) - columns.leavesBefore.get(visit);
        return leaves + hitsAndSkipsUpTo(scoreStep(visit)) - hitsAndSkipsUpTo(enterStep(visit));
    }

    /** Returns the move that led to a visit; {@link SearchListener#NO_MOVE} for a root or an illegal move. */
    public int move(int visit) {
        return columns.move.get(checked(visit));
    }

    /** Returns the name of the move that led to a visit, or {@code root}. */
    public String moveName(int visit) {
        if (parent(visit) == NONE) {
            return "root";
        }
        String illegal = columns.illegalMoves.get(visit);
        return illegal != null ? illegal : position(parent(visit)).orElseThrow().moveName(move(visit));
    }

    /** Returns a visit's position, rebuilt from its path. After an illegal move there is none. */
    public Optional<Position> position(int visit) {
        Position position = root;
        int[] path = path(visit);
        for (int i = 1; i < path.length; i++) {
            if (move(path[i]) == SearchListener.NO_MOVE) {
                return Optional.empty();
            }
            position = position.play(move(path[i]));
        }
        return Optional.of(position);
    }

    /** Returns whether the search took the weighted mean of a visit's children. Such a visit has no best child. */
    public boolean isChance(int visit) {
        return columns.has(checked(visit), Columns.CHANCE);
    }

    /** Returns how likely a chance node is to pick this visit; 1 for a root or a player's move. */
    public double probability(int visit) {
        return parent(visit) != NONE && isChance(parent(visit)) ? columns.probability.get(visit) : 1;
    }

    /** Returns who moves at a visit. Where it {@link #isChance}, that is who moves next, or who plays at random. */
    public Player turn(int visit) {
        return columns.has(checked(visit), Columns.MAX_MOVES) ? Player.MAX : Player.MIN;
    }

    /** Returns the step at which a visit was entered. */
    public int enterStep(int visit) {
        return columns.enterStep.get(checked(visit));
    }

    /** Returns the step at which a visit stops searching: its cutoff or table hit, else its last update or its enter. */
    public int stopStep(int visit) {
        return scoreStep(visit) - 1;
    }

    /** Returns the step at which the parent takes in a visit's value; for a root, that at which it returns. */
    public int updateStep(int visit) {
        return scoreStep(visit) + (parent(visit) == NONE ? 0 : 1);
    }

    /** Returns the step at which a visit returned. */
    public int scoreStep(int visit) {
        return columns.scoreStep.get(checked(visit));
    }

    /** Returns the window that a visit was entered with. */
    public Window windowGiven(int visit) {
        return new Window(columns.alpha.get(checked(visit)), 0.0 - columns.minusBeta.get(visit));
    }

    /** Returns the value that a visit returned, and what its subtree proves about that number. */
    public Claim result(int visit) {
        return Claim.of(columns.value.get(checked(visit)), columns.low(visit), columns.high(visit));
    }

    /** Returns whether the game or an estimate scored the visit. */
    public boolean isLeaf(int visit) {
        return columns.has(checked(visit), Columns.LEAF);
    }

    /** Returns whether the visit is a leaf only because the horizon lies there. */
    public boolean isEstimate(int visit) {
        return columns.has(checked(visit), Columns.ESTIMATE);
    }

    /** Returns whether a visit searches the same move as its elder sibling. */
    public boolean isSecondSearch(int visit) {
        return columns.has(checked(visit), Columns.SECOND_SEARCH);
    }

    /** Returns whether the visit skipped a move. */
    public boolean hasCutoff(int visit) {
        return columns.has(checked(visit), Columns.CUTOFF);
    }

    /** Returns whether the cutoff test held at the visit, even if that was after its last move. */
    public boolean metCutoffTest(int visit) {
        return columns.has(checked(visit), Columns.CUTOFF | Columns.NOTHING_TO_SKIP);
    }

    /** Returns the moves that a visit skipped, in the order that it would have tried them. */
    public int[] skippedMoves(int visit) {
        if (!hasCutoff(visit)) {
            return new int[0];
        }
        int cutoff = cutoffsUpTo(scoreStep(visit));
        return IntStream.range(columns.skippedBy(cutoff - 1), columns.skippedBy(cutoff))
                .map(columns.skippedMoves::get)
                .toArray();
    }

    /** Returns the earlier visit whose table entry answered for this one, or {@link #NONE}. */
    public int storedBy(int visit) {
        return columns.has(checked(visit), Columns.HIT) ? columns.storedBy.get(visit) : NONE;
    }

    /** Returns the kind of bound in the table entry that answered for a visit; {@link Bound#NONE} without a hit. */
    public Bound entryBound(int visit) {
        if (!columns.has(checked(visit), Columns.HIT)) {
            return Bound.NONE;
        }
        return columns.has(checked(visit), Columns.HIT_LOWER)
                ? Bound.LOWER
                : columns.has(checked(visit), Columns.HIT_UPPER) ? Bound.UPPER : Bound.EXACT;
    }

    /** Returns the first child that gave a finished visit its value, or {@link #NONE}. */
    public int bestChild(int visit) {
        for (int child = visit + 1; child < columns.end.get(checked(visit)); child = columns.end.get(child)) {
            if (columns.has(child, Columns.BEST)) {
                return child;
            }
        }
        return NONE;
    }

    /** Returns the event at a step, from 0 to {@link #steps()}. It costs a binary search and the depth. */
    public Step step(int number) {
        Objects.checkIndex(number, steps() + 1);
        int latest = columns.enterStep.countUpTo(number) - 1;
        if (latest == NONE) {
            return new Step(number, number == 0 ? Step.Kind.START : Step.Kind.PASS, 0, NONE);
        }
        if (enterStep(latest) == number) {
            return new Step(number, Step.Kind.ENTER, latest, NONE);
        }
        // No node was entered since, so the search is on its way back up from the latest one.
        for (int visit = latest, child = NONE; visit != NONE; child = visit, visit = parent(visit)) {
            if (number == scoreStep(visit)) {
                return new Step(number, Step.Kind.SCORE, visit, NONE);
            }
            if (number < scoreStep(visit)) {
                Step.Kind kind = child == NONE
                        ? Step.Kind.HIT
                        : number == scoreStep(child) + 1 ? Step.Kind.UPDATE : Step.Kind.CUTOFF;
                return new Step(number, kind, visit, child);
            }
        }
        return new Step(number, Step.Kind.PASS, latest + 1, NONE);
    }

    private int hitsAndSkipsUpTo(int step) {
        return columns.hitSteps.countUpTo(step) + columns.skippedBy(cutoffsUpTo(step));
    }

    int checked(int visit) {
        return Objects.checkIndex(visit, nodes());
    }
}
