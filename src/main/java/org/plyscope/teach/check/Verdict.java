package org.plyscope.teach.check;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.plyscope.search.Algorithm;
import org.plyscope.teach.mistake.Mistake;

/**
 * What the checker says of a trace.
 *
 * @param line the first wrong line, or the last event's line if the trace just stops; empty if it is correct
 * @param mistakes those that fit, the likeliest first; there may be none even if the trace is wrong
 * @param message the verdict in a sentence or two
 * @param searches those that could have printed the trace, up to its first wrong line
 * @param notes further sentences that may help
 * @param inferences sentences on all that was inferred
 * @param checked how many searches were checked
 */
public record Verdict(
        OptionalInt line,
        List<Mistake> mistakes,
        String message,
        List<Algorithm> searches,
        List<String> notes,
        List<String> inferences,
        int checked) {
    public boolean isCorrect() {
        return line.isEmpty();
    }

    /** Returns the message with the name of the likeliest mistake, for a place that has room for no more. */
    public String summary() {
        return mistakes.isEmpty()
                ? message
                : message + " Mistake: " + mistakes.get(0).id() + ".";
    }

    /** Returns this verdict with more notes, after its own. */
    public Verdict withNotes(List<String> more) {
        List<String> all = Stream.concat(notes.stream(), more.stream()).toList();
        return new Verdict(line, mistakes, message, searches, all, inferences, checked);
    }
}
