package org.plyscope.input;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.plyscope.text.InputException;
import org.plyscope.text.Printable;

/**
 * How a reader accounts for its text. Each part is used, or is known to be harmless, or is entered here. So a reader's
 * last {@code else} leads to a ledger. Once the position is known, an entry becomes a warning or a question.
 */
public final class Ledger {
    /** Of each kind, a few parts are enough to tell of. */
    public static final int MOST_NAMED = 5;

    private static final int LONGEST = 24;

    private static final Pattern PLAYER = Pattern.compile(
            "(?i)(?<![a-z])(?:is)?(?:max|min)(?:imi[sz]\\w*)?(?![a-z])|player|(?<![a-z])(?:turn|first)(?![a-z])");
    private static final Pattern NUMBER = Pattern.compile("(?<![\\w.#])\\.?\\d++(?![a-df-zA-Z_])|∞");

    /** What a part that was not used may say of the position. */
    public enum Bearing {
        NONE,
        TURN,
        NUMBERS,
        DEPTH
    }

    /** A part that was not used. */
    public record Part(String text, Bearing bearing) {}

    private final Set<Warning> warnings = new LinkedHashSet<>();
    private final Set<Part> parts = new LinkedHashSet<>();
    private boolean hasDoubt;

    /** A part that was not used. It matters if it names a player, or holds a number. */
    public void leaveOut(String part) {
        leaveOut(
                part,
                PLAYER.matcher(part).find()
                        ? Bearing.TURN
                        : NUMBER.matcher(part).find() ? Bearing.NUMBERS : Bearing.NONE);
    }

    /** The same, where the reader knows better what it may say. */
    public void leaveOut(String part, Bearing bearing) {
        if (!part.isBlank()
                && parts.stream().filter(each -> each.bearing == bearing).count() <= MOST_NAMED) {
            parts.add(new Part(Printable.of(InputException.brief(part.strip().replaceAll("\\s++", " "))), bearing));
        }
    }

    /** The same for a part that is known only by where it starts. */
    public void leaveOut(Source source, int at) {
        String near = source.text().substring(at, Math.min(source.text().length(), at + LONGEST));
        leaveOut(near.lines().findFirst().orElse("") + "…");
    }

    /** A part that was taken in a way that its author hardly meant. The first is told, as a {@link Warning#doubt}. */
    public void doubt(Source source, int at, String cause) {
        if (!hasDoubt) {
            hasDoubt = true;
            doubt(source.error(at, cause));
        }
    }

    public void doubt(InputException refusal) {
        warn(Warning.doubt(refusal));
    }

    public void warn(Warning warning) {
        warnings.add(warning);
    }

    /** Forgets all, for a text whose further parts are known. */
    public void clear() {
        warnings.clear();
        parts.clear();
    }

    /** Returns a position with all that was entered here. */
    public ParsedPosition settle(ParsedPosition read) {
        return read.warning(List.copyOf(warnings)).leavingOut(parts);
    }
}
