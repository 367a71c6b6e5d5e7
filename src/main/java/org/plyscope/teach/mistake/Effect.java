package org.plyscope.teach.mistake;

import org.plyscope.text.Words;

/** How much a mistake matters, the gravest first. */
public enum Effect {
    WRONG_RESULT("It can make the value or the move wrong."),
    EXTRA_WORK("By itself, this only wastes nodes."),
    HARMLESS("It changes no choice here.");

    private final String sentence;

    Effect(String sentence) {
        this.sentence = sentence;
    }

    /** Returns the name, such as {@code extra-work}. */
    public String id() {
        return Words.id(this);
    }

    public String sentence() {
        return sentence;
    }
}
