package org.plyscope.desktop.figures;

import java.awt.Toolkit;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.swing.JCheckBox;
import javax.swing.JSpinner;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.Playhead;
import org.plyscope.desktop.kit.Choice;
import org.plyscope.desktop.kit.DesktopShell;
import org.plyscope.desktop.kit.FormDialog;
import org.plyscope.export.figure.Export;
import org.plyscope.export.format.Format;
import org.plyscope.game.Scores;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.Words;

/** The File menu's commands for pictures, slides, web pages and worksheets. They work on the search that Watch shows. */
public final class FigureCommands {
    private static final int MOST_PLIES_OFFERED = 9;
    private static final int USUAL_SLIDES = 100;

    private interface StepsExport {
        void write(Path file, int from, int to);
    }

    private final DesktopShell shell;
    private final Exports exports;

    public FigureCommands(DesktopShell shell) {
        this.shell = shell;
        this.exports = new Exports(shell.bench(), shell.writes());
    }

    public List<Command> commands() {
        return List.of(
                new Command("Export picture…", this::askForPicture).keys("menu shift E"),
                new Command("Copy picture", this::copy).keys("menu shift C"),
                new Command("Export slides…", this::askForSlides),
                new Command("Export web page…", this::askForPage),
                new Command("Worksheet…", () -> {
                    pause();
                    new WorksheetForm(shell, exports).ask(shell.bench().lessonShown());
                }));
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
        askForSteps(
                "Export slides", "One step a page, with its sentence.", "slides.pdf", USUAL_SLIDES, exports::slides);
    }

    private void askForPage() {
        askForSteps(
                "Export web page",
                "Plyscope in one file, for any browser, opening on this search.",
                "replay.html",
                Integer.MAX_VALUE / 2,
                exports::page);
    }

    /** A long search is offered from the step on screen, and only for so many steps. */
    private void askForSteps(String title, String about, String suggestion, int usualSteps, StepsExport export) {
        Playhead playhead = pause();
        int steps = playhead.replay().steps();
        int first = steps <= usualSteps || step(playhead) == steps ? 0 : step(playhead);
        FormDialog form = new FormDialog(shell.frame()).about(about + " The last step is " + Words.count(steps) + ".");
        JSpinner from = form.number("From step", first, 0, steps);
        JSpinner to = form.number("To step", Math.min(steps, first + usualSteps), 0, steps);
        askForFile(form, title, () -> suggestion)
                .ifPresent(file -> export.write(file, FormDialog.value(from), FormDialog.value(to)));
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
        return playhead.main().step();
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
