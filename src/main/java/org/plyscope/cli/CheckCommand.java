package org.plyscope.cli;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Stack;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.check.Check;
import org.plyscope.check.Verdict;
import org.plyscope.check.infer.Roots;
import org.plyscope.check.python.PythonRun;
import org.plyscope.check.trace.Trace;
import org.plyscope.check.trace.TraceWriter;
import org.plyscope.desktop.App;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.io.FileNames;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Trait;
import org.plyscope.text.InputException;
import org.plyscope.text.Printable;
import org.plyscope.text.Words;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code check} command. */
@Command(
        name = "check",
        description = "Check another program's search, and name its mistakes.",
        customSynopsis = {
            "plyscope check [INPUT] --run PROGRAM.py [OPTIONS]",
            "       plyscope check [INPUT] TRACE [OPTIONS]"
        },
        footer = {
            "",
            "A Python program needs no edit. In any other, print \"enter MOVE [ALPHA BETA]\" on entering a node, and"
                    + " \"score VALUE\" on leaving it. Any game will do, and INPUT is needed only to apply its rules. Any order of"
                    + " moves is right, and so is any search or convention that no option here rules out."
        })
final class CheckCommand extends PositionCommand {
    /** The exit status when the trace has a mistake. */
    private static final int WRONG = 1;

    @Parameters(index = "0", arity = "0..1", paramLabel = "INPUT", description = INPUT)
    private @Nullable String first;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "TRACE",
            description = "The program's output: a file, or - for standard input.")
    private @Nullable String second;

    @Option(
            names = "--run",
            paramLabel = "PROGRAM.py",
            description = "Run a Python program, and check every search that it makes.")
    private @Nullable String program;

    @Option(
            names = "--function",
            paramLabel = "NAME",
            split = ",",
            description = "The search's functions, if --run does not find them.")
    private List<String> functions = new ArrayList<>();

    @Option(
            names = "--arg",
            paramLabel = "VALUE",
            description = "An argument for the program under --run. Repeat it for each.",
            preprocessor = AnyValue.class)
    private List<String> arguments = new ArrayList<>();

    @Option(
            names = "--python",
            paramLabel = "COMMAND",
            description =
                    "The Python for --run. By default, that of the active virtual environment, or else the PATH's.")
    private @Nullable String python;

    @Option(
            names = "--other-game",
            description = "Apply no rules, though the boards look like tic-tac-toe or Connect Four.")
    private boolean isOtherGame;

    @Option(names = "--verbose", description = "Also say how the trace was read.")
    private boolean verbose;

    @Option(names = "--json", description = "Print the verdict as JSON.")
    private boolean json;

    @Option(names = "--show", description = "Replay the search beside the right one, stopped where they part.")
    private boolean show;

    CheckCommand(Terminal terminal) {
        super(terminal, List.of(searchFlags()));
    }

    /** The flags are those of the other commands, but here the help must offer only what a trace can show. */
    private static List<Flag> searchFlags() {
        List<String> searches =
                Algorithm.with(Trait.BY_HAND).stream().map(Algorithm::id).toList();
        List<Flag> flags = new ArrayList<>(Flag.TUNING);
        flags.removeIf(flag -> flag.key().equals(Key.ORDER));
        flags.add(new Flag(Key.ALGORITHM, "NAME", "Only this search counts: " + Words.either(searches) + "."));
        flags.add(new Flag(
                Key.ORDER,
                "ORDER",
                "With given or reverse, the moves must be tried in that order. Without it, any order is right."));
        return flags;
    }

    @Override
    public Integer call() {
        Options options = options().refusingMonteCarlo("check");
        checkUsage(options);
        String input = program != null || second != null ? first : null;
        // Standard input cannot be read a second time, so there a flat list needs its --branching.
        Lesson lesson = input == null && rules().isEmpty()
                ? null
                : "-".equals(input) ? load(input, options) : Roots.withOpenShape(each -> load(input, each), options);
        Options fixed = Check.fixedBy(options, input, lesson);
        if (program != null) {
            return run(new PythonRun.Program(FileNames.path(program), arguments, functions, python), lesson, fixed);
        }
        String name = Objects.requireNonNull(second == null ? first : second);
        InputException.refuseIf(
                second == null && !name.equals("-") && !Files.exists(FileNames.path(name)),
                "no such file: " + name + "; check takes [INPUT] TRACE, or [INPUT] --run PROGRAM.py");
        Trace trace = terminal.reading(
                name, () -> name.equals("-") ? Trace.read(terminal.in()) : Trace.open(FileNames.path(name)));
        Check check = check(lesson, fixed, trace);
        return report(check, check.verdict());
    }

    private Check check(@Nullable Lesson lesson, Options fixed, Trace trace) {
        return terminal.timing(
                "checking", () -> isOtherGame ? Check.ofAnotherGame(fixed, trace) : new Check(lesson, fixed, trace));
    }

    /** Refuses what can be refused before she has played a whole game. */
    private void checkUsage(Options options) {
        options.get(Key.ALGORITHM).ifPresent(algorithm -> TraceWriter.checkCovered(algorithm, "check"));
        options.checkFollowed(options.plan(), null);

        InputException.refuseIf(
                isOtherGame
                        && (options.has(Key.GAME) || rules().isPresent() || (program == null ? second : first) != null),
                "--other-game applies no rules, so it takes no INPUT, --game or --rules");
        if (program == null) {
            InputException.refuseIf(first == null, "check needs a TRACE, or --run PROGRAM.py");
            InputException.refuseIf(
                    !functions.isEmpty() || !arguments.isEmpty() || python != null,
                    "each of --function, --arg and --python goes with --run PROGRAM.py");
            InputException.refuseIf(
                    "-".equals(first) && "-".equals(second),
                    "only one of INPUT and TRACE can come from standard input");
            String trace = String.valueOf(second == null ? first : second);
            InputException.refuseIf(
                    trace.endsWith(".py"), trace + " is a program, not its output; to run it, say --run " + trace);
        } else {
            InputException.refuseIf(second != null, "with --run there is no TRACE; leave out " + second);
            InputException.refuseIf(
                    "-".equals(first), "with --run, standard input is the program's; give INPUT another way");
        }
    }

    private int run(PythonRun.Program hers, @Nullable Lesson lesson, Options fixed) {
        InterruptGuard guard = new InterruptGuard();
        int status = Main.REFUSED;
        try {
            PythonRun run = PythonRun.of(hers, json, guard::watch);
            Check check;
            try {
                check = check(lesson, fixed, run.trace());
            } catch (InputException e) {
                throw new InputException(
                        e.getMessage() + ". " + String.join(" ", run.traced()) + " " + String.join(" ", run.notes()));
            }
            if (!json) {
                // Her program may have ended in the middle of a line.
                terminal.out().println();
            }
            status = report(check, check.verdict().withNotes(run.notes(), run.traced()));
            return status;
        } finally {
            guard.finish(status);
        }
    }

    private int report(Check check, Verdict verdict) {
        if (json) {
            terminal.out().println(VerdictReport.json(verdict).object);
        } else {
            VerdictReport.lines(verdict, verbose).stream().map(Printable::of).forEach(terminal.out()::println);
        }
        terminal.out().flush();
        if (show) {
            LessonReplay replay = terminal.withProgress("replay", check::show);
            terminal.openWindow(() -> App.openTrace(replay));
        }
        return verdict.isCorrect() ? 0 : WRONG;
    }

    /** Her program's argument may look like one of Plyscope's own options. */
    static final class AnyValue implements CommandLine.IParameterPreprocessor {
        @Override
        public boolean preprocess(
                Stack<String> words,
                CommandLine.Model.CommandSpec command,
                CommandLine.Model.ArgSpec option,
                Map<String, Object> about) {
            if (!words.isEmpty()) {
                ((CheckCommand) command.userObject()).arguments.add(words.pop());
                return true;
            }
            return false;
        }
    }
}
