package org.plyscope.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.ListResourceBundle;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.Games;
import org.plyscope.catalog.kind.GameKind;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.input.Options;
import org.plyscope.io.Bundled;
import org.plyscope.io.FileErrors;
import org.plyscope.io.FileNames;
import org.plyscope.io.Fingerprint;
import org.plyscope.search.Algorithm;
import org.plyscope.search.MonteCarloPlan;
import org.plyscope.text.InputException;
import org.plyscope.text.Spelling;
import org.plyscope.text.Words;
import org.plyscope.ui.App;
import org.plyscope.ui.files.RulesRun;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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
        versionProvider = RootCommand.Version.class,
        subcommands = {
            SolveCommand.class,
            TraceCommand.class,
            CompareCommand.class,
            WhatIfCommand.class,
            PlayCommand.class,
            CheckCommand.class,
            GenerateCommand.class,
            ExportCommand.class,
            WorksheetCommand.class,
            MarkCommand.class
        })
final class RootCommand implements Runnable {
    private final Terminal terminal;

    @Parameters(arity = "0..1", paramLabel = "INPUT", description = Subcommand.INPUT)
    private @Nullable String input;

    @Mixin
    private PositionOptions position = new PositionOptions();

    @Mixin
    private SearchOptions search = new SearchOptions();

    @Mixin
    private MonteCarloOptions monteCarlo = new MonteCarloOptions();

    @Mixin
    private ViewOptions view = new ViewOptions();

    @Option(names = "--present", description = "Open in the lecture view.", scope = ScopeType.LOCAL)
    private boolean isLecture;

    private RootCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    Terminal terminal() {
        return terminal;
    }

    @Override
    public void run() {
        Options options = position.options()
                .and(search.options())
                .and(monteCarlo.options())
                .and(view.options());
        position.rules()
                .ifPresentOrElse(
                        rules -> {
                            Fingerprint content = Fingerprint.of(rules.file());
                            Lesson lesson = position.load(input, options, terminal);
                            terminal.openWindow(
                                    () -> App.openRules(lesson, new RulesRun(rules, options, content), isLecture));
                        },
                        () -> Main.openWindow(input, options, isLecture, terminal));
    }

    /** Runs a command line, and lets what goes wrong reach the caller as it was thrown. */
    static int execute(String[] args, Terminal terminal) {
        CommandLine line = new CommandLine(new RootCommand(terminal))
                .setResourceBundle(new Catalogues())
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

    /** Lets the help list the games and the searches that there are. */
    private static final class Catalogues extends ListResourceBundle {
        @Override
        protected Object[][] getContents() {
            List<String> searches = Stream.of(Algorithm.values())
                    .map(search -> search.id() + (Options.NONE.plan().algorithm() == search ? " (default)" : ""))
                    .toList();
            return new Object[][] {
                {"games", Words.either(Games.ALL.stream().map(GameKind::id).toList())},
                {
                    "searches",
                    Words.either(Stream.concat(searches.stream(), Stream.of(MonteCarloPlan.ID))
                            .toList())
                }
            };
        }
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
