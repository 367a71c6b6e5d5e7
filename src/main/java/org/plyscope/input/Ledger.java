package org.plyscope.input;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.plyscope.text.InputException;
import org.plyscope.text.Printable;
import org.plyscope.text.Words;

/**
 * How a reader accounts for its text. Each part is used, or is known to be harmless, or is entered here. So a reader's
 * last {@code else} leads to a ledger, and the user is told.
 */
public final class Ledger {
    private static final int MOST_NAMED = 5;
    private static final int LONGEST = 24;

    private final Set<Warning> warnings = new LinkedHashSet<>();
    private final Set<String> leftOut = new LinkedHashSet<>();
    private boolean hasDoubt;

    /** A part that was not used, though the position stands without it. */
    public void leaveOut(String part) {
        if (!part.isBlank() && leftOut.size() <= MOST_NAMED) {
            leftOut.add('"' + Printable.of(InputException.brief(part.strip().replaceAll("\\s++", " "))) + '"');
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
            warn(Warning.doubt(source.error(at, cause)));
        }
    }

    public void warn(Warning warning) {
        warnings.add(warning);
    }

    /** Forgets all, for a text whose further parts are known. */
    public void clear() {
        warnings.clear();
        leftOut.clear();
    }

    public List<Warning> warnings() {
        List<Warning> all = new ArrayList<>(warnings);
        if (!leftOut.isEmpty()) {
            List<String> named = new ArrayList<>(leftOut);
            if (named.size() > MOST_NAMED) {
                named.set(MOST_NAMED, "more");
            }
            all.add(new Warning("The position was read without " + Words.all(named) + "."));
        }
        return all;
    }
}
