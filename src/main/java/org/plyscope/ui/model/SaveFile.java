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

    public boolean isAt(Path file) {
        return path != null
                && path.toAbsolutePath()
                        .normalize()
                        .equals(file.toAbsolutePath().normalize());
    }

    /** Notes that the user does not want a version saved. */
    public void abandon(Object unwanted) {
        version = unwanted;
    }

    /** Leaves the file to other work, so that a save asks for a name. */
    public void letGo() {
        path = null;
        fingerprint = Fingerprint.NONE;
    }

    /** Notes that a version was read from a file, or written to it. */
    public void met(Path file, Fingerprint content, Object versionThere) {
        path = file;
        fingerprint = content;
        version = versionThere;
    }
}
