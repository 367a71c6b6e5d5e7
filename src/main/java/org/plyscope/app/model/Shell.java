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

    /** The work of all modes that is in no file, that on screen first. */
    List<Work> unsaved();

    /** The editor's text, while that is ahead of the open tree; else nothing. */
    String typedText();

    /** Opens the editor on a text. */
    void goOnTyping(String text);

    /** Opens answers in Practice, and calls back once they are there. */
    void practise(SavedPractice answers, SaveFile file, Runnable ready);

    boolean isWatching();

    void showWatch();

    /** Shows a lesson of another mode in Watch. Unsaved edits stay behind it. */
    default void watch(Lesson lesson) {
        if (mayDropDraft()) {
            showWatch();
            bench().visit(lesson);
        }
    }
}
