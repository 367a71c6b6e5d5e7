package org.plyscope.cli;

import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.io.FileDescriptor;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.MonteCarloRuns;
import org.plyscope.catalog.lesson.Searches;
import org.plyscope.export.figure.ExportProgress;
import org.plyscope.game.Position;
import org.plyscope.input.Options;
import org.plyscope.io.CodeInputs;
import org.plyscope.io.TextInput;
import org.plyscope.search.Budget;
import org.plyscope.search.MonteCarloPlan;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.Printable;
import org.plyscope.text.Words;
import org.plyscope.tree.MonteCarloTree;
import org.plyscope.tree.SearchTree;
import picocli.CommandLine;

/** The streams of one run. Text comes in and goes out as UTF-8, except on a console that has another charset. */
final class Terminal {
    /** Standard output takes no more. It passes through a PrintWriter, which would swallow an IOException. */
    static final class OutputFailed extends UncheckedIOException {
        private static final long serialVersionUID = 1L;

        OutputFailed(IOException cause) {
            super(cause);
        }
    }

    private final TextInput in;
    private final PrintWriter out;
    private final PrintWriter err;
    private final PrintWriter help;
    private final boolean showsProgress;
    private final boolean showsColours;
    private boolean hasWindow;

    /** One of the two streams that lead out. */
    record Outlet(OutputStream stream, Charset charset, boolean isWatched) {}

    Terminal(TextInput in, Outlet out, Outlet err) {
        this.in = in;
        this.out = new TerminalWriter(loud(out.stream), out.charset, "\r\n", false);
        this.help = new TerminalWriter(loud(out.stream), out.charset, "\r\n\033", true);
        this.err = new TerminalWriter(err.stream, err.charset, "\r\n", true);
        this.showsProgress = err.isWatched;
        this.showsColours = out.isWatched;
    }

    static Terminal ofThisProcess() {
        return new Terminal(
                Consoles.input(),
                Consoles.Output.STDOUT.outlet(FileDescriptor.out),
                Consoles.Output.STDERR.outlet(FileDescriptor.err));
    }

    TextInput in() {
        return in;
    }

    /** For results. It is buffered, so flush it before waiting for the user. A closed pipe ends the command. */
    PrintWriter out() {
        return out;
    }

    /** For the help, which has no text of a user's and may have colours. */
    PrintWriter help() {
        return help;
    }

    /** Left to itself, picocli sends colours into a pipe too, wherever Windows has a TERM. */
    CommandLine.Help.ColorScheme helpColours() {
        return CommandLine.Help.defaultColorScheme(
                showsColours ? CommandLine.Help.Ansi.AUTO : CommandLine.Help.Ansi.OFF);
    }

    /** For errors and progress. */
    PrintWriter err() {
        return err;
    }

    /** Reads an INPUT, and tells where it may have meant something else. */
    Lesson load(String input, Options options) {
        return warnedOf(reading(input, () -> CodeInputs.load(input, options, in)));
    }

    /** Reads a file or the like. Standard input shows no progress, since she may be typing it, or playing against its program. */
    <T> T reading(String name, Supplier<T> reader) {
        return name.equals("-") ? reader.get() : timing("reading", reader);
    }

    /** Prints many lines. On a screen or in a pager they are their own sign of progress, but not in a file. */
    void printing(Runnable printer) {
        if (Files.isRegularFile(Path.of("/dev/stdout"))) {
            timing("writing", () -> {
                printer.run();
                return true;
            });
        } else {
            printer.run();
        }
    }

    Lesson warnedOf(Lesson lesson) {
        lesson.warnings().forEach(warning -> err.println("plyscope: warning: " + Printable.of(warning.sentence())));
        return lesson;
    }

    /** Runs a search, and shows its progress if it takes a while. */
    SearchTree record(Position root, SearchPlan plan) {
        Searches.checkRuns(root, plan);
        return withProgress(plan.algorithm().id(), budget -> SearchTree.record(root, plan, budget));
    }

    MonteCarloTree record(Position root, MonteCarloPlan plan) {
        Budget budget = new Budget();
        return showing(
                () -> MonteCarloPlan.ID + ": " + Words.count(budget.progress(), "iteration", "iterations"),
                () -> MonteCarloRuns.record(root, plan, budget));
    }

    /** Does some work, and shows how much of its budget it has spent if it takes a while. */
    <T> T withProgress(String label, Function<Budget, T> work) {
        Budget budget = new Budget();
        return showing(() -> label + ": " + Words.nodes(budget.progress()), () -> work.apply(budget));
    }

    /** Does some work in parts, and counts them if it takes a while. */
    <T> T counting(String label, Function<ExportProgress, T> work) {
        AtomicReference<String> line = new AtomicReference<>(label);
        ExportProgress count =
                (done, total) -> line.set(label + ": " + Words.count(done) + " of " + Words.count(total));
        return showing(line::get, () -> work.apply(count));
    }

    /** Does some work that has nothing to count, and shows its seconds if it takes a while. */
    <T> T timing(String label, Supplier<T> work) {
        long start = System.nanoTime();
        return showing(() -> label + ": " + TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start) + " s", work);
    }

    private <T> T showing(Supplier<String> line, Supplier<T> work) {
        if (!showsProgress) {
            return work.get();
        }
        Progress progress = new Progress(line, err);
        try {
            return work.get();
        } finally {
            progress.erase();
        }
    }

    /** Opens a window, which keeps the program alive after the command has returned. */
    void openWindow(Runnable opener) {
        out.flush();
        if (GraphicsEnvironment.isHeadless()) {
            throw new HeadlessException();
        }
        opener.run();
        hasWindow = true;
    }

    boolean hasWindow() {
        return hasWindow;
    }

    private static OutputStream loud(OutputStream stream) {
        return new FilterOutputStream(stream) {
            @Override
            public void write(byte[] bytes, int offset, int length) {
                try {
                    stream.write(bytes, offset, length);
                } catch (IOException e) {
                    throw new OutputFailed(e);
                }
            }
        };
    }
}
