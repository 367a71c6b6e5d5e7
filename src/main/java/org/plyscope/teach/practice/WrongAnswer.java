package org.plyscope.teach.practice;

import org.plyscope.text.NodePath;

/**
 * The first mistake on an answer sheet.
 *
 * @param path the moves to its node; for a branch, to the node that the branch leads to
 * @param step the step of {@link Exam#tree()} at which the search does otherwise
 */
public record WrongAnswer(NodePath path, Part part, int step, Feedback feedback) {
    /** What is wrong at the node. */
    public enum Part {
        BRANCH,
        ALPHA,
        BETA,
        VALUE
    }

    WrongAnswer with(Feedback other) {
        return new WrongAnswer(path, part, step, other);
    }
}
