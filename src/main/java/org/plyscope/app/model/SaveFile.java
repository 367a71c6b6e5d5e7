package org.plyscope.app.model;

import org.jspecify.annotations.Nullable;

/** Where one piece of work is saved, and which version of it is there. Versions are told apart by {@code equals}. */
public final class SaveFile {
    private @Nullable KnownFile file;
    private @Nullable Object version;

    private SaveFile(@Nullable KnownFile file, @Nullable Object version) {
        this.file = file;
        this.version = version;
    }

    /** For work as it was read, from a file or from elsewhere. Its first version needs no saving. */
    public static SaveFile ofRead(@Nullable KnownFile file) {
        return new SaveFile(file, null);
    }

    /** For work that is ahead of its file, if it has one. */
    public static SaveFile ofUnsaved(@Nullable KnownFile file) {
        return new SaveFile(file, new Object());
    }

    /** Tells which version the work starts with. */
    public void begin(Object first) {
        version = version == null ? first : version;
    }

    public @Nullable KnownFile file() {
        return file;
    }

    public boolean holds(Object other) {
        return other.equals(version);
    }

    /** Whether both are saved to one file. */
    public boolean sharesFileWith(SaveFile other) {
        return file != null && other.file != null && file.path().equals(other.file.path());
    }

    /** Notes that the user does not want a version saved. */
    public void abandon(Object unwanted) {
        version = unwanted;
    }

    /** Leaves the file to other work, so that a save asks for a name. */
    public void letGo() {
        file = null;
    }

    /** Notes that a version was written to a file. */
    public void met(KnownFile written, Object versionThere) {
        file = written;
        version = versionThere;
    }
}
