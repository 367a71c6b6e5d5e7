package org.plyscope.check.python;

import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyscope.check.trace.Trace;
import org.plyscope.io.FileErrors;
import org.plyscope.io.FileNames;
import org.plyscope.io.Python;
import org.plyscope.io.Scratch;
import org.plyscope.text.InputException;

/**
 * What the tracer saw of one run of a Python program.
 *
 * @param traced sentences on which functions and variables were traced
 * @param notes sentences on what was not, and on how the program ended
 */
public record PythonRun(Trace trace, List<String> traced, List<String> notes) {
    private static final List<String> TRACER =
            List.of("tracer", "runner", "finder", "values", "positions", "writer", "choices", "caches");

    /**
     * A program, and how to run it.
     *
     * @param functions the names of the search's functions; none, to have them found
     * @param python the interpreter's command; null, to have it found
     */
    public record Program(
            Path file,
            List<String> arguments,
            List<String> functions,
            @Nullable String python) {}

    /**
     * Runs a program to its end, with this terminal.
     *
     * @param keepsOutputClear whether the program's output goes to standard error
     * @param started hears of the process, so that it can be ended; and of a test whether it is writing its trace out
     * @throws InputException if it cannot be run, or makes no search
     */
    public static PythonRun of(
            Program program, boolean keepsOutputClear, BiConsumer<Process, BooleanSupplier> started) {
        Path file = program.file;
        FileNames.checkIsAFile(file);
        InputException.refuseIf(
                !file.toString().matches("(?is).*\\.pyw?"),
                "--run takes a Python program, a file that ends in .py; for another language add the two prints");
        try (Scratch scratch = Scratch.create()) {
            List<String> command = new ArrayList<>(
                    program.python == null
                            ? Python.find("--run", "add the two prints and check the program's output")
                            : Python.named(program.python));
            Path folder = scratch.folder();
            for (String name : TRACER) {
                scratch.unpack(PythonRun.class, "plyscope_" + name + ".py");
            }
            command.addAll(List.of(
                    "-B",
                    folder.resolve("plyscope_runner.py").toString(),
                    folder.toString(),
                    keepsOutputClear ? "stderr" : "stdout",
                    "," + String.join(",", program.functions),
                    file.toString()));
            command.addAll(program.arguments);
            Process process = new ProcessBuilder(command).inheritIO().start();
            started.accept(process, () -> Files.exists(folder.resolve("finishing")));
            return read(folder, process.waitFor());
        } catch (IOException e) {
            throw new InputException("cannot run " + file + ": " + FileErrors.reason(e));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InputException("the run of " + file + " was interrupted");
        }
    }

    /** Each thread that searches has a file of events, and one that says what was traced. */
    private static PythonRun read(Path folder, int status) throws IOException {
        List<String> notes = new ArrayList<>(lines(folder, "notes"));

        List<InputStream> events = new ArrayList<>();
        for (Path file : files(folder, "events")) {
            events.add(Files.newInputStream(file));
        }
        if (!Files.exists(folder.resolve("finished"))) {
            notes.add("Python was stopped before the program's end (status " + status + ")."
                    + (events.isEmpty() ? "" : " Only the searches that it had finished are traced."));
        }
        InputException.refuseIf(events.isEmpty(), "no search was traced. " + String.join(" ", notes));
        try (InputStream in = new SequenceInputStream(Collections.enumeration(events))) {
            return new PythonRun(Trace.recorded(in), lines(folder, "traced"), notes);
        }
    }

    private static List<String> lines(Path folder, String kind) throws IOException {
        Set<String> lines = new LinkedHashSet<>();
        for (Path file : files(folder, kind)) {
            lines.addAll(Files.readAllLines(file));
        }
        return List.copyOf(lines);
    }

    private static List<Path> files(Path folder, String kind) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.getFileName().toString().startsWith(kind))
                    .sorted()
                    .toList();
        }
    }
}
