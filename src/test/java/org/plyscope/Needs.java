package org.plyscope;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.GraphicsEnvironment;
import java.io.File;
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

    private static void require(boolean present, String what) {
        if ("true".equals(System.getenv("CI"))) {
            assertTrue(present, "CI must provide " + what);
        } else if (!present) {
            System.err.println("Skipped: this test needs " + what + ".");
        }
        assumeTrue(present, "this test needs " + what);
    }
}
