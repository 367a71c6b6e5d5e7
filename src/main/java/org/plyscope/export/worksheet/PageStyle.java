package org.plyscope.export.worksheet;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.plyscope.export.format.Drawing;
import org.plyscope.export.format.RecordingCanvas;
import org.plyscope.text.InputException;
import org.plyscope.view.pen.Ink;

/**
 * How exercises stand on their pages: one on a page that lies on its long side, or two on one that is upright.
 *
 * @param heading what stands above every exercise; it may be empty
 */
public record PageStyle(Paper paper, int perPage, String heading) {
    public PageStyle {
        InputException.refuseIf(perPage < 1 || perPage > 2, "a page holds 1 or 2 exercises, not " + perPage);
    }

    /** The size of one exercise's part of a page. */
    double width() {
        return isHalved() ? paper.height : paper.width;
    }

    double height() {
        return isHalved() ? paper.width / 2 : paper.height;
    }

    boolean isHalved() {
        return perPage == 2;
    }

    /** Puts exercises on pages. Each paints itself from the top left corner of its part. */
    List<Drawing> pages(List<Consumer<RecordingCanvas>> exercises) {
        List<Drawing> pages = new ArrayList<>();
        for (int first = 0; first < exercises.size(); first += perPage) {
            RecordingCanvas canvas = new RecordingCanvas();
            exercises.get(first).accept(canvas);
            if (isHalved() && first + 1 < exercises.size()) {
                Consumer<RecordingCanvas> second = exercises.get(first + 1);
                canvas.pen().line(0, height(), width(), height(), Ink.GRID, 0.8);
                canvas.at(0, height(), 1, () -> second.accept(canvas));
            }
            pages.add(canvas.finish(width(), perPage * height()));
        }
        return pages;
    }
}
