package org.plyscope.input;

import org.jspecify.annotations.Nullable;
import org.plyscope.text.InputException;

/**
 * Something that a reader took one way, though the text may have meant another.
 *
 * @param other how to get the other reading, if there is one
 * @param refusal what a {@link #doubt} comes to, unless the text is in a saved file
 */
public record Warning(
        String sentence,
        @Nullable OtherReading other,
        @Nullable InputException refusal) {
    /** The whole text to read instead, the options to add, and what a button that does so says. */
    public record OtherReading(String label, String text, Options options) {}

    public Warning(String sentence, @Nullable OtherReading other) {
        this(sentence, other, null);
    }

    /** A fault that a release has let pass. The text is refused, but a file that was saved with it must still open. */
    public static Warning doubt(InputException refusal) {
        return new Warning(
                "The position may not be the one that was meant: " + refusal.getMessage() + ".", null, refusal);
    }

    /** One that offers no other reading. */
    public Warning(String sentence) {
        this(sentence, null);
    }

    /** One whose other reading is of the same text, with an option. That text is filled in by {@link #in}. */
    public static <T> Warning offering(String sentence, String label, Key<T> key, T value) {
        return new Warning(sentence, new OtherReading(label, "", Options.NONE.set(key, value)));
    }

    /** This warning, for the whole text that was read. */
    public Warning in(String text) {
        return other == null || !other.text.isEmpty()
                ? this
                : new Warning(sentence, new OtherReading(other.label, text, other.options));
    }
}
