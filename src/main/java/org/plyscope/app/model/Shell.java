package org.plyscope.app.model;

import java.util.List;
import java.util.function.Supplier;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.teach.practice.SavedPractice;

/** What a window or a page does for the modes within it. */
public interface Shell {
    Workbench bench();

    Settings settings();

    /** Runs an action that drops Watch's edits, once they are saved or the user has given them up. */
    void dropEditsFor(Runnable action);

    /** Does the same for other work, which is looked up afresh after each answer. */
    void dropWorkFor(Supplier<List<Work>> atStake, Runnable action);

    /** Asks about text in the editor that is no tree yet, if there is any, and returns whether it may be dropped. */
    boolean mayDropDraft();

    /** Opens answers in Practice, and calls back once they are there. */
    void practise(SavedPractice answers, SaveFile file, Runnable ready);

    /** Shows a form, and runs the action when the user confirms it. If that throws an InputException, the form stays and says why. */
    void fillIn(Form form, Runnable action);

    void showWatch();

    /** Shows a lesson of another mode in Watch. Unsaved edits stay behind it. */
    default void watch(Lesson lesson) {
        if (mayDropDraft()) {
            showWatch();
            bench().visit(lesson);
        }
    }
}
