package org.plyscope.ui.model;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.plyscope.input.Warning;
import org.plyscope.text.Words;

/** A message that stays in the window until it is closed or outdated. */
public record Notice(String text, boolean isProblem, List<Offer> offers) {
    /** A button beside the text. */
    public record Offer(String label, Runnable action) {}

    /** Tells of the second readings that a text may have, and offers the first that can be taken. */
    static Notice of(List<Warning> warnings, Consumer<Warning.OtherReading> reader) {
        return new Notice(
                warnings.stream().map(Warning::sentence).collect(Collectors.joining(" ")),
                false,
                warnings.stream()
                        .map(Warning::other)
                        .filter(Objects::nonNull)
                        .limit(1)
                        .map(other -> new Offer(other.label(), () -> reader.accept(other)))
                        .toList());
    }

    public static Notice info(String text) {
        return new Notice(text, false, List.of());
    }

    public static Notice problem(String text) {
        return new Notice(Words.capital(text), true, List.of());
    }

    /** Returns this notice with one more button. */
    public Notice offering(String label, Runnable action) {
        return new Notice(
                text,
                isProblem,
                Stream.concat(offers.stream(), Stream.of(new Offer(label, action)))
                        .toList());
    }
}
