package org.plyscope;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.GraphicsEnvironment;
import java.io.File;
import java.util.regex.Pattern;

/** What a test needs of the machine. Without it the test is skipped and says so; in CI that is a failure. */
public final class Needs {
    private Needs() {}

    public static void display() {
        require(!GraphicsEnvironment.isHeadless(), "a display");
    }

    public static void program(String name) {
        boolean found = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv("PATH"))
                .anyMatch(
                        folder -> new File(folder, name).canExecute() || new File(folder, name + ".exe").canExecute());
        require(found, name);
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
