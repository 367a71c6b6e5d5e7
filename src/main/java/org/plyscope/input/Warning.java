package org.plyscope.input;

import org.jspecify.annotations.Nullable;
import org.plyscope.text.InputException;

/**
 * What the user should know of how a text was read.
 *
 * @param offer another text that she may have meant, for a button
 * @param refusal what a {@link #doubt} comes to, unless the text is in a saved file
 */
public record Warning(
        String sentence,
        Question.@Nullable Answer offer,
        @Nullable InputException refusal) {
    public Warning(String sentence) {
        this(sentence, null, null);
    }

    /** A fault or a question that a release has let pass. It stops a text, but a file that was saved with it must open. */
    public static Warning doubt(InputException refusal) {
        String why = refusal instanceof Question question ? ". " + question.asked() : ": " + refusal.getMessage() + ".";
        return new Warning("The position may not be the one that was meant" + why, null, refusal);
    }
}
