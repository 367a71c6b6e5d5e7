package org.plyscope.ui;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.plyscope.notation.Lesson;
import org.plyscope.tree.SearchTree;

/** Opens the window. */
public final class App {
    private App() {}

    /** Opens the window on a lesson, paused. The file is where it came from, if it did. */
    public static void open(Lesson lesson, @Nullable Path file) {
        throw new UnsupportedOperationException("The window is not built yet");
    }

    /** Opens the window on another program's search beside the right one, at the moment where they part. */
    public static void openTrace(Lesson lesson, SearchTree traced, SearchTree right, int tracedStep, String verdict) {
        throw new UnsupportedOperationException("The window is not built yet");
    }
}
