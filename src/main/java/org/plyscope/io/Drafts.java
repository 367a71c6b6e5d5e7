package org.plyscope.io;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;

/** The temporary files that {@link AtomicFile} writes first. None outlives the program for long, however that ends. */
final class Drafts {
    private static final String NAMES = "\\.plyscope-[0-9a-f]{1,16}\\.tmp";

    /** No draft that is still being written stays untouched for so long. */
    private static final Duration ABANDONED_AFTER = Duration.ofHours(1);

    private static final Set<Path> OPEN = new HashSet<>();
    private static final Set<Path> SWEPT_FOLDERS = new HashSet<>();
    private static boolean isEnding;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(Drafts::discardAll, "plyscope-drafts"));
    }

    private Drafts() {}

    /** Makes an empty draft beside a file. */
    static synchronized Path beside(Path file) throws IOException {
        if (isEnding) {
            throw new CancellationException();
        }
        Path draft = Files.createFile(
                file.resolveSibling(".plyscope-" + Long.toHexString(new Random().nextLong()) + ".tmp"));
        OPEN.add(draft);
        sweep(Objects.requireNonNull(draft.getParent()));
        return draft;
    }

    static synchronized void discard(Path draft) {
        OPEN.remove(draft);
        try {
            Files.deleteIfExists(draft);
        } catch (IOException locked) {
            // A later sweep takes it.
        }
    }

    private static synchronized void discardAll() {
        isEnding = true;
        List.copyOf(OPEN).forEach(Drafts::discard);
    }

    /** A power cut, or a kill that allows no last words, leaves a draft behind. */
    private static void sweep(Path folder) {
        if (!SWEPT_FOLDERS.add(folder)) {
            return;
        }
        Instant old = Instant.now().minus(ABANDONED_AFTER);
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, ".plyscope-*")) {
            for (Path file : files) {
                if (String.valueOf(file.getFileName()).matches(NAMES)
                        && Files.getLastModifiedTime(file).toInstant().isBefore(old)) {
                    discard(file);
                }
            }
        } catch (IOException | DirectoryIteratorException unlisted) {
            // A folder may take files without showing them.
        }
    }
}
