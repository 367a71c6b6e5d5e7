package org.plyscope.teach.check.infer;

import java.util.List;
import java.util.stream.Stream;
import org.plyscope.catalog.Games;
import org.plyscope.catalog.kind.GameKind;
import org.plyscope.game.Position;
import org.plyscope.input.trace.Trace;
import org.plyscope.input.trace.TraceEvent;

/**
 * One way to read one search of a trace: all that must be settled before its values can be judged.
 *
 * @param span where the search lies in the trace
 * @param events its events, in which every result is a plain score
 * @param guesses how often this departs from what would be assumed; each must pay for itself
 * @param said what was inferred, in sentences
 * @param roles who was taken to be MAX, if that was inferred
 */
public record TracedGame(
        Position root,
        int depth,
        Naming naming,
        EventRange span,
        List<TraceEvent> events,
        int guesses,
        List<String> said,
        Roles roles) {

    /** What was inferred about MAX and MIN. */
    public enum Roles {
        AS_GIVEN,
        OTHER_MARK_IS_MAX,
        MIN_STARTS
    }

    static TracedGame of(Position root, int depth, Trace trace) {
        EventRange all = new EventRange(0, trace.events().size(), false);
        return new TracedGame(root, depth, Naming.of(root).get(0), all, trace.events(), 0, List.of(), Roles.AS_GIVEN);
    }

    public GameKind kind() {
        return Games.of(root);
    }

    public Cursor start() {
        return Cursor.at(root, depth, naming);
    }

    /** Returns by how much this must beat one without guesses, to be preferred. */
    public double handicap() {
        return Math.pow(2, guesses);
    }

    TracedGame withRoot(Position other, Roles otherRoles) {
        return new TracedGame(other, depth, naming, span, events, guesses, said, otherRoles);
    }

    TracedGame withDepth(int plies) {
        return new TracedGame(root, plies, naming, span, events, guesses, said, roles);
    }

    TracedGame withNaming(Naming other) {
        return new TracedGame(root, depth, other, span, events, guesses, said, roles);
    }

    TracedGame within(EventRange other, List<TraceEvent> all) {
        return new TracedGame(root, depth, naming, other, all.subList(other.from(), other.to()), guesses, said, roles);
    }

    /** Returns this with more guesses, and a sentence on them unless that is empty. */
    TracedGame guessing(int more, String sentence) {
        List<String> all = sentence.isEmpty()
                ? said
                : Stream.concat(said.stream(), Stream.of(sentence)).toList();
        return new TracedGame(root, depth, naming, span, events, guesses + more, all, roles);
    }
}
