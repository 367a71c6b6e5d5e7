package org.plyscope.io;

import com.ibm.icu.text.CharsetDetector;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.plyscope.text.InputException;

/**
 * A stream of text.
 *
 * @param charset that of a console or of Plyscope's own tracer; for a file or a pipe it is not known
 * @param size the bytes that it says it has, or 0. What is past a limit is then refused before it fills the heap
 */
public record TextInput(InputStream bytes, @Nullable Charset charset, long size) {
    private static final int START = 512;

    public TextInput(InputStream bytes, @Nullable Charset charset) {
        this(bytes, charset, 0);
    }

    public static TextInput of(InputStream bytes) {
        return new TextInput(bytes, null);
    }

    /** Has a file read, and puts its name in front of what the reader refuses. */
    public static <T> T open(Path file, Function<TextInput, T> reader) {
        InputException.refuseIf(Files.isDirectory(file), file + " is a folder, not a file");
        try (InputStream in = Files.newInputStream(file)) {
            return reader.apply(new TextInput(in, null, Files.size(file)));
        } catch (IOException e) {
            throw new InputException("cannot read " + file + ": " + FileErrors.reason(e));
        } catch (InputException e) {
            throw e.in(file.toString());
        }
    }

    /** Reads to the end. A pipe may never end, so past a limit it throws an InputException with this message. */
    public String readAll(int mostBytes, String tooLarge) {
        InputException.refuseIf(size > mostBytes, tooLarge);
        try {
            byte[] all = bytes.readNBytes(mostBytes + 1);
            InputException.refuseIf(all.length > mostBytes, tooLarge);
            return charset == null ? decode(all) : new String(all, charset);
        } catch (IOException e) {
            throw new InputException("the input cannot be read: " + FileErrors.reason(e));
        }
    }

    /** For a dialogue, in which each line is read as soon as it is typed. */
    public BufferedReader lines() {
        return new BufferedReader(new InputStreamReader(bytes, charset == null ? StandardCharsets.UTF_8 : charset));
    }

    /** Reads UTF-8, UTF-16 or Windows-1252, less a byte order mark. It throws an InputException for binary data. */
    public static String decode(byte[] bytes) {
        String text = new String(bytes, StandardCharsets.UTF_8);
        // Plyscope saves UTF-8. No detector may judge that: ICU takes an English note with a single α for Latin-1,
        // and juniversalchardet a node called ö for Thai.
        if (text.indexOf('\ufffd') >= 0 || text.indexOf(0) >= 0) {
            text = new CharsetDetector().getString(bytes, null);
        }
        if (text == null || text.lastIndexOf(0, START) >= 0 || text.startsWith("%PDF-")) {
            throw InputException.binary();
        }
        return text.startsWith("\ufeff") ? text.substring(1) : text;
    }
}
