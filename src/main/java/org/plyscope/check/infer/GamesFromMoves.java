package org.plyscope.check.infer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.check.trace.Trace;
import org.plyscope.check.trace.TraceEvent;
import org.plyscope.game.Position;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.search.Order;
import org.plyscope.text.NodeNames;

/** The ways to read the first search of a trace that prints moves. */
record GamesFromMoves(Trace trace, OutermostCalls calls) {

    List<TracedGame> of(Lesson lesson, Options given) {
        TracedGame plain = TracedGame.of(lesson.position(), lesson.search().depth(), trace);
        List<TracedGame> tracedGames = new ArrayList<>();
        for (TracedGame start : new Roots(lesson, given, plain).all(calls.height(calls.withRoot(0)) + 1)) {
            List<Naming> namings = new ArrayList<>(Naming.of(start.root()));
            if (given.get(Key.ORDER).equals(Optional.of(Order.REVERSE))) {
                namings.addAll(Naming.fromTheRight(start.root()));
            }
            for (TracedGame spanned : spans(start)) {
                for (Naming naming : namings) {
                    tracedGames.add(named(spanned, naming));
                }
            }
        }
        return tracedGames;
    }

    private static TracedGame named(TracedGame tracedGame, Naming naming) {
        return naming.kind() == Naming.Kind.USUAL
                ? tracedGame
                : tracedGame.withNaming(naming).assuming("A move is printed as " + naming.description() + ".");
    }

    /** The first line may enter the root, under whatever name, or one of its moves. */
    private List<TracedGame> spans(TracedGame tracedGame) {
        Position root = tracedGame.root();
        EventRange row = calls.withoutRoot(0, root.moves().length);
        TracedGame withoutRoot = tracedGame.within(row, trace.events());
        String first = calls.move(0).orElse(null);
        if (first == null) {
            return List.of(withoutRoot);
        }
        TracedGame withRoot = tracedGame.within(calls.withRoot(0), trace.events());
        boolean isMove = Arrays.stream(root.moves()).mapToObj(root::moveName).anyMatch(first::equals);
        boolean isRootsName = NodeNames.given(root).equals(Optional.of(first));
        if (first.equals(TraceEvent.ROOT) || (!isMove && (isRootsName || OutermostCalls.meansNoMove(first)))) {
            return List.of(withRoot);
        }
        // Taking one move of a silent root for the whole search would leave the rest unchecked.
        List<Integer> starts = calls.starts(row);
        boolean isRow = starts.size() > 1
                && !calls.move(starts.get(1)).equals(Optional.of(first))
                && (!trace.followsOutput(starts.get(1)) || starts.size() == root.moves().length);
        return isRow
                ? List.of(withoutRoot)
                : List.of(withoutRoot, withRoot.assuming("The first event enters the root."));
    }
}
