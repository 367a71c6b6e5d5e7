package org.plyscope.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;
import org.plyscope.platform.Bundled;

/** A temporary folder, through which Plyscope and a program that it runs hand each other files. */
public record Scratch(Path folder) implements AutoCloseable {
    public static Scratch create() throws IOException {
        return new Scratch(Files.createTempDirectory("plyscope"));
    }

    /** Copies a bundled script into it, and returns where it stands. */
    public Path unpack(Class<?> beside, String name) throws IOException {
        return Files.writeString(folder.resolve(name), Bundled.text(beside, name));
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(file);
            }
        }
    }
}
