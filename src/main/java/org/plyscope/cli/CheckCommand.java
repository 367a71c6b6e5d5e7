package org.plyscope.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.input.trace.Trace;
import org.plyscope.input.trace.TraceWriter;
import org.plyscope.io.FileNames;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Trait;
import org.plyscope.teach.check.Check;
import org.plyscope.teach.check.SideBySide;
import org.plyscope.teach.check.Verdict;
import org.plyscope.teach.check.python.PythonRun;
import org.plyscope.teach.mistake.Mistake;
import org.plyscope.text.InputException;
import org.plyscope.text.Printable;
import org.plyscope.text.Words;
import org.plyscope.ui.App;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code check} command. */
@Command(
        name = "check",
        description = "Check another program's search, and name its first mistake.",
        customSynopsis = {
            "plyscope check [INPUT] --run PROGRAM.py [OPTIONS]",
            "       plyscope check [INPUT] TRACE [OPTIONS]"
        },
        modelTransformer = CheckCommand.OwnHelp.class,
        footer = {
            "",
            "A Python program needs no edit. In any other, print \"enter MOVE [ALPHA BETA]\" on entering a node, and"
                    + " \"score VALUE\" on leaving it. With the board in place of MOVE, no INPUT is needed. Any order of"
                    + " moves is right, and so is any search or convention that no option here rules out."
        })
final class CheckCommand extends Subcommand {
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

    @Option(names = "--json", description = "Print the verdict as JSON.")
    private boolean json;

    @Option(names = "--show", description = "Replay the search beside the right one, stopped where they part.")
    private boolean show;

    @Mixin
    private PositionOptions position = new PositionOptions();

    @Mixin
    private SearchOptions search = new SearchOptions();

    @Override
    public Integer call() {
        Options options = position.options().and(search.options());
        checkUsage(options);
        String input = program != null || second != null ? first : null;
        Lesson lesson = input == null && !position.hasRules() ? null : position.load(input, options, terminal());
        Options fixed = Check.fixedBy(options, input, lesson);
        if (program != null) {
            return run(FileNames.path(program), lesson, fixed);
        }
        String name = Objects.requireNonNull(second == null ? first : second);
        InputException.refuseIf(
                second == null && !name.equals("-") && !Files.exists(FileNames.path(name)),
                "no such file: " + name + "; check takes [INPUT] TRACE, or [INPUT] --run PROGRAM.py");
        Trace trace = name.equals("-") ? Trace.read(terminal().in()) : Trace.open(FileNames.path(name));
        return report(new Check(lesson, fixed, trace), lesson, List.of());
    }

    /** Refuses what can be refused before she has played a whole game. */
    private void checkUsage(Options options) {
        options.get(Key.ALGORITHM).ifPresent(algorithm -> TraceWriter.checkCovered(algorithm, "check"));
        options.checkFollowed(options.plan(), null);

        if (program == null) {
            InputException.refuseIf(first == null, "check needs a TRACE, or --run PROGRAM.py");
            InputException.refuseIf(!functions.isEmpty(), "--function goes with --run PROGRAM.py");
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

    private int run(Path file, @Nullable Lesson lesson, Options fixed) {
        InterruptGuard lastWords = new InterruptGuard();
        int status = Main.REFUSED;
        try {
            PythonRun run = PythonRun.of(file, functions, json, lastWords::watch);
            Check check;
            try {
                check = new Check(lesson, fixed, run.trace());
            } catch (InputException e) {
                throw new InputException(e.getMessage() + ". " + String.join(" ", run.notes()));
            }
            if (!json) {
                // Her program may have ended in the middle of a line.
                terminal().out().println();
            }
            status = report(check, lesson, run.notes());
            return status;
        } finally {
            lastWords.finish(status);
        }
    }

    private int report(Check check, @Nullable Lesson lesson, List<String> notes) {
        Verdict verdict = check.verdict().withNotes(notes);
        if (json) {
            terminal().out().println(json(verdict));
        } else {
            lines(verdict).map(Printable::of).forEach(terminal().out()::println);
        }
        terminal().out().flush();
        if (show) {
            SideBySide replay = terminal().withProgress("replay", check::replay);
            Lesson shown = replay.lessonLike(lesson);
            terminal()
                    .openWindow(() ->
                            App.openTrace(shown, replay.traced(), replay.right(), replay.step(), verdict.summary()));
        }
        return verdict.isCorrect() ? 0 : WRONG;
    }

    private static Stream<String> lines(Verdict verdict) {
        List<String> lines = new ArrayList<>(List.of(verdict.message()));
        for (Mistake mistake : verdict.mistakes()) {
            lines.add((lines.size() == 1 ? "Mistake: " : "Or else: ") + mistake.id() + ". " + mistake.explanation());
        }
        lines.addAll(verdict.inferences());
        lines.addAll(verdict.notes());
        return lines.stream();
    }

    private static JsonObject json(Verdict verdict) {
        JsonObject object = new JsonObject();
        object.addProperty("correct", verdict.isCorrect());
        object.addProperty("line", verdict.isCorrect() ? null : verdict.line().getAsInt());
        object.add("mistakes", array(verdict.mistakes().stream().map(Mistake::id)));
        object.addProperty("message", verdict.message());
        object.add("algorithms", array(verdict.searches().stream().map(Algorithm::id)));
        object.add("notes", array(verdict.notes().stream()));
        object.add("reading", array(verdict.inferences().stream()));
        object.addProperty("searches", verdict.checked());
        return object;
    }

    private static JsonArray array(Stream<String> texts) {
        JsonArray array = new JsonArray();
        texts.forEach(array::add);
        return array;
    }

    /** The options are those of the other commands, but here the help must offer only what a trace can show. */
    static final class OwnHelp implements CommandLine.IModelTransformer {
        @Override
        public CommandLine.Model.CommandSpec transform(CommandLine.Model.CommandSpec command) {
            List<String> searches =
                    Algorithm.with(Trait.BY_HAND).stream().map(Algorithm::id).toList();
            describe(command, "--algorithm", "Only this search counts: " + Words.either(searches) + ".");
            describe(
                    command,
                    "--order",
                    "With given or reverse, the program must try its moves in that order. Without it, any order is right.");
            return command;
        }

        private static void describe(CommandLine.Model.CommandSpec command, String name, String description) {
            CommandLine.Model.OptionSpec option = command.findOption(name);
            command.remove(option);
            command.addOption(option.toBuilder().description(description).build());
        }
    }
}
