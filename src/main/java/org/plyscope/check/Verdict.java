package org.plyscope.check;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.plyscope.check.trace.Trace;
import org.plyscope.search.Algorithm;
import org.plyscope.teach.mistake.Effect;
import org.plyscope.teach.mistake.Mistake;

/**
 * What the checker says of a trace.
 *
 * @param faults one for each distinct mistake, in the order in which they show
 * @param message the verdict in a sentence or two; for a wrong trace, that of its first fault
 * @param searches those that could have printed the trace, up to its first wrong line
 * @param rules the game whose rules were applied, if any
 * @param unchecked what the trace gave no way to check
 * @param notes further sentences that every reader should see
 * @param details further sentences for whoever asks
 * @param inferences sentences on all that was inferred
 * @param checked how many searches were checked
 */
public record Verdict(
        List<Fault> faults,
        String message,
        List<Algorithm> searches,
        Optional<String> rules,
        List<Unchecked> unchecked,
        List<String> notes,
        List<String> details,
        List<String> inferences,
        int checked) {
    public static final String NO_RULES =
            "No rules of a game were applied, so leaves, legal moves and skipped moves were not checked.";

    /** A part of a program that may be wrong, though no mistake was found. */
    public enum Unchecked {
        MOVE,
        RULES,
        PRUNING
    }

    /**
     * One mistake, where it first shows.
     *
     * @param place the wrong line, or the last event's if the trace just stops
     * @param mistakes those that fit, the likeliest first; there may be none
     * @param message what happened, and what was due
     * @param node a sentence that tells the node by what the program printed; or none
     */
    public record Fault(Trace.Line place, List<Mistake> mistakes, Effect effect, String message, String node) {}

    public boolean isCorrect() {
        return faults.isEmpty();
    }

    /** Returns the first wrong line. */
    public OptionalInt line() {
        return faults.stream().mapToInt(fault -> fault.place.number()).findFirst();
    }

    /** Returns the mistakes that fit the first wrong line. */
    public List<Mistake> mistakes() {
        return isCorrect() ? List.of() : faults.get(0).mistakes;
    }

    public List<Fault> gravestFirst() {
        return faults.stream().sorted(Comparator.comparing(Fault::effect)).toList();
    }

    /** Returns the message with the name of the likeliest mistake, for a place that has room for no more. */
    public String summary() {
        return !mistakes().isEmpty()
                ? message + " Mistake: " + mistakes().get(0).id() + "."
                : isCorrect() && rules.isEmpty() ? message + " " + NO_RULES : message;
    }

    /** Returns this verdict with more notes and details, after its own. */
    public Verdict withNotes(List<String> moreNotes, List<String> moreDetails) {
        return new Verdict(
                faults,
                message,
                searches,
                rules,
                unchecked,
                Stream.concat(notes.stream(), moreNotes.stream()).toList(),
                Stream.concat(details.stream(), moreDetails.stream()).toList(),
                inferences,
                checked);
    }
}
