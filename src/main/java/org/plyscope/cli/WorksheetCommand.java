package org.plyscope.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyscope.coach.Difficulty;
import org.plyscope.coach.Exercise;
import org.plyscope.explain.Words;
import org.plyscope.export.Paper;
import org.plyscope.export.Problem;
import org.plyscope.export.Worksheet;
import org.plyscope.notation.InputException;
import org.plyscope.notation.Key;
import org.plyscope.notation.Options;
import org.plyscope.search.SearchPlan;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code worksheet} command. */
@Command(
        name = "worksheet",
        description = {
            "Write exercises and their answers.",
            "The exercises go to FILE.pdf, and the answers to FILE-key.pdf."
        })
final class WorksheetCommand extends Subcommand {
    @Parameters(arity = "0..*", paramLabel = "INPUT", description = INPUT)
    private List<String> inputs = new ArrayList<>();

    @Mixin
    private OutputFile output = new OutputFile();

    @Option(names = "--paper", paramLabel = "a4|letter", description = "The size of the pages (default a4).")
    private String paper = "a4";

    @Option(
            names = "--count",
            paramLabel = "N",
            description = "Generate N exercises (default: one if there is no INPUT).")
    private @Nullable Integer count;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same exercises (default 1).")
    private @Nullable Long seed;

    @Option(
            names = "--difficulty",
            paramLabel = "easy|medium|hard",
            description = "The size of generated trees (default medium).")
    private @Nullable String difficulty;

    @Option(
            names = "--height",
            paramLabel = "H",
            description = "The plies of generated trees. --branching fixes their children per node.")
    private @Nullable Integer height;

    @Option(names = "--deep-cutoff", description = "Give each generated exercise a deep cutoff.")
    private boolean deepCutoff;

    @Option(names = "--no-ties", description = "Make all leaves of a generated exercise differ.")
    private boolean noTies;

    @Mixin
    private PositionOptions position = new PositionOptions();

    @Mixin
    private SearchOptions search = new SearchOptions();

    @Override
    public Integer call() {
        Path file = output.path();
        Path key = Worksheet.keyOf(file);
        Paper size = choice("paper", paper, Paper.values());
        Options options = position.options().and(search.options());
        List<Problem> problems = new ArrayList<>();
        inputs.forEach(input -> problems.add(Problem.of(terminal().load(input, options))));
        if (count != null || inputs.isEmpty()) {
            problems.addAll(Problem.generated(exercise(options), count == null ? 1 : count));
        } else if (seed != null || difficulty != null || height != null || deepCutoff || noTies) {
            throw new InputException(
                    "--seed, --difficulty, --height, --deep-cutoff and --no-ties are for generated exercises; add --count N");
        }
        Worksheet.write(problems, size, file, OutputFile.filesOf(inputs), terminal()::record);
        terminal()
                .out()
                .println("Wrote " + Words.count(problems.size(), "exercise", "exercises") + " to " + file
                        + ", and the key to " + key + ".");
        return 0;
    }

    private Exercise exercise(Options options) {
        for (Key key : List.of(Key.GAME, Key.SIZE, Key.TURN, Key.MAX, Key.QUICK_WINS)) {
            if (inputs.isEmpty()
                    && options.get(key)
                            .filter(value -> !value.equals("tree") && !value.equals("max"))
                            .isPresent()) {
                throw new InputException(
                        "generated exercises are trees with MAX at the root, so --" + key.id() + " needs an INPUT");
            }
        }
        // Any tree will do to have the search's options checked and put together.
        SearchPlan plan = terminal().load("[0]", search.options()).search();
        Exercise exercise = Exercise.of(seed == null ? 1 : seed)
                .withSearch(plan)
                .withDeepCutoff(deepCutoff)
                .withNoTies(noTies);
        if (difficulty != null) {
            exercise = exercise.withDifficulty(choice("difficulty", difficulty, Difficulty.values()));
        }
        if (height != null) {
            exercise = exercise.withHeight(height);
        }
        String branching = options.get(Key.BRANCHING).orElse("");
        if (branching.contains(",")) {
            throw new InputException("a generated exercise takes one number for --branching, not " + branching);
        }
        return branching.isEmpty() ? exercise : exercise.withBranching(Integer.parseInt(branching));
    }

    private static <T extends Enum<T>> T choice(String option, String typed, T[] choices) {
        return Stream.of(choices)
                .filter(choice -> choice.name().equalsIgnoreCase(typed.strip()))
                .findFirst()
                .orElseThrow(() -> new InputException(option + " cannot be " + typed + "; it takes one of "
                        + Stream.of(choices)
                                .map(choice -> choice.name().toLowerCase(Locale.ROOT))
                                .collect(Collectors.joining(", "))));
    }
}
