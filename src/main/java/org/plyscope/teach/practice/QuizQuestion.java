package org.plyscope.teach.practice;

/**
 * A question of a {@link Quiz}.
 *
 * @param visit the node that it is about; at a question for its window, that node is not entered yet
 * @param stepAsked the step to show while asking, which comes before the answer
 * @param stepAfter the step to show with the feedback, which does not answer the next question
 */
public record QuizQuestion(Kind kind, int visit, String prompt, int stepAsked, int stepAfter) {
    /** What is asked for, and so which method of the quiz takes the answer. */
    public enum Kind {
        WINDOW,
        CUT,
        VALUE
    }
}
