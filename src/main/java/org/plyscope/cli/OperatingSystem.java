package org.plyscope.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Stream;

/** Where Java gets the system wrong, and what mends it. */
final class OperatingSystem {
    private OperatingSystem() {}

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

    /** Prepares AWT for a command line. It looks at these settings once, so this must come before all else. */
    static void prepareGraphics(String[] args) {
        // Else a DISPLAY that cannot be used would stop an export, and a Mac would put an icon in its Dock.
        if (args.length > 0
                && Main.COMMANDS.contains(args[0])
                && Stream.of(args).noneMatch(arg -> arg.startsWith("--show"))) {
            System.setProperty("java.awt.headless", "true");
        }
        // AWT files a new font under its name in the user's lower case, which in Turkish has no dot on Inter's i.
        if (!"I".toLowerCase(Locale.getDefault()).equals("i")) {
            Locale.setDefault(Locale.ENGLISH);
        }
    }

    private static String asciiOf(String[] words) {
        return String.join("\0", words).replaceAll("\\P{ASCII}", "");
    }
}
