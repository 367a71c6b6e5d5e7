package org.plyscope.ui.model;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.plyscope.io.Fingerprint;

/** Where one piece of work is saved, and which version of it is there. Versions are told apart by {@code equals}. */
public final class SaveFile {
    private @Nullable Path path;
    private Fingerprint fingerprint = Fingerprint.NONE;
    private Object version;

    /** For work that has no file yet. Its first version needs no saving. */
    public SaveFile(Object first) {
        this.version = first;
    }

    public @Nullable Path path() {
        return path;
    }

    /** That of the file when it was last read or written. */
    public Fingerprint fingerprint() {
        return fingerprint;
    }

    public boolean holds(Object other) {
        return version.equals(other);
    }

    /** Notes that a version was read from a file, or written to it. */
    public void met(Path file, Fingerprint content, Object versionThere) {
        path = file;
        fingerprint = content;
        version = versionThere;
    }
}
