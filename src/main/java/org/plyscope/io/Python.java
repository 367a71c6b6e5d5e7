package org.plyscope.io;

import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;

/** Finds the Python that is installed. */
public final class Python {
    private static final List<String> COMMANDS = List.of("python3", "python", "py");
    private static final String IS_RECENT = "import sys; sys.exit(sys.version_info < (3, 8))";

    private Python() {}

    /**
     * Returns the command that runs it, or throws an InputException. An active environment's comes first.
     *
     * @param who what needs it, such as {@code --run}
     * @param otherWay what she can do without it
     */
    public static List<String> find(String who, String otherWay) throws InterruptedException {
        Stream<String> ofEnvironment = Stream.of("VIRTUAL_ENV", "CONDA_PREFIX")
                .map(System::getenv)
                .filter(Objects::nonNull)
                .flatMap(home -> Stream.of("bin/python", "Scripts/python.exe", "python.exe")
                        .map(name -> new File(home, name)))
                .filter(File::isFile)
                .map(File::getPath);
        for (String command : Stream.concat(ofEnvironment, COMMANDS.stream()).toList()) {
            if (works(List.of(command))) {
                return List.of(command);
            }
        }
        throw new InputException(who + " needs Python 3.8 or later, and none of " + Words.all(COMMANDS)
                + " on the PATH is that; install it, or " + otherWay);
    }

    /** Returns the words of a command that she has named: a file, or such as {@code py -3.12}. */
    public static List<String> named(String command) throws InterruptedException {
        List<String> words = new File(command).isFile()
                ? List.of(command)
                : List.of(command.strip().split(" +"));
        InputException.refuseIf(!works(words), "--python " + command + " does not start Python 3.8 or later");
        return words;
    }

    /** On Windows, python3 may be only a link to a store. */
    private static boolean works(List<String> command) throws InterruptedException {
        try {
            Process probe = new ProcessBuilder(Stream.concat(command.stream(), Stream.of("-S", "-c", IS_RECENT))
                            .toList())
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
