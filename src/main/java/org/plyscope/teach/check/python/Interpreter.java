package org.plyscope.teach.check.python;

import java.io.IOException;
import java.util.List;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;

/** Finds the Python that is installed. */
final class Interpreter {
    private static final List<String> COMMANDS = List.of("python3", "python", "py");
    private static final String IS_RECENT = "import sys; sys.exit(sys.version_info < (3, 8))";

    private Interpreter() {}

    /** Returns the command that runs it, or throws an InputException. */
    static String find() throws InterruptedException {
        for (String command : COMMANDS) {
            if (works(command)) {
                return command;
            }
        }
        throw new InputException("--run needs Python 3.8 or later, and none of " + Words.all(COMMANDS)
                + " on the PATH is that; install it, or add the two prints and check the program's output");
    }

    /** On Windows, python3 may be only a link to a store. */
    private static boolean works(String command) throws InterruptedException {
        try {
            Process probe = new ProcessBuilder(command, "-c", IS_RECENT)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            probe.getOutputStream().close();
            return probe.waitFor() == 0;
        } catch (IOException notInstalled) {
            return false;
        }
    }
}
