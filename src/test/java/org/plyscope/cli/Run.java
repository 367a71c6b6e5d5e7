package org.plyscope.cli;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.plyscope.io.TextInput;

/** What a command line did, when run inside the test's own process. Lines end in {@code \n}. */
public record Run(int status, String out, String err) {
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    /** Plyscope as a process of its own. */
    static ProcessBuilder process(List<String> javaOptions, String... args) {
        List<String> command = new ArrayList<>(List.of(JAVA, "-cp", System.getProperty("java.class.path")));
        // A process that lives for a second has no use for the optimising compiler.
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
        command.addAll(javaOptions);
        command.add(Main.class.getName());
        command.addAll(List.of(args));
        return new ProcessBuilder(command);
    }

    public static Run of(String... args) {
        return withInput("", args);
    }

    public static Run withInput(String stdin, String... args) {
        return on(StandardCharsets.UTF_8, stdin, args);
    }

    /** As on a console with this charset. */
    static Run on(Charset charset, String stdin, String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        InputStream in = new ByteArrayInputStream(stdin.getBytes(StandardCharsets.UTF_8));
        int status = Main.run(
                args,
                new Terminal(
                        TextInput.of(in),
                        new Terminal.Outlet(out, charset, false),
                        new Terminal.Outlet(err, charset, false)));
        return new Run(status, text(out.toByteArray(), charset), text(err.toByteArray(), charset));
    }

    static String text(byte[] bytes, Charset charset) {
        return new String(bytes, charset).replace(System.lineSeparator(), "\n");
    }
}
