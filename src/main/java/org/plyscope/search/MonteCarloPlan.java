package org.plyscope.search;

import java.util.List;
import java.util.Locale;
import java.util.function.IntToDoubleFunction;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Counts;
import org.plyscope.game.Features;
import org.plyscope.game.Interval;
import org.plyscope.game.Position;
import org.plyscope.platform.Limits;
import org.plyscope.platform.Platform;

/**
 * Monte Carlo tree search with all its options. The nodes of a typed tree that have {@link Counts} are in its tree from the start.
 *
 * @param explore the constant C of UCB1
 * @param playouts results from 0 to 1, from MAX's side, that stand in for random play one after the other; or none
 * @param order the order in which a node's moves get their children
 * @param range the scores that count as 0 and as 1; or {@link Interval#ALL}, for the game's own
 */
public record MonteCarloPlan(
        int iterations, double explore, long seed, List<Double> playouts, Order order, Interval range) {
    public static final String ID = "mcts";
    public static final String TITLE = "Monte Carlo tree search";

    /** A hundred iterations of random play, with C = √2. */
    public static final MonteCarloPlan USUAL =
            new MonteCarloPlan(100, Math.sqrt(2), 0, List.of(), Order.GIVEN, Interval.ALL);

    /** What an iteration needs at the least: a node with its position, and a record of it. */
    private static final long BYTES_OF_AN_ITERATION = 300;

    /** Two values of UCB1 that differ by less are a tie. Sums of the same fractions may be rounded in different ways. */
    public static final double ROUNDING = 1e-12;

    /** Throws an IllegalArgumentException that says what is wrong with the options. */
    public MonteCarloPlan {
        if (iterations < 1
                || !(explore >= 0 && Double.isFinite(explore))
                || playouts.stream().anyMatch(result -> !(result >= 0 && result <= 1))) {
            throw new IllegalArgumentException(
                    ID + " needs at least one iteration, a constant from 0 up, and results from 0 to 1");
        }
        playouts = List.copyOf(playouts);
    }

    /** Returns this search with so many iterations. */
    public MonteCarloPlan withIterations(int count) {
        return new MonteCarloPlan(count, explore, seed, playouts, order, range);
    }

    /** Returns this search with another seed for its random moves. */
    public MonteCarloPlan withSeed(long other) {
        return new MonteCarloPlan(iterations, explore, other, playouts, order, range);
    }

    /** Returns the part of UCB1 that is added to the mean of a child with N visits: C·√(ln N(parent) / N). It is infinite for N = 0. */
    public IntToDoubleFunction bonusBelow(int parentVisits) {
        // StrictMath gives the same bits on every machine, and so the same choices. It is slow, so siblings share its
        // result.
        double log = StrictMath.log(parentVisits);
        return visits -> visits == 0 ? Double.POSITIVE_INFINITY : explore * Math.sqrt(log / visits);
    }

    /** Returns the scores that count as 0 and as 1 below a root. */
    public Interval scores(Position root) {
        if (!range.equals(Interval.ALL)) {
            return range;
        }
        if (root instanceof BoardGame && root.isOver()) {
            // Its one score is still a win, a draw or a loss.
            double most = Math.max(1, Math.abs(root.score()));
            return new Interval(-most, most);
        }
        return MonteCarlo.countsOf(root).isPresent() ? new Interval(0, 1) : root.scoreRange();
    }

    /** Throws an IllegalArgumentException that says why, if the search cannot follow a game. */
    public void checkFits(Position root) {
        Features game = Features.of(root);
        if (game.hasChance() || game.hasTuples() || game.hasUnknowns()) {
            throw new IllegalArgumentException(ID + " cannot follow "
                    + (game.hasChance()
                            ? "a chance node; expectiminimax can"
                            : game.hasTuples()
                                    ? "tuples of utilities; maxn can"
                                    : "a tree with an unknown leaf; write its value in its place"));
        }
        if (!Double.isFinite(scores(root).high() - scores(root).low())) {
            throw new IllegalArgumentException(
                    ID + " scales each score to lie from 0 to 1, so it needs a finite lowest and highest score");
        }
    }

    /**
     * Runs all the iterations.
     *
     * @throws LimitException if the budget or the heap cannot hold them
     * @throws IllegalArgumentException if it cannot follow the game, or the given results run out
     */
    public void run(Position root, MonteCarloListener listener, Budget budget) {
        checkFits(root);
        if (iterations * BYTES_OF_AN_ITERATION > Platform.CURRENT.heapLimit()) {
            throw tooMany(LimitException.heap("The search"));
        }
        Limits limits = Platform.CURRENT.limits();
        if (iterations > limits.iterations()) {
            throw tooMany(new LimitException(
                    String.format(Locale.ROOT, "The search passes the limit of %,d iterations.", limits.iterations())
                            + limits.beyond()));
        }
        MonteCarlo search = new MonteCarlo(this, root, listener, budget);
        try {

            for (int iteration = 1; iteration <= iterations; iteration++) {
                budget.check(iteration, "The search");
                search.iterate();
            }
        } catch (LimitException passed) {
            throw tooMany(passed);
        }
    }

    private static LimitException tooMany(LimitException passed) {
        return new LimitException(passed.limit(), "Ask for fewer iterations.");
    }
}
