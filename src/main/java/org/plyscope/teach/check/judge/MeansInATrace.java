package org.plyscope.teach.check.judge;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.plyscope.input.trace.TraceEvent;
import org.plyscope.teach.mistake.Mean;

/** Tells an expectimax program from a faulty minimax, in a game without chance. */
final class MeansInATrace {
    /** The first so many events are enough to tell. */
    private static final int SAMPLE = 5_000;

    private MeansInATrace() {}

    /** Whether most of the nodes that return none of their children's values return the mean of them. */
    static boolean areShown(List<TraceEvent> events) {
        Deque<List<Double>> open = new ArrayDeque<>();
        int lead = 0;
        for (TraceEvent event : events.subList(0, Math.min(SAMPLE, events.size()))) {
            if (event instanceof TraceEvent.Enter) {
                open.push(new ArrayList<>());
            } else if (event instanceof TraceEvent.Score score && !open.isEmpty()) {
                List<Double> values = open.pop();
                if (!values.isEmpty()
                        && values.stream().noneMatch(value -> Math.abs(value) == Math.abs(score.value()))) {
                    double mean = values.stream()
                            .mapToDouble(Double::doubleValue)
                            .average()
                            .orElseThrow();
                    lead += Mean.standsFor(score.value(), mean) ? 1 : -1;
                }
                Optional.ofNullable(open.peek()).ifPresent(parent -> parent.add(score.value()));
            }
        }
        return lead > 0;
    }
}
