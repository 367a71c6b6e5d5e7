package org.plyscope.check.trace;

import java.io.PrintWriter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.Collectors;
import org.plyscope.game.Position;
import org.plyscope.game.Scores;
import org.plyscope.search.Algorithm;
import org.plyscope.search.SearchListener;
import org.plyscope.search.Trait;
import org.plyscope.text.InputException;

/** Prints a search in trace format 1 while it runs: {@code plan.run(root, new TraceWriter(...), budget)}. */
public final class TraceWriter implements SearchListener {

    private final Position root;
    private final boolean hasWindows;
    private final PrintWriter out;
    private final Deque<Position> path = new ArrayDeque<>();

    /** Makes a writer for one search of this position, and throws an InputException if the format cannot hold it. */
    public TraceWriter(Position root, Algorithm algorithm, PrintWriter out) {
        checkCovered(algorithm, "the trace format");
        this.root = root;
        this.hasWindows = algorithm.has(Trait.WINDOW);
        this.out = out;
    }

    /** Throws an InputException, which names the feature, unless a trace can hold the search. */
    public static void checkCovered(Algorithm algorithm, String feature) {
        if (!algorithm.has(Trait.BY_HAND)) {
            throw new InputException(feature + " does not cover " + algorithm.id() + "; choose one of "
                    + Algorithm.with(Trait.BY_HAND).stream().map(Algorithm::id).collect(Collectors.joining(", ")));
        }
    }

    @Override
    public void enter(int move, double alpha, double beta) {
        Position parent = path.peek();
        path.push(parent == null ? root : parent.play(move));
        out.println("enter " + (parent == null ? TraceEvent.ROOT : TraceFormat.quoted(parent.moveName(move)))
                + (hasWindows ? " " + Scores.plain(alpha) + " " + Scores.plain(beta) : ""));
    }

    @Override
    public void update(double value, double alpha, double beta) {
        out.println("update " + Scores.plain(value));
    }

    @Override
    public void cutoff(int[] skippedMoves) {
        out.println("cutoff");
    }

    @Override
    public void score(double value) {
        path.pop();
        out.println("score " + Scores.plain(value));
    }
}
