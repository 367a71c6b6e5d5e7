package org.plyscope.ui.figures;

import java.awt.Toolkit;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.swing.JCheckBox;
import javax.swing.JSpinner;
import org.plyscope.coach.exercise.Difficulty;
import org.plyscope.coach.exercise.Exercise;
import org.plyscope.explain.guide.Guide;
import org.plyscope.export.figure.Export;
import org.plyscope.export.format.Format;
import org.plyscope.export.worksheet.Paper;
import org.plyscope.export.worksheet.Problem;
import org.plyscope.export.worksheet.Worksheet;
import org.plyscope.game.Scores;
import org.plyscope.games.Games;
import org.plyscope.lesson.Lesson;
import org.plyscope.search.Algorithm;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;
import org.plyscope.text.Words;
import org.plyscope.ui.kit.Choice;
import org.plyscope.ui.kit.Command;
import org.plyscope.ui.kit.FileDialogs;
import org.plyscope.ui.kit.FormDialog;
import org.plyscope.ui.kit.Shell;
import org.plyscope.ui.model.Playhead;

/** The File menu's commands for pictures, slides and worksheets. They work on the search that Watch shows. */
public final class FigureCommands {
    private static final int MOST_PLIES_OFFERED = 9;
    private static final int USUAL_SLIDES = 100;

    private final Shell shell;
    private final Exports exports;

    public FigureCommands(Shell shell) {
        this.shell = shell;
        this.exports = new Exports(shell.bench(), shell.writes());
    }

    public List<Command> commands() {
        return List.of(
                new Command("Export picture…", this::askForPicture).keys("menu shift E"),
                new Command("Copy picture", this::copy).keys("menu shift C"),
                new Command("Export slides…", this::askForSlides),
                new Command("Worksheet…", this::askForWorksheet));
    }

    private void copy() {
        exports.copy(picture -> Toolkit.getDefaultToolkit().getSystemClipboard().setContents(picture, null));
    }

    private void askForPicture() {
        Playhead playhead = pause();
        FormDialog form = new FormDialog(shell.frame())
                .about(shell.bench().document().name() + ", step " + Words.count(step(playhead)));
        Choice<Format> format = form.choice("Format", List.of(Format.values()), Format.PDF, FigureCommands::describe);
        int deepest = Math.min(MOST_PLIES_OFFERED, playhead.main().drawn().levels() - 1);
        List<Integer> depths = IntStream.concat(IntStream.of(SearchPlan.NO_DEPTH), IntStream.rangeClosed(1, deepest))
                .boxed()
                .toList();
        Choice<Integer> plies = form.choice(
                "Tree",
                depths,
                SearchPlan.NO_DEPTH,
                depth -> depth == SearchPlan.NO_DEPTH
                        ? "As on screen"
                        : "Every node, " + Words.count(depth, "ply", "plies") + " deep");
        Choice<Double> scale = form.choice(
                "Scale", List.of(1.0, 2.0, 3.0, 4.0, 6.0), Export.USUAL_SCALE, times -> Scores.plain(times) + " ×");
        JCheckBox blank = form.tick("Blank, as an exercise");
        format.enableWhen(chosen -> chosen == Format.PNG, scale);
        askForFile(form, "Export picture", () -> "tree" + format.chosen().ending())
                .ifPresent(file -> exports.picture(file, blank.isSelected(), plies.chosen(), scale.chosen()));
    }

    private void askForSlides() {
        Playhead playhead = pause();
        int steps = playhead.replay().main().steps();
        int first = steps <= USUAL_SLIDES || step(playhead) == steps ? 0 : step(playhead);
        FormDialog form = new FormDialog(shell.frame())
                .about("One step a page, with its sentence. The last step is " + Words.count(steps) + ".");
        JSpinner from = form.number("From step", first, 0, steps);
        JSpinner to = form.number("To step", Math.min(steps, first + USUAL_SLIDES), 0, steps);
        askForFile(form, "Export slides", () -> "slides.pdf")
                .ifPresent(file -> exports.slides(file, FormDialog.value(from), FormDialog.value(to)));
    }

    private void askForWorksheet() {
        Lesson shown = pause().replay().lesson();
        // With "What if?" open, the exercise is about the unknown, and not about the value that is being tried.
        Lesson lesson = shell.bench()
                .trial()
                .map(trial -> shown.withPosition(trial.whatIf().open(), ""))
                .orElse(shown);
        // A generated tree has no horizon, and must have cutoffs.
        Algorithm algorithm = lesson.search().algorithm();
        SearchPlan search = algorithm.usesWindow() && !algorithm.has(Trait.CHANCE)
                ? SearchPlan.of(algorithm).withConventions(lesson.search().conventions())
                : SearchPlan.of(
                        algorithm.fromMoversSide()
                                ? Guide.counterpart(algorithm, lesson.position())
                                        .orElseThrow()
                                : Algorithm.ALPHABETA);
        FormDialog form = new FormDialog(shell.frame()).about("One exercise a page. The answers go to a second file.");
        Choice<Boolean> generates = form.choice(
                "Exercises",
                List.of(false, true),
                !Games.of(lesson.position()).isWrittenOut(),
                generated -> generated ? "New trees, for " + search.algorithm().title() : "The open position");
        JSpinner count = form.number("How many", 4, 1, Problem.MOST_GENERATED);
        Choice<Difficulty> difficulty =
                form.choice("Difficulty", List.of(Difficulty.values()), Difficulty.MEDIUM, Difficulty::id);
        JSpinner seed = form.number("Seed", new Random().nextInt(10_000), 0, Integer.MAX_VALUE);
        JCheckBox deep = form.tick("Each with a deep cutoff");
        JCheckBox noTies = form.tick("No two leaves equal");
        Choice<Paper> paper =
                form.choice("Paper", List.of(Paper.values()), Paper.A4, size -> size == Paper.A4 ? "A4" : "Letter");
        generates.enableWhen(generated -> generated, count, difficulty, seed, deep, noTies);
        askForFile(form, "Worksheet", () -> "worksheet.pdf")
                .filter(file -> !Format.PDF.fits(file) || FileDialogs.mayReplace(shell, Worksheet.keyOf(file)))
                .ifPresent(file -> {
                    Exercise first = Exercise.of(FormDialog.value(seed))
                            .withSearch(search)
                            .withDifficulty(difficulty.chosen())
                            .withDeepCutoff(deep.isSelected())
                            .withNoTies(noTies.isSelected());
                    int wanted = FormDialog.value(count);
                    exports.worksheet(
                            file,
                            paper.chosen(),
                            generates.chosen()
                                    ? () -> Problem.generated(first, wanted)
                                    : () -> List.of(Problem.of(lesson)));
                });
    }

    private Optional<Path> askForFile(FormDialog form, String title, Supplier<String> suggestion) {
        return form.ask(title, "Choose a file…", () -> {})
                ? shell.askForFile(title, suggestion.get())
                : Optional.empty();
    }

    /** Else the search would play on behind the dialog. */
    private Playhead pause() {
        shell.bench().playhead().setPlaying(false);
        return shell.bench().playhead();
    }

    private static int step(Playhead playhead) {
        return playhead.main().view().step().number();
    }

    private static String describe(Format format) {
        return switch (format) {
            case SVG, PNG, PDF -> format.name();
            case TEX -> "TikZ, for LaTeX";
            case DOT -> "DOT, for Graphviz";
            case GRAPHML -> "GraphML";
        };
    }
}
