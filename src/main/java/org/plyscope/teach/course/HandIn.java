package org.plyscope.teach.course;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Optional;
import java.util.regex.Pattern;
import org.plyscope.io.FileErrors;
import org.plyscope.io.TextInput;
import org.plyscope.teach.practice.SavedPractice;
import org.plyscope.text.InputException;

/**
 * A file that was handed in.
 *
 * @param obstacle why it is not even opened; empty if it is
 */
public record HandIn(Path file, String obstacle) {
    private static final int HEAD = 1 << 11;
    private static final int MOST_BYTES = 4 << 20;

    /** A line of a program, such as {@code score = 0}, could pass for a line of its trace. */
    private static final Pattern PROGRAM = Pattern.compile(
            "(?is).*\\.(py|ipynb|java|kt|scala|c|cc|cpp|h|hpp|cs|js|ts|go|rs|rb|hs|lisp|pl|m|r|jl|sh|bat|ps1|jar|exe)");

    private static final Pattern ARCHIVE = Pattern.compile("(?is).*\\.(zip|7z|rar|tar|gz|tgz|bz2|xz)");
    private static final Pattern DOCUMENT = Pattern.compile("(?is).*\\.(pdf|docx?|odt|rtf|pages|html?|png|jpe?g|heic)");

    static HandIn of(Path file, BasicFileAttributes kind) {
        return new HandIn(file, obstacle(String.valueOf(file.getFileName()), kind));
    }

    private static String obstacle(String name, BasicFileAttributes kind) {
        if (!kind.isRegularFile()) {
            return kind.isSymbolicLink()
                    ? "it is a link, and those in a folder are not followed"
                    : "it is not an ordinary file";
        } else if (PROGRAM.matcher(name).matches()) {
            return "it is a program, and mark runs none; it takes the program's output";
        } else if (ARCHIVE.matcher(name).matches()) {
            return "it is an archive; unpack it first";
        } else if (DOCUMENT.matcher(name).matches()) {
            return "it is a document or a picture, not plain text";
        }
        return kind.size() == 0 ? "the file is empty" : "";
    }

    /** Returns the text, if it is that of saved Practice answers. Throws an InputException if it cannot be read. */
    Optional<String> savedAnswers() {
        InputException.refuseIf(!obstacle.isEmpty(), obstacle);
        try (InputStream start = Files.newInputStream(file);
                InputStream in = Files.newInputStream(file)) {
            String tooLarge = "it passes the limit of 4 MB for saved answers";
            boolean isOne = SavedPractice.isOne(TextInput.decode(start.readNBytes(HEAD)));
            return isOne ? Optional.of(TextInput.of(in).readAll(MOST_BYTES, tooLarge)) : Optional.empty();
        } catch (IOException e) {
            throw new InputException("it cannot be read: " + FileErrors.reason(e));
        }
    }
}
