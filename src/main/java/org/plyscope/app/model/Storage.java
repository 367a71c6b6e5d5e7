package org.plyscope.app.model;

import java.util.function.UnaryOperator;

/** Texts that outlast a window or a page, each under a name. Several windows share them. */
public interface Storage {
    /** Returns a text, which is empty if there is none. It throws an InputException if there is one that cannot be read. */
    String read(String name);

    /**
     * Replaces a text by what becomes of it, with no other window in between. An empty text is removed. It throws an
     * InputException that names the cause if that fails, and the old text is then still there.
     */
    void change(String name, UnaryOperator<String> change);
}
