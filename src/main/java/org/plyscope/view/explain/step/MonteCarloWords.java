package org.plyscope.view.explain.step;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.plyscope.game.Counts;
import org.plyscope.game.Interval;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.game.TreePosition;
import org.plyscope.search.MonteCarloPlan;
import org.plyscope.search.Order;
import org.plyscope.text.Letters;
import org.plyscope.text.NodeNames;
import org.plyscope.text.NodePath;
import org.plyscope.text.Words;
import org.plyscope.tree.MonteCarloTree;
import org.plyscope.tree.MonteCarloTree.Step;

/** The nodes and numbers of a Monte Carlo search as people read them, the same in pictures and in sentences. */
public record MonteCarloWords(MonteCarloTree tree) {
    /** {@code 2.5/4}. */
    public static String counts(Counts counts) {
        return wins(counts) + "/" + counts.visits();
    }

    /** Ten wins or more keep only one decimal. */
    private static String wins(Counts counts) {
        return rounded(counts.wins(), counts.wins() < 10 ? 2 : 1);
    }

    /** {@code That is 2 wins for X in 5 playouts.} */
    public static String spelledOut(Counts counts, String player) {
        String wins = wins(counts);
        return "That is " + wins + (wins.equals("1") ? " win" : " wins") + " for " + player + " in "
                + Words.count(counts.visits(), "playout.", "playouts.");
    }

    /** {@code 0.5}, without zeros at the end. */
    public static String rounded(double number, int decimals) {
        return BigDecimal.valueOf(number)
                .setScale(decimals, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    /** {@code 0.500}, to be compared with others of its kind. */
    public static String decimals(double number, int decimals) {
        return Double.isInfinite(number) ? "∞" : String.format(Locale.ROOT, "%." + decimals + "f", number);
    }

    /** Whether the search went on from a tree that was typed with its counts. */
    public static boolean hasGivenCounts(MonteCarloTree tree) {
        return tree.rootPosition() instanceof TreePosition typed
                && typed.node().counts().isPresent();
    }

    public String player(Player player) {
        return tree.rootPosition().playerName(player);
    }

    public NodePath path(int node) {
        return node == 0 ? NodePath.ROOT : path(tree.parent(node)).child(tree.move(node));
    }

    public Position position(int node) {
        return path(node).from(tree.rootPosition());
    }

    /** {@code cell 4}, {@code B} or {@code the root}. */
    public String move(int node) {
        return node == 0 ? "the root" : new NodeNames(tree.rootPosition()).move(path(node));
    }

    /** A typed node's name or letter. */
    public String label(Position position) {
        return tree.rootPosition() instanceof TreePosition root && position instanceof TreePosition typed
                ? Letters.of(root.node(), typed.node())
                : "";
    }

    /** The positions of an iteration's playout, with the one that it starts from. */
    public List<Position> playout(int iteration) {
        int[] path = tree.path(iteration);
        List<Position> line = new ArrayList<>(List.of(position(path[path.length - 1])));
        Arrays.stream(tree.playout(iteration))
                .forEach(move -> line.add(line.get(line.size() - 1).play(move)));
        return line;
    }

    /** The position at which a playout has ended; none, if its result was given. */
    public Optional<Position> end(int iteration) {
        List<Position> line = playout(iteration);
        return Optional.of(line.get(line.size() - 1))
                .filter(last -> last.isOver() || tree.plan().playouts().isEmpty());
    }

    /** {@code a win for X}, {@code the score 5} or {@code an estimate of +2}. */
    public String outcome(Position end) {
        Words words = new Words(tree.rootPosition());
        return end.isOver()
                ? words.outcome(end.score(), false).orElse("the score " + words.number(end.score()))
                : "an estimate of " + words.number(end.estimate());
    }

    /** {@code 1 for X}: an iteration's result for one player. */
    public String result(int iteration, Player player) {
        return rounded(tree.result(iteration, player), 3) + " for " + player(player);
    }

    /** {@code win for X}, or {@code given: 1 for MAX}. */
    public String briefResult(int iteration) {
        return end(iteration)
                .map(end -> outcome(end).replaceFirst("^(an?|the) ", ""))
                .orElse("given: " + result(iteration, Player.MAX));
    }

    /** {@code X +1}: what a node gains in an iteration. */
    public String gain(int node, int iteration) {
        return player(tree.side(node)) + " +" + rounded(tree.result(iteration, tree.side(node)), 3);
    }

    /** A node's mean in the game's own scores, from MAX's side. */
    public double meanScore(int node, Step step) {
        Interval scores = tree.plan().scores(tree.rootPosition());
        double mean = tree.counts(node, step).mean();
        return scores.low() + (tree.side(node) == Player.MAX ? mean : 1 - mean) * (scores.high() - scores.low());
    }

    /** The same, with its sign, and rounded to about a hundredth of the scores' range. */
    public String estimate(int node, Step step) {
        Interval scores = tree.plan().scores(tree.rootPosition());
        double width = scores.high() > scores.low() ? scores.high() - scores.low() : Math.abs(scores.high());
        int decimals = width > 0 && width < 1 ? 2 + (int) Math.ceil(-Math.log10(width)) : 2;
        return new Words(tree.rootPosition()).number(Double.parseDouble(rounded(meanScore(node, step), decimals)));
    }

    /** A sentence that leads from a node's counts to its estimate, which has another scale and may be for the other side. */
    public String meanAsEstimate(int node, Step step) {
        String mean = rounded(tree.counts(node, step).mean(), 2);
        return "Its mean, " + mean
                + (mean.equals(estimate(node, step))
                        ? ", is"
                        : ", scales to " + estimate(node, step) + " for " + player(Player.MAX) + ":")
                + " only an estimate.";
    }

    /** {@code 100 iterations, C = 1.414, seed 0}. */
    public String options() {
        MonteCarloPlan plan = tree.plan();
        return Words.count(plan.iterations(), "iteration", "iterations") + ", C = " + rounded(plan.explore(), 3)
                + (plan.playouts().isEmpty() ? ", seed " + plan.seed() : ", results given")
                + (plan.order().equals(Order.GIVEN) ? "" : ", order " + plan.order())
                + (plan.range().equals(Interval.ALL) ? "" : ", range " + Words.range(plan.range()));
    }

    /** The part of a child's UCB1 that is added to its mean. */
    public double bonus(int child, Step step) {
        return tree.plan()
                .bonusBelow(tree.counts(tree.parent(child), step).visits())
                .applyAsDouble(tree.counts(child, step).visits());
    }

    public double ucb1(int child, Step step) {
        return tree.counts(child, step).mean() + bonus(child, step);
    }
}
