package org.plyscope.app.practice;

import org.plyscope.teach.practice.Feedback;

/** What the student is told under the tree. */
public record Message(Tone tone, String headline, String detail) {
    /** Tints the message. Its words always say the same. */
    public enum Tone {
        PLAIN,
        RIGHT,
        WRONG
    }

    /** Two lines: how the answer came out, with the likeliest mistake in plain words; and why. */
    static Message of(String ifWrong, Feedback feedback) {
        String mistake = feedback.mistakes().stream()
                .findFirst()
                .map(likeliest -> ": this looks like " + likeliest.title())
                .orElse("");
        return feedback.isRight()
                ? new Message(Tone.RIGHT, "Right.", feedback.message())
                : new Message(Tone.WRONG, ifWrong + mistake + ".", feedback.message());
    }
}
