package org.plyscope.cli;

import java.awt.AWTError;
import java.awt.HeadlessException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.model.Document;
import org.plyscope.app.model.SaveFile;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.desktop.App;
import org.plyscope.input.Options;
import org.plyscope.io.ErrorLog;
import org.plyscope.io.FileErrors;
import org.plyscope.io.Fingerprint;
import org.plyscope.io.Inputs;
import org.plyscope.jvm.DeepStack;
import org.plyscope.search.LimitException;
import org.plyscope.text.InputException;
import org.plyscope.text.Printable;

/** Starts the program, and turns every failure into one line and an exit status. */
public final class Main {
    /** The exit status for bad input or usage, or a limit passed. */
    static final int REFUSED = 2;

    static final List<String> COMMANDS =
            List.of("solve", "trace", "compare", "whatif", "play", "check", "generate", "export", "worksheet", "mark");

    private Main() {}

    public static void main(String[] args) {
        OperatingSystem.prepareGraphics(args);
        Terminal terminal = Terminal.ofThisProcess();
        int status = run(OperatingSystem.typedArguments(args), terminal);
        if (!terminal.hasWindow()) {
            System.exit(status);
        }
    }

    /** Runs a command line, and returns its exit status. */
    static int run(String[] args, Terminal terminal) {
        try {
            try {
                return dispatch(args, terminal);
            } finally {
                terminal.out().flush();
            }
        } catch (Terminal.OutputFailed e) {
            String reason = FileErrors.reason(Objects.requireNonNull(e.getCause()));
            // A reader such as head has seen enough.
            return reason.toLowerCase(Locale.ROOT).contains("pipe")
                    ? 0
                    : refuse(terminal, "cannot write the output: " + reason);
        } catch (InputException e) {
            return refuse(terminal, e.withSpot());
        } catch (LimitException e) {
            return refuse(terminal, e.getMessage());
        } catch (HeadlessException | AWTError e) {
            return refuse(
                    terminal,
                    "there is no display to open the window on. These commands need none: "
                            + String.join(", ", COMMANDS));
        } catch (OutOfMemoryError e) {
            return refuse(terminal, LimitException.heap("This").getMessage());
        } catch (StackOverflowError e) {
            return refuse(terminal, "this goes deeper than Java's stack allows. Set a horizon (--depth).");
        } catch (RuntimeException | Error e) {
            return refuse(terminal, "unforeseen error: " + ErrorLog.record(e));
        }
    }

    private static int dispatch(String[] args, Terminal terminal) {
        // The usual start goes round picocli, whose loading would delay the window.
        if (args.length == 0
                || (args.length == 1
                        && !args[0].startsWith("-")
                        && !args[0].equals("help")
                        && !COMMANDS.contains(args[0]))) {
            if (args.length == 0) {
                // Sample 1 cannot be refused, so the window may get ready while it is read.
                App.prepare();
            }
            openWindow(args.length == 0 ? null : args[0], Options.NONE, false, terminal);
            return 0;
        }
        return DeepStack.call(() -> RootCommand.execute(args, terminal));
    }

    static void openWindow(@Nullable String input, Options options, boolean isLecture, Terminal terminal) {
        Path file = input == null
                ? null
                : Inputs.file(input).filter(Files::isRegularFile).orElse(null);
        // Taken first, so that a change during the reading counts as one after it.
        SaveFile saveFile = SaveFile.ofRead(file == null ? null : Fingerprint.of(file));
        Lesson lesson = terminal.load(input == null ? Examples.FIRST : input, options);
        Document document = Document.of(lesson, saveFile);
        terminal.openWindow(() -> App.open(document, isLecture, input == null));
    }

    private static int refuse(Terminal terminal, @Nullable String message) {
        terminal.err()
                .println("plyscope: " + Printable.of(String.valueOf(message).replaceAll("\\s*\\R\\s*", " ")));
        return REFUSED;
    }
}
