package org.plyscope.teach.check.infer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.plyscope.game.Player;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.input.trace.Trace;
import org.plyscope.input.trace.TraceEvent;
import org.plyscope.search.SearchPlan;
import org.plyscope.teach.check.calls.CallTree;

/** Reads the searches of a trace without any rules: the calls that a search made are all there is of its game. */
public final class SearchesOfAnyGame implements Readings {
    private final Trace trace;
    private final Options fixed;
    private final OutermostCalls calls;
    private final List<ScorePlace> places;

    /** Throws an InputException if the trace's results hold no score. */
    public SearchesOfAnyGame(Trace trace, Options fixed) {
        this.trace = trace;
        this.fixed = fixed;
        calls = new OutermostCalls(trace);
        places = ScorePlace.of(trace);
    }

    @Override
    public boolean coverLaterSearches() {
        return true;
    }

    @Override
    public List<Supplier<Reading>> at(int from) {
        List<Supplier<Reading>> readings = new ArrayList<>();
        List<EventRange> spans = spans(from);
        for (EventRange span : spans) {
            List<Supplier<Reading>> lenient = new ArrayList<>();
            for (ScorePlace place : places) {
                CallTree tree = new CallTree(place.events().subList(span.from(), span.to()), span.printsRoot());
                TracedGame maxFirst = TracedGame.of(tree.root(Player.MAX), SearchPlan.NO_DEPTH, trace)
                        .withNaming(Naming.IN_ORDER)
                        .within(span, place.events())
                        .guessing(spans.indexOf(span), place.said());
                TracedGame minFirst = maxFirst.withRoot(tree.root(Player.MIN), TracedGame.Roles.MIN_STARTS);
                List<TracedGame> inTurns = fixed.get(Key.TURN).equals(Optional.of(Key.Turn.MAX))
                        ? List.of(maxFirst)
                        : List.of(maxFirst, minFirst);
                Plausibility fit = Plausibility.of(maxFirst);
                inTurns.forEach(each -> readings.add(() -> new Reading(fit, each)));
                readings.add(() -> new Reading(fit, maxFirst.negatedOnReturn()));
                lenient.add(() -> new Reading(fit, maxFirst.withRoot(maxFirst.root(), TracedGame.Roles.BY_VALUES)));
                if (enter(from).window() != null) {
                    lenient.add(
                            () -> new Reading(fit, maxFirst.withRoot(maxFirst.root(), TracedGame.Roles.BY_WINDOWS)));
                }
                inTurns.forEach(each ->
                        lenient.add(() -> new Reading(fit, each.hiding(EnumSet.allOf(TracedGame.Hidden.class)))));
            }
            readings.addAll(lenient);
        }
        return readings;
    }

    /** An outermost call is a whole search, or one move of a root that prints nothing. Windows tell which. */
    private List<EventRange> spans(int from) {
        EventRange call = calls.withRoot(from);
        EventRange row = calls.withoutRoot(from, new Row(from, false));
        boolean isRow = calls.starts(row).size() > 1
                || (row.to() > call.to() && trace.events().get(row.to() - 1).descent() < 0);
        if (enter(from).window() != null || fixed.has(Key.ALGORITHM)) {
            return List.of(isRow ? row : call);
        }
        EventRange longest = calls.withoutRoot(from, new Row(from, true));
        return Stream.of(isRow ? row : call, call, longest.to() > row.to() ? longest : call)
                .distinct()
                .toList();
    }

    private TraceEvent.Enter enter(int event) {
        return (TraceEvent.Enter) trace.events().get(event);
    }

    /** Is asked of one outermost call after the other whether it starts another search. In doubt it does. */
    private final class Row implements IntPredicate {
        private final TraceEvent.Enter first;
        private final boolean allowsOutput;
        private final Set<String> prints = new HashSet<>();
        private boolean hasNarrowed;
        private int previous;

        Row(int from, boolean allowsOutput) {
            first = enter(from);
            previous = from;
            this.allowsOutput = allowsOutput;
        }

        @Override
        public boolean test(int event) {
            TraceEvent.Enter next = enter(event);
            boolean isNew = prints.add(next.move());
            boolean isNarrowed = !Objects.equals(next.window(), first.window());
            boolean isSibling =
                    event == previous || isNarrowed || (isNew && !hasNarrowed && mayBeSibling(event, next.move()));
            hasNarrowed |= isNarrowed;
            previous = event;
            return !isSibling;
        }

        private boolean mayBeSibling(int event, String print) {
            boolean isBoard = CallTree.mayBeABoard(print);
            boolean hasSameMarks = isBoard
                    && !trace.isRecorded()
                    && Arrays.equals(
                            print.chars().sorted().toArray(),
                            first.move().chars().sorted().toArray());
            // A board that the last search has looked at is where the game went on.
            return !OutermostCalls.meansNoMove(first.move())
                    && (allowsOutput || hasSameMarks || !trace.followsOutput(event))
                    && !(isBoard
                            && trace.events().subList(previous, event).stream()
                                    .flatMap(TraceEvent::printedMove)
                                    .anyMatch(print::equals));
        }
    }
}
