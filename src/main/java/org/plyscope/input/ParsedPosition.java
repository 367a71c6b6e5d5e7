package org.plyscope.input;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.plyscope.game.Position;
import org.plyscope.text.InputException;

/**
 * A position, a sentence or two on how its text was understood, and where it may have meant something else.
 *
 * @param leftOut the parts of the text that were not used
 * @param implied the options that the text itself sets, which all others win over
 */
public record ParsedPosition(
        Position position, String understood, List<Warning> warnings, List<Ledger.Part> leftOut, Options implied) {
    public ParsedPosition(Position position, String understood) {
        this(position, understood, List.of(), List.of(), Options.NONE);
    }

    public ParsedPosition withPosition(Position other) {
        return new ParsedPosition(other, understood, warnings, leftOut, implied);
    }

    public ParsedPosition withWarnings(List<Warning> others) {
        return new ParsedPosition(position, understood, others, leftOut, implied);
    }

    public ParsedPosition warning(List<Warning> more) {
        return withWarnings(
                Stream.concat(warnings.stream(), more.stream()).distinct().toList());
    }

    /** Adds a {@link Warning#doubt}, in front of all other warnings. */
    public ParsedPosition doubting(InputException refusal) {
        return withWarnings(List.of(Warning.doubt(refusal))).warning(warnings);
    }

    ParsedPosition leavingOut(Collection<Ledger.Part> more) {
        List<Ledger.Part> all =
                Stream.concat(leftOut.stream(), more.stream()).distinct().toList();
        return new ParsedPosition(position, understood, warnings, all, implied);
    }

    /** The first fault for which the text is to be refused, however its questions are answered. */
    public Optional<InputException> fault() {
        return doubts().filter(doubt -> !(doubt instanceof Question)).findFirst();
    }

    /** Its faults and its questions. */
    public Stream<InputException> doubts() {
        return warnings.stream().map(Warning::refusal).filter(Objects::nonNull);
    }

    public ParsedPosition implying(Options options) {
        return new ParsedPosition(position, understood, warnings, leftOut, options);
    }

    /** Adds a sentence on where the position was found. */
    public ParsedPosition found(String where) {
        return new ParsedPosition(position, understood + " " + where, warnings, leftOut, implied);
    }
}
