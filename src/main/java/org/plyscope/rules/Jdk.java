package org.plyscope.rules;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;

/** Finds a JDK that can run {@link JavaRules}. Plyscope's own Java may be a runtime without the compiler. */
final class Jdk {
    /** The exit status with which {@link JavaRules}, given no arguments, says that it could do its work. */
    static final int IS_FIT = 17;

    private static final Path OWN = Path.of(System.getProperty("java.home"), "bin");

    private Jdk() {}

    /** Returns the command that runs it, or throws an InputException. */
    static List<String> find() throws InterruptedException {
        Stream<File> homes = Stream.of(System.getProperty("java.home"), System.getenv("JAVA_HOME"))
                .filter(Objects::nonNull)
                .map(home -> new File(home, "bin"));
        Stream<File> onPath = Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .map(File::new);
        return firstOf(Stream.concat(homes, onPath)
                .filter(File::isDirectory)
                .map(File::toPath)
                .toList());
    }

    /** Takes the first of these folders of programs that has a JDK, and one that is not too old. */
    static List<String> firstOf(List<Path> folders) throws InterruptedException {
        List<Path> jdks = folders.stream()
                .filter(folder -> Files.exists(folder.resolve("javac")) || Files.exists(folder.resolve("javac.exe")))
                .distinct()
                .toList();
        for (Path folder : jdks) {
            List<String> command = List.of(
                    folder.resolve("java").toString(),
                    "-cp",
                    System.getProperty("java.class.path"),
                    JavaRules.class.getName());
            if (folder.equals(OWN) || isFit(command)) {
                return command;
            }
        }
        String found = jdks.isEmpty()
                ? "there is no javac in JAVA_HOME or on the PATH"
                : "what is in " + Words.all(jdks.stream().map(Path::toString).toList())
                        + " is older, or does not start";
        throw new InputException("a game's rules in Java need the compiler of a JDK, 17 or later, and " + found
                + "; install one, or write the rules in Python");
    }

    /** An older Java cannot even load the class. */
    private static boolean isFit(List<String> command) throws InterruptedException {
        try {
            Process probe = new ProcessBuilder(command)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            probe.getOutputStream().close();
            return probe.waitFor() == IS_FIT;
        } catch (IOException doesNotStart) {
            return false;
        }
    }
}
