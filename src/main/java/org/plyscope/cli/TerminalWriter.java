package org.plyscope.cli;

import java.io.BufferedWriter;
import java.io.FilterWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.plyscope.text.Printable;

/**
 * The way out for all that a command prints. It spells what its charset lacks, and escapes what could steer a terminal.
 * JSON stays valid through both, and an escape keeps its meaning there.
 */
final class TerminalWriter extends PrintWriter {
    /** Pairs of a sign and its spelling. No spelling has a double quote, which would end a string of JSON. */
    private static final Map<Character, String> SPELLINGS = Stream.of(
                    "αalpha", "βbeta", "∞inf", "≤<=", "≥>=", "−-", "–-", "—-", "±+/-", "≈~", "×x", "·-", "…...", "←<-",
                    "→->", "⁺+", "⁻-", "▲^", "▼v", "‘'", "’'", "“'", "”'", "«<<", "»>>")
            .collect(Collectors.toMap(pair -> pair.charAt(0), pair -> pair.substring(1)));

    private final Filter filter;

    /** The given control characters are the program's own, and pass as they are. */
    TerminalWriter(OutputStream stream, Charset charset, String controls, boolean flushesLines) {
        this(new Filter(new BufferedWriter(new OutputStreamWriter(stream, charset)), charset, controls), flushesLines);
    }

    private TerminalWriter(Filter filter, boolean flushesLines) {
        super(filter, flushesLines);
        this.filter = filter;
    }

    /** A text as it will appear. */
    String spelled(String text) {
        return filter.spelled(text);
    }

    private static final class Filter extends FilterWriter {
        private final CharsetEncoder encoder;
        private final boolean hasEverything;
        private final String controls;

        Filter(Writer out, Charset charset, String controls) {
            super(out);
            this.encoder = charset.newEncoder();
            this.hasEverything = charset.contains(StandardCharsets.UTF_8);
            this.controls = controls;
        }

        @Override
        public void write(int c) throws IOException {
            out.write(spelled(String.valueOf((char) c)));
        }

        @Override
        public void write(char[] text, int start, int length) throws IOException {
            out.write(spelled(new String(text, start, length)));
        }

        @Override
        public void write(String text, int start, int length) throws IOException {
            out.write(spelled(text.substring(start, start + length)));
        }

        String spelled(String text) {
            StringBuilder spelled = new StringBuilder();
            int copied = 0;
            for (int i = 0; i < text.length(); i++) {
                if (!passes(text.charAt(i))) {
                    spelled.append(text, copied, i).append(spelling(text.charAt(i)));
                    copied = i + 1;
                }
            }
            return copied == 0
                    ? text
                    : spelled.append(text, copied, text.length()).toString();
        }

        /** The halves of a surrogate pair may come in two writes, so they are left to the encoder. */
        private boolean passes(char c) {
            if (Printable.isUnsafe(c) && !Character.isSurrogate(c)) {
                return controls.indexOf(c) >= 0;
            }
            return c < 128 || hasEverything || encoder.canEncode(c);
        }

        /** A letter loses its accents. One of another script is escaped, so that two names stay apart. */
        private static String spelling(char c) {
            String bare = Normalizer.normalize(String.valueOf(c), Normalizer.Form.NFKD)
                    .replaceAll("\\p{M}", "");
            return SPELLINGS.getOrDefault(c, bare.matches("[\\w ]+") ? bare : Printable.escape(c));
        }
    }
}
