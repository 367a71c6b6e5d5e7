package org.plyscope.teach.course;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.plyscope.io.FileErrors;
import org.plyscope.io.TextInput;
import org.plyscope.teach.practice.SavedPractice;
import org.plyscope.text.InputException;

/**
 * A file that was handed in.
 *
 * @param file the file on the disk, which may be a zip that holds it
 * @param entry its name within that zip; empty if it is in none
 * @param obstacle why it is not even opened; empty if it is
 */
public record HandIn(Path file, String entry, String obstacle) {
    private static final int HEAD = 1 << 11;
    private static final int MOST_BYTES = 4 << 20;

    /** A line of a program, such as {@code score = 0}, could pass for a line of its trace. */
    private static final Pattern PROGRAM = Pattern.compile(
            "(?is).*\\.(py|ipynb|java|kt|scala|c|cc|cpp|h|hpp|cs|js|ts|go|rs|rb|hs|lisp|pl|m|r|jl|sh|bat|ps1|jar|exe)");

    private static final Pattern ARCHIVE = Pattern.compile("(?is).*\\.(zip|7z|rar|tar|gz|tgz|bz2|xz)");
    private static final Pattern DOCUMENT = Pattern.compile("(?is).*\\.(pdf|docx?|odt|rtf|pages|html?|png|jpe?g|heic)");

    static HandIn of(Path file, BasicFileAttributes kind) {
        if (!kind.isRegularFile()) {
            return new HandIn(
                    file,
                    "",
                    kind.isSymbolicLink()
                            ? "it is a link, and those in a folder are not followed"
                            : "it is not an ordinary file");
        }
        return new HandIn(file, "", obstacle(String.valueOf(file.getFileName()), kind.size()));
    }

    static HandIn of(Path zip, ZipEntry entry) {
        return new HandIn(zip, entry.getName(), obstacle(entry.getName(), entry.getSize()));
    }

    /** A name that a zip does not mark as UTF-8 is in the code page of DOS, as the format says. */
    static ZipFile openZip(Path file) throws IOException {
        return new ZipFile(file.toFile(), Charset.forName("IBM437"));
    }

    /** What its row is called. */
    public String name() {
        return entry.isEmpty() ? file.toString() : file + "/" + entry;
    }

    private static String obstacle(String name, long size) {
        if (PROGRAM.matcher(name).matches()) {
            return "it is a program, and mark runs none; it takes the program's output";
        } else if (ARCHIVE.matcher(name).matches()) {
            return "it is an archive; unpack it first";
        } else if (DOCUMENT.matcher(name).matches()) {
            return "it is a document or a picture, not plain text";
        }
        return size == 0 ? "the file is empty" : "";
    }

    /** Returns the text, if it is that of saved Practice answers. Throws an InputException if it cannot be read. */
    Optional<String> savedAnswers() {
        return SavedPractice.isOne(TextInput.decode(head()))
                ? Optional.of(read(in -> in.readAll(MOST_BYTES, "it passes the limit of 4 MB for saved answers")))
                : Optional.empty();
    }

    /** Its first bytes. Throws an InputException if it cannot be read. */
    byte[] head() {
        return read(in -> in.bytes().readNBytes(HEAD));
    }

    interface Reading<T> {
        T from(TextInput in) throws IOException;
    }

    /** Has it read, straight from its zip if it is in one. Throws an InputException if that fails. */
    <T> T read(Reading<T> reading) {
        InputException.refuseIf(!obstacle.isEmpty(), obstacle);
        try (ZipFile zip = entry.isEmpty() ? null : openZip(file);
                InputStream in = zip == null ? Files.newInputStream(file) : zip.getInputStream(zip.getEntry(entry))) {
            return reading.from(new TextInput(
                    in,
                    null,
                    zip == null ? Files.size(file) : zip.getEntry(entry).getSize()));
        } catch (IOException e) {
            throw new InputException("it cannot be read: " + FileErrors.reason(e));
        }
    }
}
