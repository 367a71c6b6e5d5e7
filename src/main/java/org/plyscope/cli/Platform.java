package org.plyscope.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;

/** What Java does not tell about the process, but Linux does. */
final class Platform {
    private Platform() {}

    /** Under LANG=C Java loses the non-ASCII characters of the arguments. Returns them as they were typed. */
    static String[] typedArguments(String[] args) {
        if (String.join("", args).indexOf('\ufffd') < 0) {
            return args;
        }
        try {
            String line = new String(Files.readAllBytes(Path.of("/proc/self/cmdline")), StandardCharsets.UTF_8);
            String[] all = line.split("\0", -1);
            // Each word ends with a zero, so the last entry is empty.
            String[] typed = Arrays.copyOfRange(all, Math.max(0, all.length - 1 - args.length), all.length - 1);
            return asciiOf(typed).equals(asciiOf(args)) ? typed : args;
        } catch (IOException e) {
            return args;
        }
    }

    /** Returns whether someone watches standard error. */
    static boolean errorGoesToTerminal() {
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException e) {
            return hasConsole();
        }
    }

    /** From JDK 22 to 24 there is a console even when the streams are redirected. */
    private static boolean hasConsole() {
        int version = Runtime.version().feature();
        return (version < 22 || version > 24) && Objects.nonNull(System.console());
    }

    private static String asciiOf(String[] words) {
        return String.join("\0", words).replaceAll("\\P{ASCII}", "");
    }
}
