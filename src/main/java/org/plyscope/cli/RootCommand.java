package org.plyscope.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.desktop.App;
import org.plyscope.desktop.files.RulesRun;
import org.plyscope.input.Options;
import org.plyscope.io.FileErrors;
import org.plyscope.io.FileNames;
import org.plyscope.io.Fingerprint;
import org.plyscope.platform.Bundled;
import org.plyscope.rules.Rules;
import org.plyscope.text.InputException;
import org.plyscope.text.Spelling;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** {@code plyscope} itself, which opens the window and holds the other commands. */
@Command(
        name = "plyscope",
        description = "Step through minimax, negamax and alpha-beta. Without a command, opens the window.",
        abbreviateSynopsis = true,
        sortOptions = false,
        usageHelpWidth = 100,
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = RootCommand.Version.class)
final class RootCommand extends PositionCommand {

    @Parameters(arity = "0..1", paramLabel = "INPUT", description = INPUT)
    private @Nullable String input;

    @Option(names = "--present", description = "Open in the lecture view.", scope = ScopeType.LOCAL)
    private boolean isLecture;

    private RootCommand(Terminal terminal) {
        super(terminal, List.of(Flag.SEARCH, Flag.TUNING, Flag.MONTE_CARLO, Flag.VIEW));
    }

    @Override
    public Integer call() {
        Options options = options();
        Rules rules = rules().orElse(null);
        if (rules == null) {
            Main.openWindow(input, options, isLecture, terminal);
        } else {
            RulesRun run = new RulesRun(rules, options, Fingerprint.of(rules.file()));
            Lesson lesson = load(input, options);
            terminal.openWindow(() -> App.openRules(lesson, run, isLecture));
        }
        return 0;
    }

    /** Runs a command line, and lets what goes wrong reach the caller as it was thrown. */
    static int execute(String[] args, Terminal terminal) {
        CommandLine line = new CommandLine(new RootCommand(terminal))
                .addSubcommand(new SolveCommand(terminal))
                .addSubcommand(new TraceCommand(terminal))
                .addSubcommand(new CompareCommand(terminal))
                .addSubcommand(new WhatIfCommand(terminal))
                .addSubcommand(new PlayCommand(terminal))
                .addSubcommand(new CheckCommand(terminal))
                .addSubcommand(new GenerateCommand(terminal))
                .addSubcommand(new ExportCommand(terminal))
                .addSubcommand(new WorksheetCommand(terminal))
                .addSubcommand(new MarkCommand(terminal))
                .registerConverter(Path.class, FileNames::path)
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setColorScheme(terminal.helpColours())
                .setOut(terminal.help())
                .setErr(terminal.err());
        try {
            ParseResult parsed = line.parseArgs(prepared(args));
            if (parsed.hasSubcommand() && !parsed.matchedArgs().isEmpty() && !parsed.isUsageHelpRequested()) {
                throw new InputException("the command comes first: plyscope "
                        + parsed.subcommand().commandSpec().name() + " INPUT [OPTIONS]");
            }
            return new CommandLine.RunLast().execute(parsed);
        } catch (ParameterException e) {
            throw e.getCause() instanceof InputException refused ? refused : new InputException(usageError(e, args[0]));
        } catch (CommandLine.ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            if (e.getCause() instanceof IOException failure) {
                throw new InputException(FileErrors.reason(failure));
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /** A space in front keeps a position such as {@code --x/-o-/x--}, {@code -3 5} or {@code -3/easy} from passing for an option. */
    private static String[] prepared(String[] args) {
        String[] prepared = args.clone();
        for (int i = 0; i < args.length; i++) {
            if (args[i].matches("(?is)-[-xo._/|,\\s]{7,}|-([\\d.∞]|inf).*[\\s,;].*|-\\d+/[a-z].*")) {
                prepared[i] = " " + args[i];
            }
        }
        if (args[0].equals("help")) {
            return args.length > 1 ? new String[] {args[1], "--help"} : new String[] {"--help"};
        }
        return prepared;
    }

    private static String usageError(ParameterException failure, String first) {
        CommandLine.Model.CommandSpec command = failure.getCommandLine().getCommandSpec();
        String help = "; see " + command.qualifiedName() + " --help";
        if (!(failure instanceof UnmatchedArgumentException unmatched)
                || unmatched.getUnmatched().isEmpty()) {
            return failure.getMessage() + help;
        }
        String extra = unmatched.getUnmatched().get(0);
        if (command.parent() == null
                && !first.startsWith("-")
                && Spelling.meant(first, Main.COMMANDS).isPresent()) {
            return first + " is no command; did you mean "
                    + Spelling.meant(first, Main.COMMANDS).orElseThrow() + "?";
        }
        if (unmatched.isUnknownOption()) {
            return command.name() + " has no option " + extra
                    + Spelling.meant(extra, List.copyOf(command.optionsMap().keySet()))
                            .map(name -> "; did you mean " + name + "?")
                            .orElse(help);
        }
        return "one argument too many: " + extra + ". A position with spaces needs quotes around it" + help;
    }

    /** Gives the version that the build wrote into the jar. */
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "plyscope "
                        + Bundled.text(Main.class, "/org/plyscope/version.txt").strip()
            };
        }
    }
}
