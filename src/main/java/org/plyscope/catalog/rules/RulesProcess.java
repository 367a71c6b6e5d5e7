package org.plyscope.catalog.rules;

import com.google.gson.Gson;
import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.plyscope.catalog.lesson.Inputs;
import org.plyscope.io.FileErrors;
import org.plyscope.io.FileNames;
import org.plyscope.io.Python;
import org.plyscope.io.Scratch;
import org.plyscope.search.Budget;
import org.plyscope.text.InputException;

/** Runs rules in a process of their own, which can be ended whatever they do. What they print goes to standard error. */
final class RulesProcess {
    /** The files that the process writes: how many states it has so far, and in the end its {@link StateGraph}. */
    static final String PROGRESS = "progress";

    static final String RESULT = "result.json";

    private static final int MILLIS_BETWEEN_LOOKS = 50;

    /** A budget takes note of progress, and of Cancel, only once in this many nodes. */
    private static final int BUDGET_STRIDE = 1 << 13;

    private RulesProcess() {}

    static StateGraph run(Rules rules, int depth, Budget budget) {
        Path file = rules.file();
        FileNames.checkIsAFile(file);
        InputException.refuseIf(
                !rules.isJava() && !FileNames.endsIn(file, ".py") && !FileNames.endsIn(file, ".pyw"),
                file + ": the rules of a game are a file that ends in .py or .java");
        try (Scratch scratch = Scratch.create()) {
            List<String> command = new ArrayList<>(rules.isJava() ? java(file) : python(scratch));
            Stream.of(
                            scratch.folder(),
                            file.toAbsolutePath(),
                            depth,
                            StateGraph.MOST_STATES,
                            StateGraph.MOST_MOVES,
                            ":" + rules.className())
                    .forEach(argument -> command.add(argument.toString()));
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
        command.addAll(List.of(
                "-B", scratch.unpack(RulesProcess.class, "plyscope_rules.py").toString()));
        return command;
    }

    /** Plyscope's own Java may be a runtime without the compiler. */
    private static List<String> java(Path file) {
        // A file that is no text is refused here, where the message need not cross from another process.
        Inputs.open(file, String::length);
        Stream<Path> homes = Stream.of(System.getProperty("java.home"), System.getenv("JAVA_HOME"))
                .filter(Objects::nonNull)
                .map(home -> Path.of(home, "bin"));
        Stream<Path> onPath = Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .map(folder -> new File(folder).toPath());
        Path tools = Stream.concat(homes, onPath)
                .filter(folder -> Files.exists(folder.resolve("javac")) || Files.exists(folder.resolve("javac.exe")))
                .findFirst()
                .orElseThrow(() -> new InputException(
                        "a game's rules in Java need the compiler of a JDK, 17 or later, and there is"
                                + " no javac in JAVA_HOME or on the PATH; install one, or write the rules in Python"));
        return List.of(
                tools.resolve("java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                "org.plyscope.catalog.rules.JavaRules");
    }

    private static Process start(List<String> command) throws IOException {
        Process process = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        process.getOutputStream().close();
        return process;
    }

    /** Rules that never end must not outlive a Cancel, or Plyscope itself. */
    private static int await(Process process, Path folder, Budget budget) throws InterruptedException {
        Thread ender = new Thread(process::destroyForcibly);
        Runtime.getRuntime().addShutdownHook(ender);
        try {
            while (!process.waitFor(MILLIS_BETWEEN_LOOKS, TimeUnit.MILLISECONDS)) {
                // The file grows by a byte for each state.
                long states = folder.resolve(PROGRESS).toFile().length();
                budget.check(states - states % BUDGET_STRIDE + 1, "The game");
            }
            return process.exitValue();
        } finally {
            process.destroyForcibly().waitFor();
            Runtime.getRuntime().removeShutdownHook(ender);
        }
    }
}
