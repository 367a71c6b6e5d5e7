package org.plyscope.io;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.plyscope.app.model.WorkStorage;
import org.plyscope.text.InputException;

/**
 * Keeps each text as a file in a folder. A window owns a name by holding a lock on a file beside it. The system frees that
 * lock however the window ends, and that is how another knows that the text was left behind.
 */
public final class FolderStorage implements WorkStorage {
    private static final String UNSAVED = "unsaved";
    private static final String ENDING = ".json";
    private static final String LOCK = ".lock";

    private final Path folder;
    private final Map<String, FileChannel> owned = new ConcurrentHashMap<>();

    public FolderStorage(Path folder) {
        this.folder = folder;
    }

    public static FolderStorage ofUser() {
        return new FolderStorage(Path.of(System.getProperty("user.home"), ".plyscope"));
    }

    @Override
    public String read(String name) {
        Path file = folder.resolve(name);
        try {
            return Files.exists(file) ? new String(Files.readAllBytes(file), StandardCharsets.UTF_8) : "";
        } catch (IOException e) {
            throw new InputException("cannot read " + file + ": " + FileErrors.reason(e));
        }
    }

    @Override
    public void change(String name, UnaryOperator<String> change) {
        try (FileChannel lock = openLock(name)) {
            awaitTurn(lock);
            write(name, change.apply(read(name)));
        } catch (IOException e) {
            throw AtomicFile.failure(folder.resolve(name), e);
        }
    }

    @Override
    public void write(String name, String text) {
        Path file = folder.resolve(name);
        try {
            if (text.isEmpty()) {
                Files.deleteIfExists(file);
            } else {
                AtomicFile.write(file, text);
            }
        } catch (IOException e) {
            throw AtomicFile.failure(file, e);
        }
    }

    @Override
    public String claim() {
        String name = UNSAVED + "/" + UUID.randomUUID() + ENDING;
        try {
            Path unsaved = Files.createDirectories(folder.resolve(UNSAVED));
            // An exam in the making is not for the other users of the machine.
            if (Files.getFileAttributeView(unsaved, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(unsaved, PosixFilePermissions.fromString("rwx------"));
            }
            take(name);
            return name;
        } catch (IOException e) {
            throw AtomicFile.failure(folder.resolve(UNSAVED), e);
        }
    }

    @Override
    public Optional<String> adopt() {
        try (Stream<Path> files = Files.list(folder.resolve(UNSAVED))) {
            List<String> latestFirst = files.map(Path::toFile)
                    .sorted(Comparator.comparingLong(File::lastModified).reversed())
                    .map(file -> UNSAVED + "/" + file.getName().replace(LOCK, ""))
                    .filter(name -> name.endsWith(ENDING))
                    .toList();
            for (String name : latestFirst) {
                // A lock without a text is taken too, so that it is cleared away with this window's own.
                if (!owned.containsKey(name) && take(name) && Files.exists(folder.resolve(name))) {
                    return Optional.of(name);
                }
            }
        } catch (IOException noFolder) {
            // Nothing was ever kept here, or nothing can be.
        }
        return Optional.empty();
    }

    @Override
    public void release() {
        owned.forEach((name, lock) -> {
            try {
                lock.close();
                if (!Files.exists(folder.resolve(name))) {
                    Files.deleteIfExists(lockFile(name));
                }
            } catch (IOException stays) {
                // An empty file does no harm.
            }
        });
        owned.clear();
    }

    private boolean take(String name) throws IOException {
        FileChannel lock = openLock(name);
        boolean isFree;
        try {
            isFree = lock.tryLock() != null;
        } catch (OverlappingFileLockException heldInThisProgram) {
            isFree = false;
        } catch (IOException unsupported) {
            // Some network folders have no locks. Work that comes back twice is better than work that never does.
            isFree = true;
        }
        if (isFree) {
            owned.put(name, lock);
        } else {
            lock.close();
        }
        return isFree;
    }

    /** A text's own file is replaced at each write, so another one holds the lock. */
    private Path lockFile(String name) {
        return folder.resolve(name + LOCK);
    }

    private FileChannel openLock(String name) throws IOException {
        Files.createDirectories(folder);
        return FileChannel.open(lockFile(name), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    }

    private static void awaitTurn(FileChannel lock) {
        try {
            lock.lock();
        } catch (IOException unsupported) {
            // Two changes in the same moment are rare enough to do without.
        }
    }
}
