package org.plyscope.teach.practice;

import java.util.List;
import java.util.Optional;
import org.plyscope.search.Conventions;
import org.plyscope.teach.mistake.Mistake;
import org.plyscope.text.PlanWords;

/**
 * The reply to an answer.
 *
 * @param message what is due and why; it also says if the answer is right under other conventions
 * @param mistakes those that fit a wrong answer, the likeliest first; there may be none
 * @param rightUnder the nearest other conventions under which a wrong answer would be right
 */
public record Feedback(boolean isRight, String message, List<Mistake> mistakes, Optional<Conventions> rightUnder) {
    static Feedback right(String message) {
        return new Feedback(true, message, List.of(), Optional.empty());
    }

    static Feedback wrong(String message, List<Mistake> mistakes) {
        return new Feedback(false, message, mistakes, Optional.empty());
    }

    /** Adds that something, such as "Your answer", is right under other conventions, if there are such. */
    Feedback butRightUnder(Optional<Conventions> other, String subject) {
        return other.map(rules -> new Feedback(
                        false,
                        message + " " + subject + " is right under other conventions: " + PlanWords.conventions(rules)
                                + ".",
                        mistakes,
                        other))
                .orElse(this);
    }
}
