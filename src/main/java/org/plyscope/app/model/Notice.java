package org.plyscope.app.model;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.plyscope.input.Question;
import org.plyscope.input.Warning;
import org.plyscope.text.Words;

/** A message that stays in the window until it is closed or outdated. */
public record Notice(String text, boolean isProblem, List<Offer> offers) {
    /** A button beside the text. */
    public record Offer(String label, Runnable action) {}

    /** Tells how a text was read, and offers what else it may have meant. */
    static Notice of(List<Warning> warnings, Consumer<Question.Answer> taker) {
        return new Notice(
                warnings.stream().map(Warning::sentence).collect(Collectors.joining(" ")),
                false,
                offers(
                        warnings.stream()
                                .map(Warning::offer)
                                .filter(Objects::nonNull)
                                .toList(),
                        taker));
    }

    /** A question, with a button for each answer. */
    public static Notice asking(Question question, Consumer<Question.Answer> taker) {
        return new Notice(question.asked(), true, offers(question.answers(), taker));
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

    private static List<Offer> offers(List<Question.Answer> answers, Consumer<Question.Answer> taker) {
        return answers.stream()
                .map(answer -> new Offer(answer.label(), () -> taker.accept(answer)))
                .toList();
    }
}
