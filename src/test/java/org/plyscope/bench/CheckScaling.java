package org.plyscope.bench;

import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.plyscope.check.Check;
import org.plyscope.check.trace.Trace;
import org.plyscope.check.trace.TraceWriter;
import org.plyscope.game.Position;
import org.plyscope.game.TicTacToe;
import org.plyscope.input.Options;
import org.plyscope.io.TextInput;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.SearchPlan;

/** How much longer {@code check} takes on ten times the trace, for each form in which a search returns its score. */
final class CheckScaling {
    private static final int ROUNDS = 7;

    /** The first number is the score, and the second counts the nodes so far. */
    static final List<String> FORMS = List.of("%1$s", "(%s, %d)", "[None, %1$s]", "{'score': %s, 'nodes': %d}");

    private CheckScaling() {}

    static double tenTimes(String form) {
        byte[] small = trace(form, 1);
        byte[] large = trace(form, 10);
        List<Double> ratios = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            ratios.add(10 * nanos(large, 1) / nanos(small, 10));
        }
        return Report.median(ratios);
    }

    /** A root with so many moves, each to the same board. No position is given, so the trace is held against itself. */
    private static byte[] trace(String form, int moves) {
        Position board = TicTacToe.of("X........");
        StringWriter once = new StringWriter();
        SearchPlan.of(Algorithm.MINIMAX)
                .run(board, new TraceWriter(board, Algorithm.MINIMAX, new PrintWriter(once)), new Budget());
        int[] count = {0};
        return ("enter top\n" + once.toString().repeat(moves) + "score 0")
                .lines()
                .filter(line -> !line.startsWith("update"))
                .map(line -> line.startsWith("score")
                        ? "score " + String.format(Locale.ROOT, form, line.substring(6), ++count[0])
                        : line)
                .collect(Collectors.joining("\n"))
                .getBytes(StandardCharsets.UTF_8);
    }

    private static double nanos(byte[] trace, int times) {
        long started = System.nanoTime();
        for (int i = 0; i < times; i++) {
            if (!new Check(null, Options.NONE, Trace.read(TextInput.of(new ByteArrayInputStream(trace))))
                    .verdict()
                    .isCorrect()) {
                throw new IllegalStateException("The trace was not followed to its end");
            }
        }
        return (double) (System.nanoTime() - started);
    }
}
