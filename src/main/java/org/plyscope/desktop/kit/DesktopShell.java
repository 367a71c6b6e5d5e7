package org.plyscope.desktop.kit;

import java.nio.file.Path;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JFrame;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.model.Form;
import org.plyscope.app.model.KeepingShell;

/** What the window offers beyond any shell: a frame, dialogs and files. */
public interface DesktopShell extends KeepingShell {
    boolean isWatching();

    JFrame frame();

    Writes writes();

    /** Brings the title up to date with what is unsaved. */
    void retitle();

    /** Shows a panel in the place of Watch's side panel; or with null gives that place back. */
    void dock(@Nullable JComponent panel);

    /** Asks a question, and returns the index of the answer, or −1. */
    default int ask(String title, String question, String... answers) {
        return Widgets.ask(frame(), title, question, answers);
    }

    @Override
    default void fillIn(Form form, Runnable action) {
        FormDialog.show(frame(), form, action);
    }

    /** Asks for a file to write. */
    default Optional<Path> askForFile(String title, String suggestion) {
        return FileDialogs.toSave(this, title, suggestion);
    }
}
