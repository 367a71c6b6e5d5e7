package org.plyscope.app.model;

import java.util.List;

/** A shell whose unsaved work can be kept, and brought back. */
public interface KeepingShell extends Shell {
    /** The work of all modes that is in no file, that on screen first. */
    List<Work> unsaved();

    /** The editor's text, while that is ahead of the open tree; else nothing. */
    String typedText();

    /** Opens the editor on a text. */
    void goOnTyping(String text);
}
