package org.plyscope.desktop.figures;

import java.awt.datatransfer.Transferable;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.plyscope.app.model.Notice;
import org.plyscope.app.model.Workbench;
import org.plyscope.app.model.Worker;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.desktop.kit.Writes;
import org.plyscope.export.figure.Export;
import org.plyscope.export.figure.ExportProgress;
import org.plyscope.export.figure.Figure;
import org.plyscope.export.figure.Framing;
import org.plyscope.export.figure.Slides;
import org.plyscope.export.figure.StepRange;
import org.plyscope.export.web.WebPage;
import org.plyscope.export.worksheet.Worksheet;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.Words;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.Timeline;
import org.plyscope.view.replay.Replay;

/** Exports what the workbench shows, in the background, and tells there how it went. */
record Exports(Workbench bench, Writes writes) {

    /** With {@link SearchPlan#NO_DEPTH} plies the tree is as on screen. */
    void picture(Path file, boolean blank, int plies, double scale) {
        Figure shown = blank ? exercise() : onScreen();
        Figure figure = plies == SearchPlan.NO_DEPTH ? shown : shown.framed(Framing.toDepth(plies));
        List<Path> inputs = inputs();
        write(file, job -> but(Export.write(figure, file, scale, inputs)));
    }

    void slides(Path file, int from, int to) {
        Figure figure = onScreen();
        List<Path> inputs = inputs();
        write(file, job -> {
            StepRange range = StepRange.of(figure, from, to);
            return ": " + Words.count(range.size(), "slide", "slides")
                    + but(Slides.write(range, file, inputs, job::progress));
        });
    }

    private static String but(Optional<String> remark) {
        return remark.map(words -> ", but " + words).orElse("");
    }

    /** The page opens at its first step, wherever the lecturer happens to be. */
    void page(Path file, int from, int to) {
        Figure figure = onScreen();
        Lesson lesson = bench.lessonShown().atStep(from);
        List<Path> inputs = inputs();
        write(file, job -> {
            WebPage.checkFits(lesson, figure.replay());
            StepRange range = StepRange.of(figure, from, to);
            WebPage.write(lesson, Optional.of(range).filter(steps -> from > 0 || to < figure.steps()), file, inputs);
            return "";
        });
    }

    /** The exercises may take a while to find. */
    void worksheet(Path file, Function<ExportProgress, Worksheet> maker) {
        List<Path> inputs = inputs();
        write(file, job -> {
            Worksheet sheet = maker.apply(job::progress);
            List<String> kept = sheet.write(file, inputs, (root, plan) -> SearchTree.record(root, plan, job.budget()));
            return ", and the key to " + Worksheet.keyOf(file).getFileName()
                    + (sheet.isExam() ? " and " + Worksheet.tableOf(file).getFileName() : "")
                    + kept.stream().map(sentence -> ". " + sentence).collect(Collectors.joining());
        });
    }

    void copy(Consumer<Transferable> clipboard) {
        Figure figure = onScreen();
        run("Copying the picture", job -> Export.image(figure, Export.USUAL_SCALE), image -> {
            try {
                clipboard.accept(new PictureSelection(image));
                bench.tell(Notice.info("The picture is on the clipboard."));
            } catch (IllegalStateException busy) {
                bench.tell(Notice.problem("another program is using the clipboard; try again"));
            }
        });
    }

    private Figure onScreen() {
        Replay replay = bench.playhead().replay();
        return Figure.atEnd(replay.introduction().title(), replay)
                .atMoment(bench.playhead().moment())
                .framed(Framing.asOnScreen(bench.viewpoint()));
    }

    /** Another program's trace makes no exercise, so only the right search beside it does. */
    private Figure exercise() {
        Replay replay = bench.playhead().replay();
        return Figure.atEnd(
                        replay.introduction().title(),
                        replay.isOfTrace()
                                ? Replay.of(Timeline.of(replay.searches().get(1)), replay.look())
                                : replay)
                .blank(true);
    }

    private List<Path> inputs() {
        return Stream.ofNullable(bench.document().file())
                .map(file -> Path.of(file.path()))
                .toList();
    }

    /** The job returns what there is to add to "Wrote FILE". */
    private void write(Path file, Function<Writes.Job, String> job) {
        run("Writing " + file.getFileName(), job, more -> bench.tell(Notice.info("Wrote " + file + more + ".")));
    }

    private <T> void run(String label, Function<Writes.Job, T> job, Consumer<T> done) {
        writes.start(label, job, done, why -> {
            if (why.equals(Worker.CANCELLED)) {
                bench.tell(Notice.info(label + " was cancelled, and no file has changed."));
            } else {
                writes.fail(why);
            }
        });
    }
}
