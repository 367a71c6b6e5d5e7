package org.plyscope.check.judge;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.plyscope.teach.mistake.Decision;
import org.plyscope.teach.mistake.Diagnosis;
import org.plyscope.teach.mistake.Mistake;

/**
 * The first thing wrong in a search.
 *
 * @param what what happened, what was due, and why
 * @param evident the mistakes that it shows without a {@link Diagnosis}
 * @param isDecision whether it is a {@link Decision}, which a diagnosis can name
 * @param quirk what the program does here, if the trace can be followed past that
 * @param open the nodes that were open, the root first
 */
public record WrongEvent(
        int event,
        String what,
        List<Mistake> evident,
        boolean isDecision,
        KnownFaults.@Nullable Quirk quirk,
        List<OpenNode> open) {
    /** Returns the innermost open node. There is none only while the root is being entered. */
    public OpenNode node() {
        return open.get(open.size() - 1);
    }

    /** Returns whether a node returns without trying a move, though the game goes on. */
    public boolean returnsUntried() {
        return !isDecision && evident.contains(Mistake.WRONG_SCORE);
    }
}
