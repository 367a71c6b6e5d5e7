package org.plyscope.export.figure;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.plyscope.export.format.Drawing;
import org.plyscope.export.format.MissingLetters;
import org.plyscope.export.format.Pdf;
import org.plyscope.export.format.RecordingCanvas;
import org.plyscope.io.AtomicFile;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.replay.Lane;
import org.plyscope.view.replay.LecturePage;
import org.plyscope.view.replay.Replay;
import org.plyscope.view.replay.Stage;
import org.plyscope.view.replay.Viewpoint;

/** A range of steps as a PDF for a projector: one step a page, laid out as the lecture view. */
public final class Slides {
    public static final int MOST_PAGES = 2_000;

    private Slides() {}

    /**
     * Writes a {@link StepRange}.
     *
     * @param inputs the files that must not be overwritten
     * @return a remark on what the file lacks, if it lacks anything
     */
    public static Optional<String> write(StepRange range, Path file, List<Path> inputs, ExportProgress progress) {
        Export.checkPdf(file, "slides");
        Export.checkNotAnInput(file, inputs);
        Figure figure = range.figure();
        if (range.size() > MOST_PAGES) {
            throw new InputException("these steps make " + Words.count(range.size()) + " slides, and the most is "
                    + Words.count(MOST_PAGES) + "; choose a shorter range");
        }
        Viewpoint viewpoint = range.viewpoint();
        MissingLetters letters = new MissingLetters();
        Stream<Drawing> pages =
                range.draw(moment -> letters.noteIn(slide(figure.replay(), viewpoint, moment)), progress);
        AtomicFile.write(file, out -> Pdf.writeSlides(figure.title(), pages, out));
        return letters.remark();
    }

    static Drawing slide(Replay replay, Viewpoint viewpoint, int moment) {
        LecturePage page = LecturePage.SLIDE;
        List<Lane> lanes = replay.at(moment);
        Stage stage = Stage.of(replay, lanes, viewpoint, page.trees(lanes, viewpoint, 0));
        RecordingCanvas canvas = new RecordingCanvas();
        Pen pen = canvas.pen().withLeastText(stage.pane().leastText());
        stage.paint(pen, 1);
        page.paintAround(pen, stage, moment, replay.narrate(moment), false);
        return canvas.finish(page.width(), page.height());
    }
}
