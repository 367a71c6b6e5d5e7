package org.plyscope.io;

import java.io.IOException;
import java.util.List;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;

/** Finds the Python that is installed. */
public final class Python {
    private static final List<String> COMMANDS = List.of("python3", "python", "py");
    private static final String IS_RECENT = "import sys; sys.exit(sys.version_info < (3, 8))";

    private Python() {}

    /**
     * Returns the command that runs it, or throws an InputException.
     *
     * @param who what needs it, such as {@code --run}
     * @param otherWay what she can do without it
     */
    public static String find(String who, String otherWay) throws InterruptedException {
        for (String command : COMMANDS) {
            if (works(command)) {
                return command;
            }
        }
        throw new InputException(who + " needs Python 3.8 or later, and none of " + Words.all(COMMANDS)
                + " on the PATH is that; install it, or " + otherWay);
    }

    /** On Windows, python3 may be only a link to a store. */
    private static boolean works(String command) throws InterruptedException {
        try {
            Process probe = new ProcessBuilder(command, "-S", "-c", IS_RECENT)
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
