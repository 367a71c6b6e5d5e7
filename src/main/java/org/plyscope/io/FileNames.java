package org.plyscope.io;

import java.io.File;
import java.io.IOError;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.plyscope.text.InputException;

/** Turns a name that a user has typed or pasted into a path. */
public final class FileNames {
    private FileNames() {}

    /**
     * Takes off the quotes that Explorer's "Copy as path" adds.
     *
     * @throws InputException if no file can have the name on this system
     */
    public static Path path(String name) {
        try {
            return parsed(name);
        } catch (InvalidPathException e) {
            throw new InputException("cannot use the name " + InputException.brief(name) + ": " + reason(e));
        }
    }

    /** The path, if something is there. */
    public static Optional<Path> existing(String name) {
        return legal(name).filter(Files::exists);
    }

    /** The path, if a file can have the name on this system. */
    public static Optional<Path> legal(String name) {
        return InputException.unlessRefused(() -> path(name));
    }

    /** Whether a file's name has an ending such as {@code .csv}, in any letter case. */
    public static boolean endsIn(Path file, String ending) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(ending);
    }

    public static String unquoted(String name) {
        return name.replaceFirst("^\\s*\"([^\"]+)\"\\s*$", "$1");
    }

    private static Path parsed(String name) {
        Path path = Path.of(new File(name).exists() ? name : unquoted(name));
        try {
            // Windows reads "q:1.pdf" as a file on drive Q, and fails only when it looks for the drive.
            var unused = path.toAbsolutePath();
            return path;
        } catch (IOError e) {
            throw new InvalidPathException(name, "there is no drive " + path.getRoot());
        }
    }

    private static String reason(InvalidPathException failure) {
        if (failure.getReason().contains("unmappable")) {
            return "this system cannot spell it; try a UTF-8 locale, such as LANG=C.UTF-8";
        }
        if (failure.getReason().equals("Illegal char <?>")) {
            return "Windows allows no ? in a name, and puts one for each letter of an argument that its code page lacks";
        }
        return "this system does not allow it (" + failure.getReason() + ")";
    }

    /** Throws an InputException unless there is an ordinary file at a path. */
    public static void checkIsAFile(Path file) {
        InputException.refuseIf(Files.isDirectory(file), file + " is a folder, not a file");
        InputException.refuseIf(!Files.isRegularFile(file), "no such file: " + file);
    }
}
