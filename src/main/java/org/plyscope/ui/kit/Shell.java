package org.plyscope.ui.kit;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JFrame;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.io.Fingerprint;
import org.plyscope.teach.practice.SavedPractice;
import org.plyscope.ui.model.Settings;
import org.plyscope.ui.model.Work;
import org.plyscope.ui.model.Workbench;
import org.plyscope.ui.model.Writes;

/** What the window offers the modes and dialogs within it. */
public interface Shell {
    Workbench bench();

    Settings settings();

    JFrame frame();

    Writes writes();

    /** Runs an action that drops Watch's edits, once they are saved or the user has given them up. */
    void dropEditsFor(Runnable action);

    /** Does the same for other work, which is looked up afresh after each answer. */
    void dropWorkFor(Supplier<List<Work>> atStake, Runnable action);

    /** Brings the title up to date with what is unsaved. */
    void retitle();

    /** Opens saved answers in Practice. */
    void practise(SavedPractice answers, Path file, Fingerprint content);

    boolean isWatching();

    void showWatch();

    /** Shows a panel in the place of Watch's side panel; or with null gives that place back. */
    void dock(@Nullable JComponent panel);

    /** Opens a lesson in Watch, after asking about unsaved edits. */
    default void watch(Lesson lesson) {
        dropEditsFor(() -> {
            bench().open(lesson);
            showWatch();
        });
    }

    /** Asks a question, and returns the index of the answer, or −1. */
    default int ask(String title, String question, String... answers) {
        return Widgets.ask(frame(), title, question, answers);
    }

    /** Asks for a file to write. */
    default Optional<Path> askForFile(String title, String suggestion) {
        return FileDialogs.toSave(this, title, suggestion);
    }
}
