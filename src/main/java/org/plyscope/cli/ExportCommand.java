package org.plyscope.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.export.figure.Export;
import org.plyscope.export.figure.Figure;
import org.plyscope.export.figure.Framing;
import org.plyscope.export.figure.Slides;
import org.plyscope.export.figure.StepRange;
import org.plyscope.export.format.Format;
import org.plyscope.export.web.WebPage;
import org.plyscope.game.Scores;
import org.plyscope.input.Key;
import org.plyscope.io.FileNames;
import org.plyscope.search.Budget;
import org.plyscope.text.InputException;
import org.plyscope.view.replay.Replay;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code export} command. */
@Command(
        name = "export",
        description = {
            "Write a picture, a graph or a web page of a search.",
            "FILE's ending chooses: svg, png, pdf, tex, dot or graphml show one step, by default the last; html is the live page."
        })
final class ExportCommand extends PositionCommand {
    private static final Pattern RANGE = Pattern.compile("(\\d{1,9})[-–](\\d{1,9})?");

    @Parameters(index = "0", arity = "0..1", paramLabel = "INPUT", description = INPUT)
    private @Nullable String input;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "The file to write.")
    private String output = "";

    @Option(
            names = "--blank",
            description = "Write the exercise: the tree and its leaves, and no answers. As HTML, a homework page.")
    private boolean blank;

    @Option(names = "--bare", description = "Write the tree alone: no title, bands or sentence.")
    private boolean bare;

    @Option(
            names = "--plies",
            paramLabel = "N",
            description = "Draw every node down to N plies, however large the tree is.")
    private @Nullable Integer plies;

    @Option(names = "--scale", paramLabel = "X", description = "A PNG's pixels for each of the picture's (default 2).")
    private @Nullable Double scale;

    @Option(
            names = "--slides",
            paramLabel = "FROM-TO|all",
            description = "Write these steps: as a PDF, one a page, or as HTML.")
    private @Nullable String slides;

    ExportCommand(Terminal terminal) {
        super(terminal, List.of(Flag.VIEW, Flag.SEARCH, Flag.TUNING, Flag.MONTE_CARLO));
    }

    @Override
    public Integer call() {
        Path file = FileNames.path(output);
        checkOptions(file);
        Framing framing = plies == null ? Framing.FITTING : Framing.toDepth(plies);
        Lesson lesson = load(input, options());
        List<Path> inputs = filesOf(Stream.ofNullable(input).toList());
        if (blank && WebPage.fits(file)) {
            WebPage.writeHomework(lesson, file, inputs);
            return 0;
        }
        Replay replay = LessonReplay.recordWith(lesson, plan -> terminal.record(lesson.position(), plan), new Budget());
        Figure figure = Figure.atEnd(lesson.title(), replay)
                .framed(framing)
                .blank(blank)
                .bare(bare);
        if (WebPage.fits(file)) {
            WebPage.checkFits(lesson, replay);
            // A step that the search lacks is refused if a flag asks for it.
            int step = options().has(Key.STEP) ? lesson.step() : Math.min(lesson.step(), figure.steps());
            figure.atStep(step);
            WebPage.write(
                    lesson.atStep(step), Optional.ofNullable(slides).map(steps -> range(steps, figure)), file, inputs);
        } else if (slides != null) {
            StepRange range = range(slides, figure);
            terminal.counting("steps", progress -> Slides.write(range, file, inputs, progress))
                    .ifPresent(this::remark);
        } else {
            Figure shown = lesson.given().has(Key.STEP) ? figure.atStep(lesson.step()) : figure;
            terminal.timing(
                            "writing",
                            () -> Export.write(
                                    shown, file, Objects.requireNonNullElse(scale, Export.USUAL_SCALE), inputs))
                    .ifPresent(this::remark);
        }
        return 0;
    }

    private void remark(String words) {
        terminal.err().println("plyscope: " + words);
    }

    private void checkOptions(Path file) {
        boolean isPage = WebPage.fits(file);
        boolean isPng = !isPage && Format.of(file, WebPage.ENDING) == Format.PNG;
        if (scale != null && !isPng) {
            throw new InputException("--scale is for PNG files only; the other formats have no pixels");
        }
        if (scale != null && !(scale >= Export.LEAST_SCALE && scale <= Export.MOST_SCALE)) {
            throw new InputException("scale takes a number from " + Scores.plain(Export.LEAST_SCALE) + " to "
                    + Scores.plain(Export.MOST_SCALE));
        }
        InputException.refuseIf(
                isPage && plies != null, "a page lets its reader open any node, so it cannot go with --plies");
        if (slides != null && options().has(Key.STEP)) {
            throw new InputException("--slides shows a range of steps, so it cannot go with --step");
        }
        if ((slides != null && blank) || ((slides != null || isPage) && bare)) {
            throw new InputException((slides == null ? "a page" : "--slides")
                    + " shows a range of steps, so it cannot go with " + (bare ? "--bare" : "--blank"));
        }
    }

    private static StepRange range(String steps, Figure figure) {
        Matcher range = RANGE.matcher(steps.equalsIgnoreCase("all") ? "0-" : steps.replace(" ", ""));
        if (!range.matches()) {
            throw new InputException(
                    "slides cannot be " + steps + "; it takes a range of steps, such as 5-20 or 5-, or all");
        }
        int to = range.group(2) == null ? figure.steps() : Integer.parseInt(range.group(2));
        return StepRange.of(figure, Integer.parseInt(range.group(1)), to);
    }
}
