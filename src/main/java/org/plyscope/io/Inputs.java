package org.plyscope.io;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.catalog.lesson.NamedInput;
import org.plyscope.input.Options;
import org.plyscope.text.InputException;

/** Finds what an INPUT names. Every method throws an {@link InputException} if it cannot be used. */
public final class Inputs {
    private Inputs() {}

    /** Reads {@code -} for standard input, a file, a bundled example, {@code start}, or the position itself. */
    public static Lesson load(String input, Options overrides, TextInput stdin) {
        if (input.equals("-")) {
            return LessonReader.read(text(stdin), overrides);
        }
        Optional<Path> file = file(input);
        if (file.isPresent()) {
            return open(file.get(), overrides);
        }
        try {
            return NamedInput.read(input, overrides, "file or example");
        } catch (InputException e) {
            InputException.refuseIf(
                    NamedInput.looksLikeAName(input) && Files.isDirectory(FileNames.path(input)),
                    input + " is a folder, not a file");
            throw e;
        }
    }

    /** Returns the file that an INPUT names, if it names one. */
    public static Optional<Path> file(String input) {
        return FileNames.existing(input).filter(path -> !input.equals("-") && !Files.isDirectory(path));
    }

    /** Reads a position file. */
    public static Lesson open(Path file, Options overrides) {
        return open(file, text -> LessonReader.read(text, overrides));
    }

    /** Reads a file's text, and puts the file's name in front of what the reader refuses. */
    public static <T> T open(Path file, Function<String, T> reader) {
        return TextInput.open(file, in -> reader.apply(text(in)));
    }

    private static String text(TextInput in) {
        try {
            return in.readAll(LessonReader.MAX_SIZE, LessonReader.TOO_LARGE);
        } catch (OutOfMemoryError e) {
            throw LessonReader.outOfHeap();
        }
    }
}
