package org.plyscope.check.infer;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.plyscope.check.calls.CallTree;
import org.plyscope.check.trace.Trace;
import org.plyscope.check.trace.TraceEvent;
import org.plyscope.game.Player;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.search.SearchPlan;
import org.plyscope.tree.Window;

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
        for (EventRange span : spans(from)) {
            List<Supplier<Reading>> lenient = new ArrayList<>();
            for (ScorePlace place : places) {
                CallTree tree = new CallTree(place.events().subList(span.from(), span.to()), span.printsRoot());
                TracedGame maxFirst = TracedGame.of(tree.root(Player.MAX), SearchPlan.NO_DEPTH, trace)
                        .withNaming(Naming.IN_ORDER)
                        .within(span, place.events())
                        .assuming(place.said());
                TracedGame minFirst = maxFirst.withRoot(tree.root(Player.MIN), TracedGame.Roles.MIN_STARTS);
                List<TracedGame> inTurns = fixed.get(Key.TURN).equals(Optional.of(Key.Turn.MAX))
                        ? List.of(maxFirst)
                        : List.of(maxFirst, minFirst);
                Plausibility fit = Plausibility.of(maxFirst);
                inTurns.forEach(each -> readings.add(() -> new Reading(fit, each)));
                readings.add(() -> new Reading(fit, maxFirst.negatedOnReturn()));
                TracedGame anyTurns = maxFirst.assuming("");

                if (enter(from).window() != null) {
                    lenient.add(
                            () -> new Reading(fit, anyTurns.withRoot(maxFirst.root(), TracedGame.Roles.BY_WINDOWS)));
                }
                lenient.add(() -> new Reading(fit, anyTurns.withRoot(maxFirst.root(), TracedGame.Roles.BY_VALUES)));
            }
            readings.addAll(lenient);
        }
        return readings;
    }

    /** An outermost call is a whole search, or one move of a root that prints nothing. The row comes first. */
    private List<EventRange> spans(int from) {
        EventRange call = calls.withRoot(from);
        EventRange row = calls.withoutRoot(from, new Row(from));
        boolean isRow = calls.starts(row).size() > 1
                || (row.to() > call.to() && trace.events().get(row.to() - 1).descent() < 0);
        // A tracer has seen the loop, and one choice after it or a narrowed window shows it too.
        boolean isSureRow = trace.isRecorded()
                || trace.choiceAfter(row.to()).isPresent()
                || (calls.starts(row).size() > 1
                        && !Objects.equals(
                                enter(calls.starts(row).get(1)).window(),
                                enter(from).window()));
        return !isRow ? List.of(call) : isSureRow ? List.of(row) : List.of(row, call);
    }

    private TraceEvent.Enter enter(int event) {
        return (TraceEvent.Enter) trace.events().get(event);
    }

    /** Is asked of one outermost call after the other whether it starts another search. In doubt it does. */
    private final class Row implements IntPredicate {
        private final TraceEvent.Enter first;

        private final Set<String> prints = new HashSet<>();
        private boolean hasNarrowed;
        private int previous;

        Row(int from) {
            first = enter(from);
            previous = from;
        }

        @Override
        public boolean test(int event) {
            TraceEvent.Enter next = enter(event);
            boolean isNew = prints.add(next.move());
            boolean isNarrowed = !Objects.equals(next.window(), first.window());
            Window last = enter(previous).window();
            Window now = next.window();
            boolean isWider = last != null && now != null && (now.alpha() < last.alpha() || now.beta() > last.beta());
            boolean isSibling = event == previous
                    || (isNarrowed && !(isWider && trace.followsOutput(event)))
                    || (isNew && !hasNarrowed && mayBeSibling(event, next.move()));
            hasNarrowed |= isNarrowed;
            previous = event;
            return !isSibling;
        }

        private boolean mayBeSibling(int event, String print) {
            // A board that the last search has looked at is where the game went on.
            return !OutermostCalls.meansNoMove(first.move())
                    && !trace.followsOutput(event)
                    && !(CallTree.mayBeABoard(print)
                            && trace.events().subList(previous, event).stream()
                                    .flatMap(TraceEvent::printedMove)
                                    .anyMatch(print::equals));
        }
    }
}
