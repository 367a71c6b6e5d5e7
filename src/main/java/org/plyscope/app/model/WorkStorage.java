package org.plyscope.app.model;

import java.util.Optional;

/** Storage in which each window keeps its unsaved work under names of its own. */
public interface WorkStorage extends Storage {
    /** Replaces a text that belongs to this window, and so need not be read first. */
    void write(String name, String text);

    /** Returns a new name, which belongs to this window until it ends. It throws an InputException if none can be had. */
    String claim();

    /** Returns the name of the latest text that a window left when it ended. From now on it belongs to this one. */
    Optional<String> adopt();

    /** Gives up this window's names, as its end would. */
    void release();
}
