package org.plyscope.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.game.Counts;
import org.plyscope.game.Player;
import org.plyscope.input.Warning;
import org.plyscope.search.MonteCarloPlan;
import org.plyscope.text.Words;
import org.plyscope.tree.MonteCarloTree;
import org.plyscope.tree.MonteCarloTree.Step;
import org.plyscope.tree.SearchTree;
import org.plyscope.view.explain.step.MonteCarloWords;

/** What {@code solve} prints of a Monte Carlo search. */
final class MonteCarloResult {
    private final Lesson lesson;
    private final MonteCarloTree tree;
    private final MonteCarloWords words;
    private final Step end;
    private final int best;

    MonteCarloResult(Lesson lesson, MonteCarloTree tree) {
        this.lesson = lesson;
        this.tree = tree;
        words = new MonteCarloWords(tree);
        end = tree.step(tree.steps());
        best = tree.best(end);
    }

    void print(PrintWriter out) {
        PositionText.print(lesson, out);
        out.println();
        Table result = new Table("ll");
        result.add("Search:", MonteCarloPlan.ID + " (" + words.options() + ")");
        result.add("Estimate:", words.estimate(Math.max(0, best), end) + " for " + words.player(Player.MAX));
        result.add(
                "Best move:",
                best == SearchTree.NONE ? "none, as the game is over" : words.move(best) + ", by its playouts");
        result.add(
                "Last path:",
                selected().isEmpty()
                        ? "the root"
                        : selected().stream().map(words::move).collect(Collectors.joining(", ")));
        result.add(
                "Cost:",
                Words.nodes(nodes()) + " in the tree, " + Words.count(tree.work(end)) + " entered with the playouts");
        result.print(out);
        if (best != SearchTree.NONE) {
            out.println();
            Table moves = new Table("lrr");
            moves.add("Move", "Wins", "Playouts");
            tree.graph(end)
                    .outgoingEdgesOf(0)
                    .forEach(child -> moves.add(
                            words.move(child),
                            MonteCarloWords.rounded(tree.counts(child, end).wins(), 3),
                            Words.count(tree.counts(child, end).visits())));
            moves.print(out);
        }
    }

    Json json() {
        return new Json()
                .put("algorithm", MonteCarloPlan.ID)
                .put("turn", words.player(tree.rootPosition().turn()).toLowerCase(Locale.ROOT))
                .put("value", Json.number(words.meanScore(Math.max(0, best), end)))
                .put("best", best == SearchTree.NONE ? null : name(best))
                .put("nodes", nodes())
                .put("iterations", tree.plan().iterations())
                .put("selected", selected().stream().map(this::name).toList())
                .put(
                        "moves",
                        Json.list(tree.graph(end).outgoingEdgesOf(0).stream().map(this::json)))
                .put(
                        "warnings",
                        lesson.warnings().stream().map(Warning::sentence).toList());
    }

    private Json json(int child) {
        Counts counts = tree.counts(child, end);
        return new Json()
                .put("move", name(child))
                .put("wins", Json.number(counts.wins()))
                .put("visits", counts.visits());
    }

    /** The last iteration's path below the root, before it expanded. */
    private List<Integer> selected() {
        return IntStream.range(tree.lastStepOf(end.iteration() - 1) + 1, tree.steps())
                .mapToObj(tree::step)
                .filter(step -> step.phase() == MonteCarloTree.Phase.SELECT)
                .map(Step::node)
                .toList();
    }

    private int nodes() {
        return tree.graph(end).vertexSet().size();
    }

    private String name(int node) {
        return words.position(tree.parent(node)).moveName(tree.move(node));
    }
}
