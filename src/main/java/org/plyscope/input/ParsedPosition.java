package org.plyscope.input;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.plyscope.game.Position;
import org.plyscope.text.InputException;

/**
 * A position, a sentence or two on how its text was understood, and where it may have meant something else.
 *
 * @param implied the options that the text itself sets, which all others win over
 */
public record ParsedPosition(Position position, String understood, List<Warning> warnings, Options implied) {
    public ParsedPosition(Position position, String understood) {
        this(position, understood, List.of(), Options.NONE);
    }

    public ParsedPosition withPosition(Position other) {
        return new ParsedPosition(other, understood, warnings, implied);
    }

    public ParsedPosition withWarnings(List<Warning> others) {
        return new ParsedPosition(position, understood, others, implied);
    }

    public ParsedPosition warning(List<Warning> more) {
        return withWarnings(
                Stream.concat(warnings.stream(), more.stream()).distinct().toList());
    }

    /** Adds a {@link Warning#doubt}, in front of all other warnings. */
    public ParsedPosition doubting(InputException refusal) {
        return withWarnings(List.of(Warning.doubt(refusal))).warning(warnings);
    }

    /** The first fault for which the text is to be refused. */
    public Optional<InputException> doubt() {
        return warnings.stream().map(Warning::refusal).filter(Objects::nonNull).findFirst();
    }

    public ParsedPosition implying(Options options) {
        return new ParsedPosition(position, understood, warnings, options);
    }

    /** Adds a sentence on where the position was found. */
    public ParsedPosition found(String where) {
        return new ParsedPosition(position, understood + " " + where, warnings, implied);
    }
}
