package org.plyscope.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;

/** Tells whether a file still holds what it held. Its time and size would miss a quick change, and mistake a touch. */
public record Fingerprint(long size, long checksum) {
    /** That of a file that is not there, or cannot be read. */
    public static final Fingerprint NONE = new Fingerprint(-1, 0);

    /** More than any position has, so that a film opened by mistake is not read to its end. */
    private static final int MOST_BYTES = 64 << 20;

    public static Fingerprint of(byte[] bytes) {
        CRC32 sum = new CRC32();
        sum.update(bytes);
        return new Fingerprint(bytes.length, sum.getValue());
    }

    public static Fingerprint of(Path file) {
        if (!Files.isRegularFile(file)) {
            return NONE;
        }
        try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(file), new CRC32())) {
            in.skip(MOST_BYTES);
            return new Fingerprint(Files.size(file), in.getChecksum().getValue());
        } catch (IOException unreadable) {
            return NONE;
        }
    }

    /** Whether writing the file now would destroy something else than this. */
    public boolean isOutdatedBy(Path file) {
        return Files.isRegularFile(file) && !equals(of(file));
    }
}
