package org.plyscope.teach.check.python;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.plyscope.input.trace.Trace;
import org.plyscope.io.FileErrors;
import org.plyscope.io.Python;
import org.plyscope.io.Scratch;
import org.plyscope.text.InputException;

/**
 * What the tracer saw of one run of a Python program.
 *
 * @param notes sentences on what was traced, and on how the program ended
 */
public record PythonRun(Trace trace, List<String> notes) {
    private static final List<String> TRACER =
            List.of("plyscope_tracer.py", "plyscope_finder.py", "plyscope_values.py", "plyscope_writer.py");

    /**
     * Runs a program to its end, with this terminal.
     *
     * @param functions the names of the search's functions; none, to have them found
     * @param keepsOutputClear whether the program's output goes to standard error
     * @param started hears of the process, so that it can be ended
     * @throws InputException if it cannot be run, or makes no search
     */
    public static PythonRun of(
            Path program, List<String> functions, boolean keepsOutputClear, Consumer<Process> started) {
        InputException.refuseIf(
                !Files.isRegularFile(program),
                Files.isDirectory(program) ? program + " is a folder, not a file" : "no such file: " + program);
        InputException.refuseIf(
                !program.toString().matches("(?is).*\\.pyw?"),
                "--run takes a Python program, a file that ends in .py; for another language add the two prints");
        try (Scratch scratch = Scratch.create()) {
            String python = Python.find("--run", "add the two prints and check the program's output");
            Path folder = scratch.folder();
            for (String name : TRACER) {
                scratch.unpack(PythonRun.class, name);
            }
            Process process = new ProcessBuilder(
                            python,
                            "-B",
                            folder.resolve(TRACER.get(0)).toString(),
                            folder.toString(),
                            keepsOutputClear ? "stderr" : "stdout",
                            String.join(",", functions),
                            program.toString())
                    .inheritIO()
                    .start();
            started.accept(process);
            return read(folder, process.waitFor());

        } catch (IOException e) {
            throw new InputException("cannot run " + program + ": " + FileErrors.reason(e));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InputException("the run of " + program + " was interrupted");
        }
    }

    private static PythonRun read(Path folder, int status) throws IOException {
        Path events = folder.resolve("events");
        Path said = folder.resolve("notes");
        List<String> notes = Files.exists(said)
                ? Files.readAllLines(said)
                : List.of("Python ended abruptly, with status " + status + ".");
        InputException.refuseIf(
                !Files.exists(events) || Files.size(events) == 0, "no search was traced. " + String.join(" ", notes));
        try (InputStream in = Files.newInputStream(events)) {
            return new PythonRun(Trace.recorded(in), notes);
        }
    }
}
