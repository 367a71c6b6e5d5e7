package org.plyscope.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.plyscope.app.model.KnownFile;

/** Tells whether a file still holds what it held. Its time and size would miss a quick change, and mistake a touch. */
public final class Fingerprint {
    /** More than any position has, so that a film opened by mistake is not read to its end. */
    private static final int MOST_BYTES = 64 << 20;

    private Fingerprint() {}

    /** Returns a file as it is now. One that is not there, or cannot be read, has an empty fingerprint. */
    public static KnownFile of(Path file) {
        if (!Files.isRegularFile(file)) {
            return known(file, "");
        }
        try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(file), new CRC32())) {
            in.skip(MOST_BYTES);
            return known(file, Files.size(file) + " " + in.getChecksum().getValue());
        } catch (IOException unreadable) {
            return known(file, "");
        }
    }

    /** Returns a file that these bytes were just written to. */
    public static KnownFile of(Path file, byte[] bytes) {
        CRC32 sum = new CRC32();
        sum.update(bytes);
        return known(file, bytes.length + " " + sum.getValue());
    }

    /** Whether writing the file now would destroy something else than what it held. */
    public static boolean hasChanged(KnownFile known) {
        Path file = Path.of(known.path());
        return Files.isRegularFile(file) && !known.equals(of(file));
    }

    private static KnownFile known(Path file, String fingerprint) {
        Path whole = file.toAbsolutePath().normalize();
        return new KnownFile(whole.toString(), String.valueOf(whole.getFileName()), fingerprint);
    }
}
