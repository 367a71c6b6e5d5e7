package org.plyscope.tree;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.plyscope.game.Counts;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.search.Budget;
import org.plyscope.search.LimitException;
import org.plyscope.search.MonteCarloPlan;

/**
 * The record of a Monte Carlo search. Its tree grows, and a node's counts change each time that an iteration passes
 * through it, so every question names a {@link Step}. Nodes are numbered as they join the tree, from the root's 0.
 */
public final class MonteCarloTree {
    /** What a step does. */
    public enum Phase {
        /** Nothing yet: this is step 0. */
        START,
        /** UCB1 leads one level down, to the step's node. */
        SELECT,
        /** The step's node joins the tree. */
        EXPAND,
        /** The game is played to its end from the step's node. */
        PLAY_OUT,
        /** The step's node takes in the result. */
        BACK_UP,
        /** The move with the most playouts is chosen. */
        DONE
    }

    /** One step. Iterations count from 1, and the start is in iteration 0. */
    public record Step(int number, Phase phase, int iteration, int node) {}

    private final Position root;
    private final MonteCarloPlan plan;
    private final MonteCarloRecorder columns;

    // The iterations through each node in a row, with its wins after each. Those of node n start at starts[n].
    private final int[] starts;
    private final int[] passes;
    private final double[] winsAfter;

    private MonteCarloTree(Position root, MonteCarloPlan plan, MonteCarloRecorder columns) {
        this.root = root;
        this.plan = plan;
        this.columns = columns;
        columns.playouts.trimToSize();
        starts = new int[columns.parent.size() + 1];
        for (int iteration = 1; iteration <= plan.iterations(); iteration++) {
            for (int node = columns.leaf.get(iteration); node >= 0; node = parent(node)) {
                starts[node + 1]++;
            }
        }
        Arrays.setAll(starts, node -> node == 0 ? 0 : starts[node - 1] + starts[node]);
        passes = new int[starts[starts.length - 1]];
        winsAfter = new double[passes.length];
        int[] next = starts.clone();
        for (int iteration = 1; iteration <= plan.iterations(); iteration++) {
            for (int node = columns.leaf.get(iteration); node >= 0; node = parent(node)) {
                int at = next[node]++;
                passes[at] = iteration;
                winsAfter[at] =
                        (at == starts[node] ? given(node).wins() : winsAfter[at - 1]) + result(iteration, side(node));
            }
        }
    }

    /** Runs a search, and throws as {@link MonteCarloPlan#run} does. */
    public static MonteCarloTree record(Position root, MonteCarloPlan plan, Budget budget) {
        try {
            MonteCarloRecorder recorder = new MonteCarloRecorder(plan.iterations());
            plan.run(root, recorder, budget);
            return new MonteCarloTree(root, plan, recorder);
        } catch (OutOfMemoryError | ArithmeticException tooMany) {
            throw new LimitException(LimitException.heap("The search").limit() + " Ask for fewer iterations.");
        }
    }

    public Position rootPosition() {
        return root;
    }

    public MonteCarloPlan plan() {
        return plan;
    }

    /** Returns the number of the last step. */
    public int steps() {
        return lastStepOf(plan.iterations()) + 1;
    }

    /** Returns the number of the step that ends an iteration, at the root. */
    public int lastStepOf(int iteration) {
        return columns.steps.get(iteration);
    }

    public Step step(int number) {
        if (Objects.checkIndex(number, steps() + 1) == 0 || number == steps()) {
            return number == 0 ? new Step(0, Phase.START, 0, 0) : new Step(number, Phase.DONE, plan.iterations(), 0);
        }
        int iteration = columns.steps.countUpTo(number - 1);
        int[] path = path(iteration);
        int taken = number - lastStepOf(iteration - 1);
        if (taken < path.length) {
            return new Step(
                    number,
                    path[taken] >= columns.nodes.get(iteration - 1) ? Phase.EXPAND : Phase.SELECT,
                    iteration,
                    path[taken]);
        }
        return taken == path.length
                ? new Step(number, Phase.PLAY_OUT, iteration, path[taken - 1])
                : new Step(number, Phase.BACK_UP, iteration, path[2 * path.length - taken]);
    }

    /** Returns the tree after a step, as a graph that cannot be changed. An edge has the number of the child that it leads to. */
    public Graph<Integer, Integer> graph(Step step) {
        int nodes = columns.nodes.get(step.phase == Phase.SELECT ? step.iteration - 1 : step.iteration);
        return new VisitGraph(nodes, 1, this::parent, columns.firstChild::get, columns.nextSibling::get);
    }

    /** Returns a node's parent; {@link SearchTree#NONE} for the root. */
    public int parent(int node) {
        return columns.parent.get(node);
    }

    /** Returns the move that leads to a node. */
    public int move(int node) {
        return columns.move.get(node);
    }

    /** Returns the player whose wins a node counts. */
    public Player side(int node) {
        return columns.countsForMax.get(node) ? Player.MAX : Player.MIN;
    }

    /** Returns a node's counts after a step. */
    public Counts counts(int node, Step step) {
        // On one path, a node further down has the higher number.
        boolean hasResult = step.phase == Phase.DONE || (step.phase == Phase.BACK_UP && node >= step.node);
        int found = Arrays.binarySearch(
                passes, starts[node], starts[node + 1], hasResult ? step.iteration + 1 : step.iteration);
        int end = found >= 0 ? found : -found - 1;
        return end == starts[node]
                ? given(node)
                : new Counts(winsAfter[end - 1], given(node).visits() + end - starts[node]);
    }

    /** Returns the child of the root with the most playouts after a step, the first of equals; or {@link SearchTree#NONE}. */
    public int best(Step step) {
        return graph(step).outgoingEdgesOf(0).stream()
                .max(Comparator.comparingInt(child -> counts(child, step).visits()))
                .orElse(SearchTree.NONE);
    }

    /** Returns the nodes of an iteration, from the root down to where its playout starts. */
    public int[] path(int iteration) {
        return IntStream.iterate(columns.leaf.get(iteration), node -> node >= 0, this::parent)
                .sorted()
                .toArray();
    }

    /** Returns the random moves of an iteration. There are none if the game was over, or the result was given. */
    public int[] playout(int iteration) {
        return columns.playout(iteration);
    }

    /** Returns the result of an iteration for a player, from 0 to 1. */
    public double result(int iteration, Player player) {
        return player == Player.MAX ? columns.result[iteration] : 1 - columns.result[iteration];
    }

    /** Returns how often the search has entered a position up to a step, in the tree or in a playout. */
    public int work(Step step) {
        boolean isOnItsWayDown = step.phase == Phase.SELECT || step.phase == Phase.EXPAND;
        return isOnItsWayDown
                ? columns.work.get(step.iteration - 1) + 1 + step.number - lastStepOf(step.iteration - 1)
                : columns.work.get(step.iteration);
    }

    private Counts given(int node) {
        return node < columns.given.size() ? columns.given.get(node) : Counts.NONE;
    }
}
