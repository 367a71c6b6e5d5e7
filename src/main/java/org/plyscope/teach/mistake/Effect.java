package org.plyscope.teach.mistake;

import java.util.Locale;

/** How much a mistake matters, the gravest first. */
public enum Effect {
    WRONG_RESULT("It can make the value or the move wrong."),
    EXTRA_WORK("The result stays right, but nodes are wasted."),
    HARMLESS("It changes no choice here.");

    private final String sentence;

    Effect(String sentence) {
        this.sentence = sentence;
    }

    /** Returns the name, such as {@code extra-work}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String sentence() {
        return sentence;
    }
}
