package org.plyscope.input.trace;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.function.Consumer;
import org.plyscope.io.Decoding;
import org.plyscope.text.InputException;

/** Cuts a stream into lines, within the limits of a trace. */
final class TraceLines {
    /** No event is this long, and the rest of such a line need not be held. */
    static final int LONGEST = 1 << 16;

    private static final long MAX_BYTES = 256L << 20;

    private TraceLines() {}

    static void forEach(InputStream in, Consumer<String> action) throws IOException {
        Reader reader = Decoding.reader(new Measured(in));
        char[] chunk = new char[1 << 13];
        StringBuilder text = new StringBuilder();
        char previous = 0;
        for (int count = reader.read(chunk); count >= 0; count = reader.read(chunk)) {
            int start = 0;
            for (int i = 0; i < count; previous = chunk[i++]) {
                if (chunk[i] == '\r' || chunk[i] == '\n') {
                    if (chunk[i] == '\r' || previous != '\r') {
                        action.accept(
                                text.isEmpty()
                                        ? new String(chunk, start, i - start)
                                        : text.append(chunk, start, i - start).toString());
                        text.setLength(0);
                    }
                    start = i + 1;
                }
            }
            text.append(chunk, start, text.length() < LONGEST ? count - start : 0);
        }
        action.accept(text.toString());
    }

    static void checkSize(long bytes) {
        InputException.refuseIf(
                bytes > MAX_BYTES,
                "the trace passes the limit of 256 MB; trace a smaller position, or set a horizon (--depth)");
    }

    /** A pipe has no size to ask for, and may never end. */
    private static final class Measured extends FilterInputStream {
        private long bytes;

        Measured(InputStream in) {
            super(in);
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            int count = super.read(buffer, offset, length);
            bytes += Math.max(0, count);
            checkSize(bytes);
            return count;
        }
    }
}
