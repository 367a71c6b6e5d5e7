package org.plyscope.cli;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import org.plyscope.io.TextInput;
import org.plyscope.text.Words;

/** Which of the standard streams someone watches, and in which charset. Pipes and files always have UTF-8. */
final class Consoles {
    /** An output stream, by its name in Java's properties and its number in Linux. */
    enum Output {
        STDOUT(1),
        STDERR(2);

        private final int descriptor;

        Output(int descriptor) {
            this.descriptor = descriptor;
        }

        Terminal.Outlet outlet(FileDescriptor file) {
            boolean isWatched = isWatched();
            return new Terminal.Outlet(
                    new FileOutputStream(file),
                    charsetOf(Words.id(this), System.getProperties(), isWatched),
                    isWatched);
        }

        private boolean isWatched() {
            try {
                String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                        .toString();
                return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
            } catch (IOException notLinux) {
                return isConsole(Words.id(this), System.getProperties())
                        || console().isPresent();
            }
        }
    }

    private Consoles() {}

    /** Standard input, with the charset of its console if that has one of its own. */
    static TextInput input() {
        return new TextInput(
                System.in,
                console()
                        .map(Console::charset)
                        // A terminal without a locale says ASCII, and sends UTF-8.
                        .filter(charset -> !charset.equals(StandardCharsets.US_ASCII))
                        .orElse(null));
    }

    /**
     * Java 17 names a stream's charset only if it is a console. Later ones name it always, and for a pipe it is the
     * system's, which on Windows is not a console's.
     */
    static boolean isConsole(String stream, Properties java) {
        String named = java.getProperty(stream + ".encoding");
        return java.containsKey("sun." + stream + ".encoding")
                || (named != null && !known(named).equals(known(java.getProperty("native.encoding"))));
    }

    static Charset charsetOf(String stream, Properties java, boolean isWatched) {
        return known(
                isWatched
                        ? java.getProperty(stream + ".encoding", java.getProperty("sun." + stream + ".encoding"))
                        : null);
    }

    /** Java 17 calls Windows' UTF-8 by a name that it does not know itself. */
    private static Charset known(@Nullable String name) {
        try {
            return name == null ? StandardCharsets.UTF_8 : Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            return StandardCharsets.UTF_8;
        }
    }

    /** From JDK 22 to 24 there is a console even when the streams are redirected, and a new method tells. */
    private static Optional<Console> console() {
        return Optional.ofNullable(System.console()).filter(console -> {
            try {
                return Boolean.TRUE.equals(Console.class.getMethod("isTerminal").invoke(console));
            } catch (ReflectiveOperationException beforeJdk22) {
                return true;
            }
        });
    }
}
