package org.plyscope.course;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;
import org.plyscope.catalog.lesson.AnswerLines;
import org.plyscope.check.trace.Trace;
import org.plyscope.io.FileErrors;
import org.plyscope.io.TextInput;
import org.plyscope.teach.practice.SavedPractice;
import org.plyscope.text.InputException;

/**
 * A file that was handed in.
 *
 * @param name what its row is called
 * @param file the file on the disk, which may be a zip that holds it
 * @param size its bytes, as the folder or the zip says
 */
public record HandIn(String name, Path file, long size, Contents contents) {
    private static final int MOST_BYTES = 4 << 20;

    /** A line of a program, such as {@code score = 0}, could pass for a line of its trace. */
    private static final Pattern PROGRAM = Pattern.compile(
            "(?is).*\\.(py|ipynb|java|kt|scala|c|cc|cpp|h|hpp|cs|js|ts|go|rs|rb|hs|lisp|pl|m|r|jl|sh|bat|ps1|jar|exe)");

    private static final Pattern ARCHIVE = Pattern.compile("(?is).*\\.(zip|7z|rar|tar|gz|tgz|bz2|xz)");
    private static final Pattern DOCUMENT = Pattern.compile("(?is).*\\.(pdf|docx?|odt|rtf|pages|png|jpe?g|heic)");

    /** What a student types into a course's site comes as a page of HTML. */
    private static final Pattern TEXT_ENTRY = Pattern.compile("(?is).*\\.html?");

    /** Opens a file's bytes, or throws an InputException that says why they are not read. */
    interface Contents {
        InputStream open() throws IOException;
    }

    private interface Reading<T> {
        T from(TextInput in) throws IOException;
    }

    /** One that is not even opened. */
    static HandIn refused(String name, Path file, String why) {
        return new HandIn(name, file, 0, () -> {
            throw new InputException(why);
        });
    }

    /** One that is read if its name and size allow. */
    static HandIn of(String name, Path file, long size, Contents contents) {
        if (PROGRAM.matcher(name).matches()) {
            return refused(name, file, "it is a program, and mark runs none; it takes the program's output");
        } else if (ARCHIVE.matcher(name).matches()) {
            return refused(name, file, "it is an archive; unpack it first");
        } else if (DOCUMENT.matcher(name).matches()) {
            return refused(name, file, "it is a document or a picture, not plain text");
        }
        return size == 0 ? refused(name, file, "the file is empty") : new HandIn(name, file, size, contents);
    }

    /** Returns the text, if it is that of saved Practice answers. Throws an InputException if it cannot be read. */
    Optional<String> savedAnswers() {
        if (TEXT_ENTRY.matcher(name).matches()) {
            return Optional.of(textEntry()).filter(SavedPractice::isOne);
        }
        return SavedPractice.isOne(TextInput.decode(head())) ? Optional.of(text()) : Optional.empty();
    }

    /** Reads it as a program's output, or throws an InputException. */
    Trace trace() {
        if (TEXT_ENTRY.matcher(name).matches()) {
            byte[] typed = textEntry().getBytes(StandardCharsets.UTF_8);
            return Trace.read(new TextInput(new ByteArrayInputStream(typed), StandardCharsets.UTF_8));
        }
        return read(Trace::read);
    }

    /** Enough of its first bytes to tell what it is, in UTF-16 too. Throws an InputException if it cannot be read. */
    byte[] head() {
        return read(in -> in.bytes().readNBytes(2 * AnswerLines.MOST_ABOVE));
    }

    private String text() {
        return read(in -> in.readAll(MOST_BYTES, "it passes the limit of 4 MB for saved answers"));
    }

    /** The lines that a page shows. A site writes a student's own &lt; as an entity, so every other one starts a tag. */
    private String textEntry() {
        return StringEscapeUtils.unescapeHtml4(text().replaceAll("(?i)<(br|/p|/div|/pre|/li|/h\\d)\\b[^<>]*+>", "\n")
                .replaceAll("</?[a-zA-Z!][^<>]*+>", ""));
    }

    private <T> T read(Reading<T> reading) {
        try (InputStream in = contents.open()) {
            return reading.from(new TextInput(in, null, size));
        } catch (IOException e) {
            throw new InputException("it cannot be read: " + FileErrors.reason(e));
        }
    }
}
