package org.plyscope.coach;

import java.util.List;

/**
 * The first mistake on an answer sheet.
 *
 * @param path the moves to its node; for a branch, to the node that the branch leads to
 * @param step the step of {@link Exam#tree()} at which the search does otherwise
 */
public record Fault(List<Integer> path, Part part, int step, Feedback feedback) {
    /** What is wrong at the node. */
    public enum Part {
        BRANCH,
        ALPHA,
        BETA,
        VALUE
    }

    Fault with(Feedback other) {
        return new Fault(path, part, step, other);
    }
}
