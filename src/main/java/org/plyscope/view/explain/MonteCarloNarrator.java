package org.plyscope.view.explain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.plyscope.game.Counts;
import org.plyscope.game.Interval;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.game.TreePosition;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.LimitException;
import org.plyscope.search.MonteCarloPlan;
import org.plyscope.search.SearchListener;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.NodeNames;
import org.plyscope.text.NodePath;
import org.plyscope.text.Words;
import org.plyscope.tree.MonteCarloTree;
import org.plyscope.tree.MonteCarloTree.Phase;
import org.plyscope.tree.MonteCarloTree.Step;
import org.plyscope.tree.SearchTree;
import org.plyscope.view.explain.guide.Pseudocode;
import org.plyscope.view.explain.step.MonteCarloWords;
import org.plyscope.view.explain.step.Narration;

/**
 * Says in two sentences what a Monte Carlo search did at a step, and why.
 *
 * @param bestMoves the root's truly best moves, if the position could be solved in a moment
 */
public record MonteCarloNarrator(MonteCarloTree tree, Optional<Set<Integer>> bestMoves) implements Commentary {
    private static final int NODES_TO_SOLVE = 300_000;

    /** Tries to solve the root, which takes up to a tenth of a second. */
    public static MonteCarloNarrator of(MonteCarloTree tree, Budget budget) {
        Position root = tree.rootPosition();
        int[] moves = root.moves();
        if (moves.length == 0 || TreePosition.unfoldedDepth(root).isPresent()) {
            return new MonteCarloNarrator(tree, Optional.empty());
        }
        try {
            // A search of its own for each move: within one search, all but the best would get only a bound.
            Map<Double, Set<Integer>> byValue = Arrays.stream(moves)
                    .boxed()
                    .collect(Collectors.groupingBy(
                            move -> root.turn().sign()
                                            * SearchPlan.of(Algorithm.ALPHABETA_TABLE)
                                                    .run(
                                                            root.play(move),
                                                            new SearchListener() {},
                                                            budget.atMost(NODES_TO_SOLVE / moves.length))
                                    + 0.0,
                            Collectors.toSet()));
            return new MonteCarloNarrator(tree, Optional.ofNullable(byValue.get(Collections.max(byValue.keySet()))));
        } catch (LimitException tooLarge) {
            return new MonteCarloNarrator(tree, Optional.empty());
        }
    }

    @Override
    public String name(int lane) {
        return MonteCarloPlan.TITLE;
    }

    @Override
    public String standing(int moment) {
        return "A node shows wins/playouts, for the player who moved into it.";
    }

    @Override
    public Narration narrate(int number) {
        Step step = tree.step(number);
        MonteCarloWords words = new MonteCarloWords(tree);
        return switch (step.phase()) {
            case START ->
                new Narration(
                        MonteCarloPlan.TITLE + " is about to run "
                                + Words.count(tree.plan().iterations(), "iteration", "iterations") + ", with "
                                + words.player(tree.rootPosition().turn()) + " to move.",
                        "Each one selects a path, adds a node, plays the game out from there, and backs the result up.");
            case SELECT -> select(step, words);
            case EXPAND ->
                new Narration(
                        "Expand: " + words.move(step.node()) + " joins the tree, with no playout yet.",
                        MonteCarloWords.hasGivenCounts(tree)
                                ? "Selection has come to the edge of the tree, so a new child is added there."
                                : "Selection stops where a move has not been tried, and "
                                        + words.player(tree.side(step.node())) + " tries the first such move.");
            case PLAY_OUT -> playOut(step, words);
            case BACK_UP -> backUp(step, words);
            case DONE -> done(step, words);
        };
    }

    /** The question for a class before a step, if that is a selection among several. */
    public Optional<Narration> questionBefore(int number) {
        Step step = tree.step(number);
        if (step.phase() != Phase.SELECT || tree.graph(step).outDegreeOf(tree.parent(step.node())) < 2) {
            return Optional.empty();
        }
        int parent = tree.parent(step.node());
        MonteCarloWords words = new MonteCarloWords(tree);
        return Optional.of(new Narration(
                "Which move does " + words.player(tree.side(step.node())) + " select "
                        + (parent == 0 ? "at the root" : "after " + words.move(parent)) + "?",
                "UCB1 is U/N + " + constant() + "·√(ln "
                        + tree.counts(parent, step).visits() + " / N), for a child with U wins in N playouts."));
    }

    private Narration select(Step step, MonteCarloWords words) {
        int parent = tree.parent(step.node());
        int playouts = tree.counts(parent, step).visits();
        double ucb1 = words.ucb1(step.node(), step);
        Set<Integer> children = tree.graph(step).outgoingEdgesOf(parent);
        boolean isTie = children.stream()
                .anyMatch(other ->
                        other != step.node() && Math.abs(words.ucb1(other, step) - ucb1) <= MonteCarloPlan.ROUNDING);
        Counts own = tree.counts(step.node(), step);
        String why = children.size() == 1
                ? ", the only move there."
                : isTie ? ", the first of those with the highest UCB1." : ", which has the highest UCB1.";
        return new Narration(
                "Select: " + words.player(tree.side(step.node())) + " picks " + words.move(step.node()) + why,
                own.visits() == 0
                        ? "It has no playout yet, so its UCB1 counts as infinite."
                        : "UCB1 = " + MonteCarloWords.rounded(own.wins(), 3) + "/" + own.visits() + " + " + constant()
                                + "·√(ln " + playouts + " / " + own.visits() + ") ≈ "
                                + MonteCarloWords.decimals(own.mean(), 3) + " + "
                                + MonteCarloWords.decimals(words.bonus(step.node(), step), 3) + " ≈ "
                                + MonteCarloWords.decimals(ucb1, 3)
                                + ": its share of wins, plus a bonus for having been tried little.");
    }

    private Narration playOut(Step step, MonteCarloWords words) {
        int moves = tree.playout(step.iteration()).length;
        String headline = words.end(step.iteration())
                .map(end -> moves > 0
                        ? Words.count(moves, "random move leads", "random moves lead") + " to " + words.outcome(end)
                        : (end.isOver() ? "the game is over already, with " : "the tree ends here, with ")
                                + words.outcome(end))
                .orElse("the result is given");
        Interval scores = tree.plan().scores(tree.rootPosition());
        boolean isScaled = words.end(step.iteration()).isPresent()
                && !(new Words(tree.rootPosition()).scoresResults() && scores.high() == 1);
        return new Narration(
                "Play out: " + headline + ".",
                (isScaled ? "The scores from " + Words.range(scores) + " are scaled to lie from 0 to 1. " : "")
                        + "That counts as " + words.result(step.iteration(), Player.MAX) + ", and so as "
                        + words.result(step.iteration(), Player.MIN) + ".");
    }

    private Narration backUp(Step step, MonteCarloWords words) {
        Player side = tree.side(step.node());
        int below = tree.step(step.number() - 1).node();
        String why = step.node() == 0
                ? "The root counts for " + words.player(side) + ", as if " + words.player(side)
                        + " had moved into it. That ends iteration " + Words.count(step.iteration()) + "."
                : below == step.node()
                        ? "A node counts for the player who moved into it."
                        : tree.side(below) == side
                                ? words.player(side) + " moved here too, so the result stays as it is."
                                : "Here " + words.player(side) + " moved, so the result turns round: 1 − "
                                        + MonteCarloWords.rounded(tree.result(step.iteration(), side.other()), 3)
                                        + " = " + MonteCarloWords.rounded(tree.result(step.iteration(), side), 3) + ".";
        return new Narration(
                "Back up: " + words.move(step.node()) + " gains a playout and " + words.result(step.iteration(), side)
                        + ", and now has " + MonteCarloWords.counts(tree.counts(step.node(), step)) + ".",
                MonteCarloWords.spelledOut(tree.counts(step.node(), step), words.player(side)) + " " + why);
    }

    private Narration done(Step step, MonteCarloWords words) {
        int best = tree.best(step);
        if (best == SearchTree.NONE) {
            return new Narration(
                    "Done: the game is over, so there is no move to choose.", "Every iteration had the same result.");
        }
        int most = tree.counts(best, step).visits();
        boolean isTie = tree.graph(step).outgoingEdgesOf(0).stream()
                .anyMatch(other -> other != best && tree.counts(other, step).visits() == most);

        return new Narration(
                "Done: " + words.player(tree.side(best)) + " chooses " + words.move(best)
                        + (isTie ? ", the first of those with" : ", which has") + " the most playouts: "
                        + Words.count(most) + " of "
                        + Words.count(tree.counts(0, step).visits()) + ".",
                words.meanAsEstimate(best, step) + truthAbout(best));
    }

    /** A further sentence on whether a child of the root is truly best, if that is known. */
    public String truthAbout(int child) {
        String own = new MonteCarloWords(tree).move(child);
        return bestMoves
                .map(moves -> moves.contains(tree.move(child))
                        ? " A full search shows that no move beats " + own + "."
                        : " A full search shows that "
                                + new NodeNames(tree.rootPosition()).move(NodePath.of(Collections.min(moves)))
                                + " beats " + own + ".")
                .orElse("");
    }

    /** The four phases as code, with the lines of one lit. */
    public static List<Pseudocode.Line> code(Phase phase) {
        List<Pseudocode.Line> lines = new ArrayList<>();
        BiConsumer<Phase, String> write = (own, text) -> text.lines()
                .forEach(line -> lines.add(new Pseudocode.Line(line, own == phase && own != Phase.START, "")));
        write.accept(Phase.START, "monteCarlo(root):\n  repeat:\n    n ← root");
        write.accept(Phase.SELECT, "    while n has tried every move:\n      n ← child with highest UCB1");
        write.accept(Phase.EXPAND, "    n ← new child of n");
        write.accept(Phase.PLAY_OUT, "    r ← result of random play from n");
        write.accept(
                Phase.BACK_UP,
                "    for each node from n to root:\n      playouts += 1\n      wins += r, from its side");
        write.accept(Phase.DONE, "  return move with most playouts");
        return lines;
    }

    private String constant() {
        return MonteCarloWords.rounded(tree.plan().explore(), 3);
    }
}
