package org.plyscope.catalog.lesson;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.plyscope.input.Options;
import org.plyscope.io.Decoding;
import org.plyscope.io.FileErrors;
import org.plyscope.io.FileNames;
import org.plyscope.text.InputException;
import org.plyscope.text.Spelling;

/** Finds what an INPUT names. Every method throws an {@link InputException} if it cannot be used. */
public final class Inputs {
    private Inputs() {}

    /** Reads {@code -} for standard input, a file, a bundled example, {@code start}, or the position itself. */
    public static Lesson load(String input, Options overrides, InputStream stdin) {
        if (input.equals("-")) {
            try {
                return LessonReader.read(text(stdin), overrides);
            } catch (IOException e) {
                throw new InputException("cannot read standard input: " + FileErrors.reason(e));
            }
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

    /** Reads a file's text, in any encoding, and puts the file's name in front of what the reader refuses. */
    public static <T> T open(Path file, Function<String, T> reader) {
        if (Files.isDirectory(file)) {
            throw new InputException(file + " is a folder, not a file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return reader.apply(text(in));
        } catch (IOException e) {
            throw new InputException("cannot read " + file + ": " + FileErrors.reason(e));
        } catch (InputException e) {
            throw e.in(file.toString());
        }
    }

    private static String text(InputStream in) throws IOException {
        try {
            byte[] bytes = in.readNBytes(LessonReader.MAX_SIZE + 1);
            Reader reader = Decoding.reader(new ByteArrayInputStream(bytes));
            LessonReader.checkSize(bytes.length);
            StringBuilder text = new StringBuilder(bytes.length);
            char[] chunk = new char[8_192];
            for (int length = reader.read(chunk); length >= 0; length = reader.read(chunk)) {
                String part = new String(chunk, 0, length);
                // Binary data is slow to decode, so do not wait for its end.
                if (part.indexOf(0) >= 0) {
                    throw Decoding.binary();
                }
                text.append(part);
            }
            return text.toString();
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
