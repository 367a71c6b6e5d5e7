package org.plyscope.rules;

import com.google.gson.Gson;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import org.plyscope.io.FileErrors;
import org.plyscope.io.FileNames;
import org.plyscope.io.Inputs;
import org.plyscope.io.Python;
import org.plyscope.io.Scratch;
import org.plyscope.search.Budget;
import org.plyscope.text.InputException;

/**
 * Runs rules in a process of their own, which can be ended whatever they do. What they print goes to standard error.
 *
 * <p>That process ends itself when its standard input closes. The system closes that pipe even if Plyscope is killed.
 */
final class RulesProcess {
    /** The file with the {@link Request}. */
    static final String REQUEST = "request.json";

    /** The files that the process writes: how many states it has so far, and in the end its {@link StateGraph}. */
    static final String PROGRESS = "progress";

    static final String RESULT = "result.json";

    private static final List<String> PYTHON_MODULES = List.of("loader", "pictures", "sides", "states");
    private static final int MILLIS_BETWEEN_LOOKS = 10;
    private static final int SECONDS_TO_END = 5;

    /** A budget takes note of progress, and of Cancel, only once in this many nodes. */
    private static final int BUDGET_STRIDE = 1 << 13;

    private RulesProcess() {}

    static StateGraph run(Rules rules, Request request, Budget budget) {
        Path file = rules.file();
        FileNames.checkIsAFile(file);
        InputException.refuseIf(
                !rules.isJava() && !FileNames.endsIn(file, ".py") && !FileNames.endsIn(file, ".pyw"),
                file + ": the rules of a game are a file that ends in .py or .java");
        try (Scratch scratch = Scratch.create()) {
            List<String> command = new ArrayList<>(rules.isJava() ? java(file) : python(scratch));
            command.add(file.toAbsolutePath().toString());
            command.add(scratch.folder().toString());
            Files.writeString(scratch.folder().resolve(REQUEST), new Gson().toJson(request));
            int status = await(start(command), scratch.folder(), budget);
            Path result = scratch.folder().resolve(RESULT);
            InputException.refuseIf(
                    !Files.exists(result), file + " ended the program that ran it, with status " + status);
            try (Reader json = Files.newBufferedReader(result)) {
                return new Gson().fromJson(json, StateGraph.class);
            }
        } catch (IOException e) {
            throw new InputException("cannot run " + file + ": " + FileErrors.reason(e));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private static List<String> python(Scratch scratch) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(Python.find("a game's rules in Python", "write them in Java"));
        for (String module : PYTHON_MODULES) {
            scratch.unpack(RulesProcess.class, "plyscope_" + module + ".py");
        }
        Path guard = scratch.unpack(RulesProcess.class, "plyscope_guard.py");
        Path main = scratch.unpack(RulesProcess.class, "plyscope_rules.py");
        command.addAll(List.of("-S", guard.toString(), "-B", main.toString()));
        return command;
    }

    private static List<String> java(Path file) throws InterruptedException {
        // A file that is no text is refused here, where the message need not cross from another process.
        Inputs.open(file, String::length);
        return Jdk.find();
    }

    private static Process start(List<String> command) throws IOException {
        return new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    /** Waits for the result, the end of the process, or Cancel. Returns the exit status. */
    private static int await(Process process, Path folder, Budget budget) throws IOException, InterruptedException {
        try {
            while (!process.waitFor(MILLIS_BETWEEN_LOOKS, TimeUnit.MILLISECONDS)
                    && !Files.exists(folder.resolve(RESULT))) {
                // The file grows by a byte for each state.
                long states = folder.resolve(PROGRESS).toFile().length();
                budget.check(states - states % BUDGET_STRIDE + 1, "The game");
            }
        } finally {
            end(process);
        }
        return process.exitValue();
    }

    /** Force comes second, since Python's guard would then leave behind rules that it has only just started. */
    private static void end(Process process) throws IOException, InterruptedException {
        List<ProcessHandle> started = process.descendants().toList();
        process.getOutputStream().close();
        process.waitFor(SECONDS_TO_END, TimeUnit.SECONDS);
        started.forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().waitFor();
    }
}
