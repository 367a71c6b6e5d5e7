package org.plyscope.app.practice;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.teach.practice.AnswerSheet;
import org.plyscope.teach.practice.AnswerSheet.Field;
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

    /** Whether she has given no answer yet. */
    default boolean isBlank() {
        return sheet().equals(AnswerSheet.BLANK) && steps().isEmpty();
    }

    /** The fields that an answer has just now. */
    List<Field> fields();

    /** Whether they can be written in. */
    boolean takesText();

    /** The one that typing goes to. */
    Field field();

    void select(Field field);

    String text(Field field);

    void write(Field field, String text);

    /** Goes on, as Enter does. */
    void enter();

    /** The α and β that the picture shows at the parent, if they can be this node's answer. */
    Optional<List<String>> parentsWindow();

    /** Takes those as the answer. */
    void copyParentsWindow();

    /** How far she has come. It counts the whole tree, so it does not tell what is pruned. */
    String progress();

    AttemptView picture();

    Message message();

    /** The step that Watch may show, once seeing it spoils nothing. */
    OptionalInt stepToReplay();
}
