package org.plyscope.search;

import java.util.Optional;
import java.util.OptionalInt;
import org.plyscope.game.Features;
import org.plyscope.game.Interval;
import org.plyscope.game.Position;
import org.plyscope.game.TreePosition;

/**
 * A search with all its options. Make one with {@link #of(Algorithm)} and the {@code with} methods.
 *
 * @param depth the plies to the horizon, or {@link #NO_DEPTH}
 * @param range where every score lies, or {@link Interval#ALL}
 * @param window the root's α and β from MAX's side, or {@link Interval#ALL}. With one, the result may be only a bound
 */
public record SearchPlan(
        Algorithm algorithm, Conventions conventions, int depth, Order order, Interval range, Interval window) {
    /** The depth of a search that goes to the end of the game. */
    public static final int NO_DEPTH = Integer.MAX_VALUE;

    /** Checks the options, and throws an IllegalArgumentException that says what is wrong with them. */
    public SearchPlan {
        if (depth < 1) {
            throw new IllegalArgumentException("the depth must be at least 1, not " + depth);
        }
        if (!algorithm.has(Trait.CHOICE_OF_CONVENTIONS) && !conventions.equals(algorithm.defaultConventions())) {
            throw new IllegalArgumentException(
                    algorithm.id() + " cannot follow other conventions; alphabeta, negamax-ab and negamax-shallow can");
        }
        if (!algorithm.has(Trait.WINDOW) && !window.equals(Interval.ALL)) {
            throw new IllegalArgumentException(algorithm.id() + " has no window; alphabeta and star1 have one");
        }
        if (!(Math.max(range.low(), window.low()) < Math.min(range.high(), window.high()))) {
            throw new IllegalArgumentException(
                    "the range and the window must each run from a lower number to a higher one, and must overlap");
        }
    }

    /** Returns the search with its own conventions, no horizon, and the game's order of moves. */
    public static SearchPlan of(Algorithm algorithm) {
        return new SearchPlan(
                algorithm, algorithm.defaultConventions(), NO_DEPTH, Order.GIVEN, Interval.ALL, Interval.ALL);
    }

    /** Returns another search, under its own conventions, with this depth, order and range; and window, if it has one. */
    public SearchPlan withAlgorithm(Algorithm other) {
        return new SearchPlan(
                other,
                other.defaultConventions(),
                depth,
                order,
                range,
                other.has(Trait.WINDOW) ? window : Interval.ALL);
    }

    /** Returns this search under other conventions. */
    public SearchPlan withConventions(Conventions other) {
        return new SearchPlan(algorithm, other, depth, order, range, window);
    }

    /** Returns this search with another horizon. */
    public SearchPlan withDepth(int plies) {
        return new SearchPlan(algorithm, conventions, plies, order, range, window);
    }

    /** Returns this search with another order of moves. */
    public SearchPlan withOrder(Order other) {
        return new SearchPlan(algorithm, conventions, depth, other, range, window);
    }

    /** Returns this search, told that every score lies in a range. */
    public SearchPlan withRange(Interval other) {
        return new SearchPlan(algorithm, conventions, depth, order, other, window);
    }

    /** Returns this search with another window at the root. */
    public SearchPlan withWindow(Interval other) {
        return new SearchPlan(algorithm, conventions, depth, order, range, other);
    }

    /** Returns whether the search stops at a horizon. */
    public boolean hasDepth() {
        return depth != NO_DEPTH;
    }

    /** Returns what the search knows of a node that it has not seen: the range. Without one, only minimax-stop knows any. */
    public Interval knownScores(Position root) {
        return range.equals(Interval.ALL) && algorithm.has(Trait.STOPS_AT_BEST)
                ? Horizon.at(depth, root).scoreRange()
                : range;
    }

    /** Returns the α and β that the root starts with: the window, as far as it lies in the range. */
    public Interval rootWindow() {
        return new Interval(Math.max(range.low(), window.low()), Math.min(range.high(), window.high()));
    }

    /**
     * Throws an IllegalArgumentException if the search {@linkplain Algorithm#canFollow cannot follow} the game, or if the
     * horizon would meet a position that has no estimate.
     */
    public void checkFits(Position root) {
        Optional<String> obstacle = Obstacles.obstacle(algorithm, Features.of(root));
        if (obstacle.isPresent()) {
            throw new IllegalArgumentException(obstacle.get());
        }
        if (Features.of(root).hasTuples()
                && (hasDepth()
                        || !range.equals(Interval.ALL)
                        || order.equals(Order.BEST)
                        || order.equals(Order.WORST))) {
            throw new IllegalArgumentException(
                    algorithm.id()
                            + " cannot follow a depth, a range, or the best or worst order, which need plain scores and not tuples");
        }
        OptionalInt unfolded = TreePosition.unfoldedDepth(root);
        if (unfolded.isPresent() && !(hasDepth() && root.hasEstimates(depth))) {
            throw new IllegalArgumentException("this game was unfolded only to a depth of " + unfolded.getAsInt()
                    + "; search to that depth, or run its rules with the depth that you want");
        }
        if (hasDepth() && !root.hasEstimates(depth)) {
            throw new IllegalArgumentException(
                    "a depth of " + depth + " needs an estimate for every inner node at that"
                            + " depth. In a tree, write it after the node's name, as in (B=4 3 12 8); or search without a depth");
        }
    }

    /**
     * Searches to the end, and returns the root's value from MAX's side; under maxn, the first player's utility.
     *
     * @throws LimitException if the budget runs out
     * @throws IllegalArgumentException if the search meets what it cannot follow: a chance node, a player who moves twice
     *     in a row, a score outside the range, or an unknown leaf
     */
    public double run(Position root, SearchListener listener, Budget budget) {
        checkFits(root);
        try {
            return algorithm.run(this, root, new Reporter(this, listener, budget)) + 0.0; // turns −0 into 0
        } catch (LimitException passed) {
            throw hasDepth() ? passed.despiteADepth() : passed;
        }
    }
}
