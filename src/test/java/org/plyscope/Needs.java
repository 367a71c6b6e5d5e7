package org.plyscope;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.GraphicsEnvironment;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a test needs of the machine. Without it the test is skipped and says so; in CI that is a failure. */
public final class Needs {
    private Needs() {}

    public static void display() {
        require(!GraphicsEnvironment.isHeadless(), "a display");
    }

    /** Returns where the program is. */
    public static File program(String name) {
        Optional<File> found = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv("PATH"))
                .flatMap(folder -> Stream.of(new File(folder, name), new File(folder, name + ".exe")))
                .filter(file -> file.isFile() && file.canExecute())
                .findFirst();
        require(found.isPresent(), name);
        return found.orElseThrow();
    }

    static boolean isInCi() {
        return "true".equals(System.getenv("CI"));
    }

    private static void require(boolean present, String what) {
        if (isInCi()) {
            assertTrue(present, "CI must provide " + what);
        } else if (!present) {
            System.err.println("Skipped: this test needs " + what + ".");
        }
        assumeTrue(present, "this test needs " + what);
    }

    /**
     * Returns the first of some programs that tells its version. Windows has a python3, and macOS a g++, that only offer
     * to install one.
     */
    public static String working(String... names) {
        Optional<String> found = Stream.of(names).filter(Needs::tellsItsVersion).findFirst();
        require(found.isPresent(), names[0]);
        return found.orElseThrow();
    }

    public static String python() {
        return working("python3", "python", "py");
    }

    /** Makes a symbolic link, which an ordinary user of Windows may not. */
    public static Path symbolicLink(Path link, Path target) {
        try {
            Files.createSymbolicLink(link, target);
        } catch (IOException | UnsupportedOperationException refused) {
            // Then there is none.
        }
        require(Files.isSymbolicLink(link), "the right to make symbolic links");
        return link;
    }

    private static boolean tellsItsVersion(String program) {
        try {
            return new ProcessBuilder(program, "--version")
                            .redirectErrorStream(true)
                            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                            .start()
                            .onExit()
                            .join()
                            .exitValue()
                    == 0;
        } catch (IOException missing) {
            return false;
        }
    }
}
