package org.plyscope.app.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.Searches;
import org.plyscope.game.Features;
import org.plyscope.game.Interval;
import org.plyscope.game.Position;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.LimitException;
import org.plyscope.search.SearchListener;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.Words;

/** Every search on one position, counted one after another in the background. */
public final class Scoreboard {
    /** One search's counts, or why there are none. */
    public record Row(SearchPlan plan, long nodes, long leaves, String refusal) {}

    /** A tree with this many moves at every inner node, and all its leaves at this depth. */
    public record Uniform(int branching, int depth) {
        /** Knuth and Moore's least number of leaves that can prove the root's value. */
        public long bestCaseLeaves() {
            return Math.round(
                            Math.pow(branching, Math.ceil(depth / 2.0)) + Math.pow(branching, Math.floor(depth / 2.0)))
                    - 1;
        }
    }

    private final Position root;
    private final SearchPlan open;
    private final Worker worker;
    private final List<Row> rows = new ArrayList<>();
    private Optional<Uniform> uniform = Optional.empty();

    /** All searches get the depth and order of the open one, which also keeps its conventions. */
    public Scoreboard(Lesson lesson, Threads threads) {
        this.root = lesson.position();
        this.open = lesson.search();
        this.worker = new Worker(threads);
    }

    public Worker worker() {
        return worker;
    }

    /** The rows counted so far, in the catalogue's order. */
    public List<Row> rows() {
        return List.copyOf(rows);
    }

    public Optional<Uniform> uniform() {
        return uniform;
    }

    /** What to keep in mind when reading the counts. */
    public String summary() {
        return uniform()
                .map(tree -> "The tree is uniform, with " + tree.branching() + " moves a node and "
                        + Words.count(tree.depth(), "ply", "plies")
                        + ". Alpha-beta's best case, with the best move always first, is "
                        + Words.count(tree.bestCaseLeaves(), "leaf.", "leaves."))
                .orElse("Nodes count every entry, so a second search or a further pass counts again.");
    }

    public SearchPlan plan(Algorithm algorithm) {
        return algorithm == open.algorithm() ? open : open.withAlgorithm(algorithm);
    }

    public void start() {
        worker.start(
                "Measuring",
                this::findUniform,
                found -> {
                    uniform = found;
                    countNext();
                },
                tooLarge -> countNext());
    }

    private void countNext() {
        if (rows.size() == Searches.agreeingOn(root).size()) {
            return;
        }
        Algorithm algorithm = Searches.agreeingOn(root).get(rows.size());
        SearchPlan plan = plan(algorithm);
        worker.start(
                algorithm.title(),
                budget -> count(plan, budget),
                this::add,
                refusal -> add(new Row(plan, 0, 0, refusal)));
    }

    private void add(Row row) {
        rows.add(row);
        countNext();
    }

    private Row count(SearchPlan plan, Budget budget) {
        long[] counts = new long[2];
        SearchListener counter = new SearchListener() {
            @Override
            public void enter(int move, double alpha, double beta) {
                counts[0]++;
            }

            @Override
            public void leaf(double value, boolean isEstimate) {
                counts[1]++;
            }
        };
        try {
            Searches.checkRuns(root, plan);
            plan.run(root, counter, budget);
        } catch (LimitException passed) {
            return new Row(plan, 0, 0, passed.limit());
        }
        return new Row(plan, counts[0], counts[1], "");
    }

    private Optional<Uniform> findUniform(Budget budget) {
        int depth = 0;
        for (Position node = root; depth < open.depth() && !node.isOver(); node = node.play(node.moves()[0])) {
            depth++;
        }
        Uniform shape = new Uniform(root.moves().length, depth);
        // Knuth and Moore's count holds for two players who take turns, with nothing known in advance.
        boolean isPlain =
                Features.of(root).equals(Features.PLAIN) && open.rootWindow().equals(Interval.ALL);
        return depth > 0 && isPlain && fills(root, 0, shape, budget, new long[1])
                ? Optional.of(shape)
                : Optional.empty();
    }

    private boolean fills(Position node, int ply, Uniform shape, Budget budget, long[] seen) {
        budget.check(++seen[0], "The tree");
        if (ply == shape.depth) {
            return ply == open.depth() || node.isOver();
        }
        int[] moves = node.moves();
        for (int move : moves) {
            if (!fills(node.play(move), ply + 1, shape, budget, seen)) {
                return false;
            }
        }
        return moves.length == shape.branching;
    }
}
