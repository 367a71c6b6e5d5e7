package org.plyscope.check.judge;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.plyscope.check.trace.TraceEvent;
import org.plyscope.teach.mistake.Mean;

/** Tells a program that takes means from a faulty minimax, where no tree with chance is given. */
public final class MeansInATrace {
    /** The first so many events are enough to tell. */
    private static final int SAMPLE = 5_000;

    /** A node that returns none of its children's values. */
    private record Odd(int ply, double value, DoubleSummaryStatistics children) {
        /** Whether the two are off their best child in the same way, as by a depth or a discount. */
        boolean driftsLike(Odd other) {
            return Stream.<ToDoubleFunction<DoubleSummaryStatistics>>of(
                            DoubleSummaryStatistics::getMin, DoubleSummaryStatistics::getMax)
                    .anyMatch(best -> {
                        double own = best.applyAsDouble(children);
                        double theirs = best.applyAsDouble(other.children);
                        return own != theirs
                                && (Mean.standsFor(value - own, other.value - theirs)
                                        || Math.abs(value / own - other.value / theirs) < 1e-9);
                    });
        }
    }

    private MeansInATrace() {}

    /** Whether most of the nodes that return none of their children's values return the mean of them. */
    static boolean areShown(List<TraceEvent> events) {
        return odd(events).stream()
                        .mapToInt(node -> Mean.standsFor(node.value, node.children.getAverage()) ? 1 : -1)
                        .sum()
                > 0;
    }

    /** Whether several such nodes return something between their children's values, and nearly all do. */
    public static boolean maybeWeighted(List<TraceEvent> events) {
        Map<Integer, Odd> lastAtPly = new HashMap<>();
        int lead = 0;
        for (Odd node : odd(events)) {
            Odd before = lastAtPly.put(node.ply, node);
            boolean isBetween = node.children.getMin() < node.value && node.value < node.children.getMax();
            lead += isBetween && (before == null || !node.driftsLike(before)) ? 1 : -4;
        }
        return lead > 2;
    }

    private static List<Odd> odd(List<TraceEvent> events) {
        List<Odd> odd = new ArrayList<>();
        Deque<List<Double>> open = new ArrayDeque<>();
        for (TraceEvent event : events.subList(0, Math.min(SAMPLE, events.size()))) {
            if (event instanceof TraceEvent.Enter) {
                open.push(new ArrayList<>());
            } else if (event instanceof TraceEvent.Score score && !open.isEmpty()) {
                List<Double> values = open.pop();
                if (!values.isEmpty()
                        && values.stream()
                                .noneMatch(value -> Math.abs(value) == Math.abs(score.value())
                                        || Math.abs(Math.abs(value) - Math.abs(score.value())) < 1e-9)) {
                    odd.add(new Odd(
                            open.size(),
                            score.value(),
                            values.stream().mapToDouble(Double::doubleValue).summaryStatistics()));
                }
                Optional.ofNullable(open.peek()).ifPresent(parent -> parent.add(score.value()));
            }
        }
        return odd;
    }
}
