package org.plyscope.io;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.input.Options;
import org.plyscope.text.InputException;
import org.plyscope.text.Spelling;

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
        if (Examples.names().contains(input)) {
            return LessonReader.read(Examples.text(input), overrides);
        }
        try {
            return LessonReader.read(input, overrides);
        } catch (InputException e) {
            throw looksLikeAName(FileNames.unquoted(input)) ? notFound(input) : e;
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

    /** Tells a file's name from a faulty position: it has an ending, or it has letters that no board has. */
    private static boolean looksLikeAName(String input) {
        if (input.contains("\n") || input.strip().equalsIgnoreCase("start")) {
            return false;
        }
        boolean hasLetters = input.replaceAll("(?i)inf(inity)?|nan|[xob]|\\de", "")
                .codePoints()
                .anyMatch(Character::isLetter);
        boolean hasEnding = input.matches(".*\\.\\p{Alpha}\\p{Alnum}{0,6}");
        boolean isPlain = input.matches("([A-Za-z]:[/\\\\])?[^\\[\\](){},;:=|]*");
        return hasLetters && (hasEnding || (isPlain && !input.matches("\\s*[-+]?[\\d.]+\\s.*")));
    }

    private static InputException notFound(String input) {
        if (Files.isDirectory(FileNames.path(input))) {
            return new InputException(input + " is a folder, not a file");
        }
        List<String> known = new ArrayList<>(Examples.names());
        known.add("start");
        return new InputException("no such file or example: " + input
                + Spelling.meant(input, known)
                        .map(name -> "; did you mean " + name + "?")
                        .orElse(""));
    }
}
