package org.plyscope.cli;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** What is typed on a console, as UTF-8. It waits for no more than one line. */
final class TypedLines extends InputStream {
    private final BufferedReader keyboard;
    private ByteArrayInputStream line = new ByteArrayInputStream(new byte[0]);

    TypedLines(InputStream keyboard, Charset charset) {
        this.keyboard = new BufferedReader(new InputStreamReader(keyboard, charset));
    }

    @Override
    public int read() throws IOException {
        return filledLine().read();
    }

    @Override
    public int read(byte[] bytes, int start, int length) throws IOException {
        return length == 0 ? 0 : filledLine().read(bytes, start, length);
    }

    private ByteArrayInputStream filledLine() throws IOException {
        String typed = line.available() == 0 ? keyboard.readLine() : null;
        if (typed != null) {
            line = new ByteArrayInputStream((typed + "\n").getBytes(StandardCharsets.UTF_8));
        }
        return line;
    }
}
