package org.plyscope.app.model;

import java.util.Optional;

/** Work in the background, as a bar in the window tells of it. */
public interface Activity {
    /** Fires after any change. */
    Signal changed();

    /** How far the work has come, while there is any. */
    default Optional<String> progress() {
        return Optional.empty();
    }

    default void cancel() {}

    Optional<Notice> notice();

    void closeNotice();
}
