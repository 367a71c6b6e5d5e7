package org.plyscope.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.Games;
import org.plyscope.export.worksheet.ExamProblems;
import org.plyscope.export.worksheet.PageStyle;
import org.plyscope.export.worksheet.Paper;
import org.plyscope.export.worksheet.Problem;
import org.plyscope.export.worksheet.Worksheet;
import org.plyscope.game.Player;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.io.FileNames;
import org.plyscope.search.Algorithm;
import org.plyscope.search.SearchPlan;
import org.plyscope.teach.exercise.Difficulty;
import org.plyscope.teach.exercise.Exercise;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code worksheet} command. */
@Command(
        name = "worksheet",
        description = {
            "Write exercises and their answers.",
            "The exercises go to FILE.pdf, and the answers to FILE-key.pdf.",
            "A different file of such a name is kept as NAME.old-1.pdf."
        })
final class WorksheetCommand extends PositionCommand {
    @Parameters(arity = "0..*", paramLabel = "INPUT", description = INPUT)
    private List<String> inputs = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "The file to write.")
    private String output = "";

    @Option(names = "--paper", paramLabel = "a4|letter", description = "The size of the pages (default a4).")
    private String paper = "a4";

    @Option(names = "--per-page", paramLabel = "1|2", description = "The exercises on a page (default 1).")
    private int perPage = 1;

    @Option(names = "--heading", paramLabel = "TEXT", description = "A line above every exercise.")
    private String heading = "";

    @Option(
            names = "--exam",
            description =
                    "Make all exercises of equal work and without ties, print no codes, and also write FILE-key.csv.")
    private boolean isExam;

    @Option(
            names = "--count",
            paramLabel = "N",
            description = "Generate N exercises (default: one if there is no INPUT).")
    private @Nullable Integer count;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description =
                    "The same seed gives the same exercises (default 1). An exam draws a secret one, and prints it on the key.")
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

    WorksheetCommand(Terminal terminal) {
        super(terminal, List.of(Flag.search(List.of(Algorithm.values()), " (default alphabeta)."), Flag.TUNING));
    }

    @Override
    public Integer call() {
        Path file = FileNames.path(output);
        String keys = Worksheet.keyOf(file) + (isExam ? " and " + Worksheet.tableOf(file) : "");
        PageStyle style = new PageStyle(Key.oneOf("paper", Paper.values()).read(paper), perPage, heading);
        Worksheet sheet = sheet(options().refusingMonteCarlo("a worksheet"), style);
        terminal.timing("writing", () -> sheet.write(file, filesOf(inputs), terminal::record))
                .forEach(kept -> terminal.out().println(kept + "."));
        terminal.out()
                .println("Wrote " + Words.count(sheet.problems().size(), "exercise", "exercises") + " to " + file
                        + ", and the key to " + keys + ".");
        return 0;
    }

    private Worksheet sheet(Options options, PageStyle style) {
        List<Problem> given = new ArrayList<>();
        inputs.forEach(input -> given.add(Problem.of(terminal.load(input, options))));
        rules().ifPresent(rules -> given.add(Problem.of(load(null, options))));
        if (count == null && !given.isEmpty()) {
            InputException.refuseIf(
                    seed != null || difficulty != null || height != null || deepCutoff || noTies,
                    "--seed, --difficulty, --height, --deep-cutoff and --no-ties are for generated exercises; add --count N");
            return Worksheet.of(given, style, isExam);
        }
        int wanted = count == null ? 1 : count;
        Problem.checkCount(wanted);
        return terminal.counting(
                "exercises",
                progress -> Worksheet.generated(given, exercise(options), wanted, style, isExam, progress));
    }

    private Exercise exercise(Options options) {
        boolean minStarts = options.get(Key.TURN).equals(Optional.of(Key.Turn.MIN));
        Options implied =
                Options.NONE.set(Key.GAME, Games.TREE.id()).set(Key.TURN, minStarts ? Key.Turn.MIN : Key.Turn.MAX);
        for (Key<?> key : List.of(Key.GAME, Key.SIZE, Key.LAYERS, Key.LET, Key.TURN, Key.MAX, Key.QUICK_WINS)) {
            if (inputs.isEmpty() && options.has(key) && !options.get(key).equals(implied.get(key))) {
                throw new InputException("generated exercises are trees in which MAX and MIN take turns, so --"
                        + key.id() + " needs an INPUT");
            }
        }

        SearchPlan plan = options.plan();
        options.checkFollowed(plan, null);
        Exercise exercise = Exercise.of(seed != null ? seed : isExam ? ExamProblems.secretSeed() : 1)
                .withSearch(plan)
                .withTurn(minStarts ? Player.MIN : Player.MAX)
                .withDeepCutoff(deepCutoff)
                .withNoTies(noTies);
        if (difficulty != null) {
            exercise = exercise.withDifficulty(
                    Key.oneOf("difficulty", Difficulty.values()).read(difficulty));
        }
        if (height != null) {
            exercise = exercise.withHeight(height);
        }
        List<Integer> branching = options.get(Key.BRANCHING).orElse(List.of());
        InputException.refuseIf(
                branching.size() > 1,
                "a generated exercise takes one number for --branching, not "
                        + Key.BRANCHING.writer().apply(branching));
        return branching.isEmpty() ? exercise : exercise.withBranching(branching.get(0));
    }
}
