package org.plyscope.check.infer;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.plyscope.catalog.Games;
import org.plyscope.catalog.kind.GameKind;
import org.plyscope.check.calls.Call;
import org.plyscope.check.calls.CallTree;
import org.plyscope.check.trace.Trace;
import org.plyscope.check.trace.TraceEvent;
import org.plyscope.game.Player;
import org.plyscope.game.Position;

/**
 * One way to read one search of a trace: all that must be settled before its values can be judged.
 *
 * @param span where the search lies in the trace
 * @param events its events, in which every result is a plain score
 *
 * @param said a sentence for each thing that was assumed; an empty one where the verdict says it in another way
 * @param roles who was taken to be MAX, if that was inferred
 */
public record TracedGame(
        Position root,
        int depth,
        Naming naming,
        EventRange span,
        List<TraceEvent> events,

        List<String> said,
        Roles roles,
        Set<Hidden> hidden) {
    /** What was inferred about MAX and MIN. */
    public enum Roles {
        AS_GIVEN,
        OTHER_MARK_IS_MAX,
        MIN_STARTS,
        /** A negamax that negates its value as it returns it. The events hold the values as they were before that. */
        NEGATED_ON_RETURN,
        /** The players need not take turns, so the value that each node picks shows who moves there. */
        BY_VALUES,
        /** The same, but the bound that a node narrows counts for more, since the values may be the mistake. */
        BY_WINDOWS
    }

    /** The moves that a program may deal with before the call, so that they print nothing. */
    public enum Hidden {
        /** Those that end the game. */
        ENDS,
        /** Those to a position that a table holds. */
        REPEATS
    }

    static TracedGame of(Position root, int depth, Trace trace) {
        EventRange all = new EventRange(0, trace.events().size(), false);
        return new TracedGame(
                root, depth, Naming.of(root).get(0), all, trace.events(), List.of(), Roles.AS_GIVEN, Set.of());
    }

    /** Returns the game whose rules apply; none, if the trace is held only against itself. */
    public Optional<GameKind> kind() {
        return hasRules() ? Optional.of(Games.of(root)) : Optional.empty();
    }

    public boolean hasRules() {
        return !(root instanceof Call);
    }

    /** Returns whether no move can come twice in one game. */
    public boolean hasEachMoveOnce() {
        return kind().filter(GameKind::hasEachMoveOnce).isPresent();
    }

    /** Returns whether this reading takes extra turns or unseen moves for granted, which can explain a mistake away. */
    public boolean isLenient() {
        return infersTurns() || !hidden.isEmpty();
    }

    public boolean printsWindows() {
        return events.stream().anyMatch(event -> event instanceof TraceEvent.Enter enter && enter.window() != null);
    }

    public boolean infersTurns() {
        return roles == Roles.BY_VALUES || roles == Roles.BY_WINDOWS;
    }

    TracedGame hiding(Set<Hidden> moves) {
        return new TracedGame(root, depth, naming, span, events, said, roles, moves).assuming("");
    }

    /** Returns this as a negamax that negates its value as it returns it. */
    TracedGame negatedOnReturn() {
        List<TraceEvent> negated = events.stream()
                .map(event ->
                        event instanceof TraceEvent.Score score ? new TraceEvent.Score(0.0 - score.value()) : event)
                .toList();
        Position start = hasRules() ? root : new CallTree(negated, span.printsRoot()).root(Player.MAX);
        return new TracedGame(start, depth, naming, span, negated, said, Roles.NEGATED_ON_RETURN, hidden)
                .assuming(
                        "Each node returns the negated highest of its children's values. The verdict has them from the mover's side.");
    }

    public Cursor start() {
        return Cursor.at(root, depth, naming);
    }

    public TracedGame withRoot(Position other, Roles otherRoles) {
        return new TracedGame(other, depth, naming, span, events, said, otherRoles, hidden);
    }

    TracedGame withDepth(int plies) {
        return new TracedGame(root, plies, naming, span, events, said, roles, hidden);
    }

    TracedGame withNaming(Naming other) {
        return new TracedGame(root, depth, other, span, events, said, roles, hidden);
    }

    TracedGame within(EventRange other, List<TraceEvent> all) {
        return new TracedGame(root, depth, naming, other, all.subList(other.from(), other.to()), said, roles, hidden);
    }

    /** Returns this with one more assumption. */
    TracedGame assuming(String sentence) {
        List<String> all = Stream.concat(said.stream(), Stream.of(sentence)).toList();
        return new TracedGame(root, depth, naming, span, events, all, roles, hidden);
    }
}
