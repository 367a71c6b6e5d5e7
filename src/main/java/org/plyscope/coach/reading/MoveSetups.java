package org.plyscope.coach.reading;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.plyscope.game.Position;
import org.plyscope.games.Games;
import org.plyscope.lesson.Lesson;
import org.plyscope.notation.Key;
import org.plyscope.notation.Options;
import org.plyscope.notation.trace.Trace;
import org.plyscope.notation.trace.TraceEvent;
import org.plyscope.search.Order;

/** The ways to read the first search of a trace that prints moves. */
final class MoveSetups {
    /** A game lists its commoner numberings first. */
    private static final int COMMON_NAMINGS = 4;

    private final Trace trace;
    private final Calls calls;

    MoveSetups(Trace trace, Calls calls) {
        this.trace = trace;
        this.calls = calls;
    }

    List<Setup> of(Lesson lesson, Options given) {
        Setup plain = Setup.of(lesson.position(), lesson.search().depth(), trace);
        List<Setup> setups = new ArrayList<>();
        for (Setup start : new Roots(lesson, given, plain).all(calls.height(calls.withRoot(0)) + 1)) {
            List<Naming> namings = new ArrayList<>(Naming.of(start.root()));
            if (given.get(Key.ORDER).equals(Optional.of(Order.REVERSE))) {
                namings.addAll(Naming.fromTheRight(start.root()));
            }
            for (Setup spanned : spans(start)) {
                for (Naming naming : namings) {
                    setups.add(named(spanned, naming, namings.indexOf(naming)));
                }
            }
        }
        return setups;
    }

    private static Setup named(Setup setup, Naming naming, int rank) {
        boolean isRare = naming.kind() == Naming.Kind.ORDER || rank >= COMMON_NAMINGS;
        return naming.kind() == Naming.Kind.USUAL
                ? setup
                : setup.withNaming(naming)
                        .guessing(isRare ? 2 : 1, "A move is printed as " + naming.description() + ".");
    }

    /** The first line may enter the root, under whatever name, or one of its moves. */
    private List<Setup> spans(Setup setup) {
        Position root = setup.root();
        Span row = calls.withoutRoot(0, root.moves().length);
        Setup withoutRoot = setup.within(row, trace.events());
        String first = calls.move(0).orElse(null);
        if (first == null) {
            return List.of(withoutRoot);
        }
        Setup withRoot = setup.within(calls.withRoot(0), trace.events());
        boolean isMove = Arrays.stream(root.moves()).mapToObj(root::moveName).anyMatch(first::equals);
        boolean isRootsName = Games.of(root).nodeName(root).equals(Optional.of(first));
        if (first.equals(TraceEvent.ROOT) || (!isMove && (isRootsName || Calls.meansNoMove(first)))) {
            return List.of(withRoot);
        }
        // Taking one move of a silent root for the whole search would leave the rest unchecked.
        List<Integer> starts = calls.starts(row);
        boolean isRow = starts.size() > 1
                && !calls.move(starts.get(1)).equals(Optional.of(first))
                && (!trace.followsOutput(starts.get(1)) || starts.size() == root.moves().length);
        return isRow
                ? List.of(withoutRoot)
                : List.of(withoutRoot, withRoot.guessing(1, "The first event enters the root."));
    }
}
