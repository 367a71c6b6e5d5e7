package org.plyscope.io;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.CancellationException;
import org.plyscope.text.InputException;

/** Writes a file whole or not at all. */
public final class AtomicFile {
    private static final int MAX_LINKS = 40;

    /** What goes into a file. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFile() {}

    /** Writes text as UTF-8. */
    public static void write(Path file, String text) {
        write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    }

    /**
     * Writes beside the file, and then moves the result into its place. A link stays a link, and permissions stay.
     *
     * @throws InputException if that fails; what was there before is then unchanged
     * @throws CancellationException if the thread is interrupted first
     */
    public static void write(Path file, Content content) {
        try {
            Path target = replaceable(file);
            Path draft = draftFor(target, content);
            try {
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Drafts.discard(draft);
            }
        } catch (IOException e) {
            throw failure(file, e);
        }
    }

    /** Returns what to throw when a file could not be written. */
    static RuntimeException failure(Path file, IOException cause) {
        if (cause instanceof ClosedByInterruptException) {
            return new CancellationException();
        }
        String reason = cause instanceof NoSuchFileException ? "its folder does not exist" : FileErrors.reason(cause);
        return new InputException("cannot write " + file + ": " + reason);
    }

    /** Returns a finished draft beside the target, which the caller must {@link Drafts#discard}. */
    static Path draftFor(Path target, Content content) throws IOException {
        Path draft = Drafts.beside(target);
        boolean isWritten = false;
        try {
            writeDraft(draft, target, content);
            isWritten = true;
            return draft;
        } finally {
            if (!isWritten) {
                Drafts.discard(draft);
            }
        }
    }

    private static void writeDraft(Path draft, Path target, Content content) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft, StandardOpenOption.WRITE))) {
            if (Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
            }
            content.writeTo(out);
        }
        // Else a power cut just after the move could leave an empty file. An interrupted thread gets no further.
        try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
            written.force(true);
        }
    }

    /** Returns the file that a name stands for, if that may be written. */
    static Path replaceable(Path file) throws IOException {
        Path target = behindLinks(file.toAbsolutePath());
        if (Files.exists(target) && !Files.isRegularFile(target)) {
            throw new IOException(Files.isDirectory(target) ? "it is a folder" : "it is not an ordinary file");
        }
        if (Files.exists(target) && !Files.isWritable(target)) {
            throw new IOException("it is read-only");
        }
        return target;
    }

    private static Path behindLinks(Path file) throws IOException {
        Path target = file;
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MAX_LINKS) {
                throw new IOException("its links go round in a circle");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }
}
