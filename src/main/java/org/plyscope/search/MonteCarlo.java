package org.plyscope.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.Counts;
import org.plyscope.game.Interval;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.game.TreePosition;
import org.plyscope.platform.SeededRandom;

/** Monte Carlo tree search with UCB1, as in Russell and Norvig's book. */
final class MonteCarlo {
    private static final List<String> ORDINALS =
            List.of("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth");

    /** A node counts the wins of the player who moved into it, since that player is the one who chooses it. */
    private final class Node {
        final int number = nodes++;
        final @Nullable Node parent;
        final Position position;
        final int[] moves;
        final Player side;
        final List<Node> children = new ArrayList<>(0);
        double wins;
        int visits;

        Node(@Nullable Node parent, Position position) {
            this.parent = parent;
            // Below the counts that were given, moves are made up and numbered as they are tried, whatever the order.
            boolean isAtTheEdge = countsOf(position).isPresent()
                    && Arrays.stream(position.moves())
                            .allMatch(move -> countsOf(position.play(move)).isEmpty());
            this.position = isAtTheEdge ? Wrapper.unwrapped(position) : position;
            moves = this.position.moves();
            side = parent == null ? position.turn().other() : parent.position.turn();
        }

        boolean hasUntriedMove() {
            return children.size() < moves.length;
        }

        int untriedMove() {
            return moves[children.size()];
        }
    }

    private final MonteCarloPlan plan;
    private final MonteCarloListener listener;
    private final Interval scores;
    private final SeededRandom random;
    private final Node root;
    private int nodes;
    private int givenResultsUsed;

    MonteCarlo(MonteCarloPlan plan, Position start, MonteCarloListener listener, Budget budget) {
        this.plan = plan;
        this.listener = listener;
        scores = plan.scores(start);
        // Neighbouring seeds would else begin with the same numbers.
        random = new SeededRandom(plan.seed() * 0x9E3779B97F4A7C15L);
        root = given(null, SearchListener.NO_MOVE, plan.order().applyTo(start, budget));
    }

    void iterate() {
        Node leaf = select();
        Node child = leaf.hasUntriedMove() ? expand(leaf) : leaf;
        double result = playOut(Wrapper.unwrapped(child.position));
        backUp(child, result);
    }

    private Node select() {
        Node node = root;
        while (!node.hasUntriedMove() && !node.children.isEmpty()) {
            Node best = node.children.get(0);
            double highest = Double.NEGATIVE_INFINITY;
            IntToDoubleFunction bonus = plan.bonusBelow(node.visits);
            for (Node child : node.children) {
                double ucb1 = child.wins / Math.max(1, child.visits) + bonus.applyAsDouble(child.visits);
                if (ucb1 > highest + MonteCarloPlan.ROUNDING) {
                    highest = ucb1;
                    best = child;
                }
            }
            node = best;
            listener.select(node.number);
        }
        return node;
    }

    private Node expand(Node node) {
        int move = node.untriedMove();
        Node child = new Node(node, node.position.play(move));
        node.children.add(child);
        listener.expand(node.number, move, child.side);
        return child;
    }

    /** Returns the result from MAX's side. A tree that ends before its game does has estimates for its last scores. */
    private double playOut(Position start) {
        if (!plan.playouts().isEmpty() && !start.isOver()) {
            return givenResult();
        }
        Position position = start;
        for (int[] moves = position.moves(); moves.length > 0; moves = position.moves()) {
            if (position.isChanceNode()) {
                throw new IllegalArgumentException(
                        MonteCarloPlan.ID + " cannot follow a chance node; expectiminimax can");
            }
            int move = moves[random.nextInt(moves.length)];
            listener.playOut(move);
            position = position.play(move);
        }
        double score = position.isOver() ? position.score() : position.estimate();
        if (!scores.contains(score)) {
            throw new IllegalArgumentException(Obstacles.outside(scores, score));
        }
        return scores.high() == scores.low() ? 0.5 : (score - scores.low()) / (scores.high() - scores.low());
    }

    private void backUp(Node leaf, double result) {
        for (Node node = leaf; node != null; node = node.parent) {
            node.visits++;
            node.wins += node.side == Player.MAX ? result : 1 - result;
        }
        listener.backUp(leaf.number, result);
    }

    private double givenResult() {
        int used = givenResultsUsed++;
        if (used == plan.playouts().size()) {
            throw new IllegalArgumentException(
                    (used < ORDINALS.size() ? "the " + ORDINALS.get(used) + " playout" : "playout " + (used + 1))
                            + " has no result; give more results, or ask for fewer iterations");
        }
        return plan.playouts().get(used);
    }

    /** Makes a node that is there from the start, and those below it that have counts. */
    private Node given(@Nullable Node parent, int move, Position position) {
        Node node = new Node(parent, position);
        Counts counts = countsOf(position).orElse(Counts.NONE);
        node.wins = counts.wins();
        node.visits = counts.visits();
        listener.start(parent == null ? -1 : parent.number, move, node.side, counts);
        while (node.hasUntriedMove()
                && countsOf(position.play(node.untriedMove())).isPresent()) {
            node.children.add(given(node, node.untriedMove(), position.play(node.untriedMove())));
        }
        return node;
    }

    static Optional<Counts> countsOf(Position position) {
        return Wrapper.unwrapped(position) instanceof TreePosition typed
                ? typed.node().counts()
                : Optional.empty();
    }
}
