package org.plyscope.export.figure;

import java.util.concurrent.CancellationException;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plyscope.text.InputException;
import org.plyscope.view.replay.LecturePage;
import org.plyscope.view.replay.Viewpoint;

/**
 * The moments from one step of a figure's main search to another, for slides or a page. In a comparison the other
 * search's steps between them count too.
 */
public record StepRange(Figure figure, int first, int last) {
    /** Throws an InputException if the search has no such steps. */
    public static StepRange of(Figure figure, int from, int to) {
        StepRange range = new StepRange(
                figure, figure.atStep(from).moment(), figure.atStep(to).moment());
        InputException.refuseIf(from > to, "the slides cannot run backwards, from step " + from + " to step " + to);
        return range;
    }

    public int size() {
        return last - first + 1;
    }

    /** One view for all the steps, so that the tree does not change its form on the way. */
    public Viewpoint viewpoint() {
        Viewpoint onScreen = figure.framing().onScreen();
        return Viewpoint.of(onScreen == null ? LecturePage.SLIDE.showsWhole(figure.replay()) : onScreen.isStill());
    }

    /** Draws each moment when it is asked for. Once the thread is interrupted, that throws a CancellationException. */
    public <T> Stream<T> draw(IntFunction<T> drawing, ExportProgress progress) {
        return IntStream.rangeClosed(first, last).mapToObj(moment -> {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            T drawn = drawing.apply(moment);
            progress.reached(moment - first + 1, size());
            return drawn;
        });
    }
}
