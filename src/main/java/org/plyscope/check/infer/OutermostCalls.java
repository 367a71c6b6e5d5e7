package org.plyscope.check.infer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import org.plyscope.check.trace.Trace;
import org.plyscope.check.trace.TraceEvent;

/** The outermost calls of a trace. Each is a whole search, or one move of a root that prints nothing. */
final class OutermostCalls {
    /** What programs call the root, which no move leads to. */
    private static final Set<String> NO_MOVE =
            Set.of(TraceEvent.ROOT, "start", "none", "null", "nil", "undefined", "-", "-1", "");

    private final Trace trace;
    private final List<TraceEvent> events;
    private final Map<Integer, Integer> ends = new HashMap<>();
    private final Map<EventRange, Integer> heights = new HashMap<>();

    OutermostCalls(Trace trace) {
        this.trace = trace;
        events = trace.events();
    }

    static boolean meansNoMove(String printed) {
        return NO_MOVE.contains(printed.toLowerCase(Locale.ROOT));
    }

    /** Returns what an event prints as its move, if it enters a node. */
    Optional<String> move(int event) {
        return event < events.size() && events.get(event) instanceof TraceEvent.Enter enter
                ? Optional.of(enter.move())
                : Optional.empty();
    }

    /** Returns the search that is one call. */
    EventRange withRoot(int from) {
        return new EventRange(from, ends.computeIfAbsent(from, this::endOfCall), true);
    }

    /** Returns the search that is a row of calls. It ends with a score of its own, or before a call of the next. */
    EventRange withoutRoot(int from, IntPredicate startsNext) {
        int event = from;
        while (event < events.size() && events.get(event).descent() >= 0) {
            if (events.get(event).descent() == 0) {
                event++;
            } else if (startsNext.test(event)) {
                return new EventRange(from, event, false);
            } else {
                event = withRoot(event).to();
            }
        }
        return new EventRange(from, Math.min(event + 1, events.size()), false);
    }

    /** Returns the search that is a row of calls, one for each of so many moves. */
    EventRange withoutRoot(int from, int moves) {
        Set<String> seen = new HashSet<>();
        int[] count = {0};
        return withoutRoot(from, event -> {
            boolean isRepeat = !seen.add(move(event).orElseThrow());
            boolean isDone = count[0]++ >= moves;
            return event > from && (trace.followsOutput(event) ? isRepeat || isDone : isRepeat && isDone);
        });
    }

    /** Returns where the calls of a search without a root begin. */
    List<Integer> starts(EventRange span) {
        List<Integer> starts = new ArrayList<>();
        withoutRoot(span.from(), event -> event >= span.to() || !starts.add(event));
        return starts;
    }

    /** Returns how many plies a search goes down. */
    int height(EventRange span) {
        return heights.computeIfAbsent(span, key -> {
            int ply = span.printsRoot() ? -1 : 0;
            int height = 0;
            for (int event = span.from(); event < span.to(); event++) {
                ply += events.get(event).descent();
                height = Math.max(height, ply);
            }
            return height;
        });
    }

    private int endOfCall(int from) {
        int open = 0;
        int event = from;
        do {
            open += events.get(event++).descent();
        } while (open > 0 && event < events.size());
        return event;
    }
}
