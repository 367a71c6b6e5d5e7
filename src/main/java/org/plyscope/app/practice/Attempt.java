package org.plyscope.app.practice;

import java.util.List;
import java.util.OptionalInt;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.teach.practice.AnswerSheet;
import org.plyscope.teach.practice.Style;

/** A student's work on one lesson. It is made in the background, and from then on belongs to the event thread. */
public sealed interface Attempt permits QuizAttempt, ExamAttempt {
    Lesson lesson();

    Style style();

    /** Her answers as in an exam. */
    default AnswerSheet sheet() {
        return AnswerSheet.BLANK;
    }

    /** Her answers step by step. */
    default List<String> steps() {
        return List.of();
    }

    AttemptView picture();

    Message message();

    /** The step that Watch may show, once seeing it spoils nothing. */
    OptionalInt stepToReplay();
}
