package org.plyscope.export.format;

import java.awt.geom.PathIterator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plyscope.jvm.Java2dSurface;
import org.plyscope.view.draw.layout.Box;
import org.plyscope.view.draw.layout.Pane;
import org.plyscope.view.geom.Point;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.pen.Colour;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.replay.DepthFirst;
import org.plyscope.view.replay.Replay;
import org.plyscope.view.replay.Stage;
import org.plyscope.view.replay.Viewpoint;

/** One search at one step, as the marks that the painters really made. The layout only tells where to look. */
record Painting(List<Box> boxes, List<Drawing.Mark> marks) {
    static Painting of(Replay replay, int step) {
        return of(
                replay,
                step,
                Viewpoint.of(DepthFirst.lane(replay.at(0).get(0)).drawn().fitsWhole()),
                1280);
    }

    static Painting of(Replay replay, int step, Viewpoint viewpoint, int width) {
        Stage stage = Stage.of(replay, replay.at(step), viewpoint, new Pane(width, 620));
        RecordingCanvas canvas = new RecordingCanvas();
        stage.paint(canvas.pen(), 1);
        return new Painting(
                stage.scenes().get(0).boxes(), canvas.finish(width, 620).marks());
    }

    static Colour colour(Ink ink) {
        return RecordingCanvas.PALETTE.get(ink);
    }

    /** The node that these moves lead to. */
    Box at(Integer... moves) {
        return boxes.stream()
                .filter(box -> box.node().path().moves().equals(List.of(moves)))
                .findFirst()
                .orElseThrow();
    }

    List<String> texts() {
        return all(Drawing.Text.class).map(Drawing.Text::text).toList();
    }

    /** The first text that matches a pattern. */
    Drawing.Text text(String pattern) {
        return all(Drawing.Text.class)
                .filter(one -> one.text().matches(pattern))
                .findFirst()
                .orElseThrow();
    }

    Colour colourOf(String text) {
        return text(Pattern.quote(text)).colour();
    }

    List<String> textsOn(Box box) {
        return all(Drawing.Text.class)
                .filter(text -> box.bounds().contains(text.anchorX(), text.y() - text.size() / 3))
                .map(Drawing.Text::text)
                .toList();
    }

    /** The texts of a node that stand on a yellow ground. */
    List<String> litOn(Box box) {
        List<Rect> grounds = all(Drawing.Area.class)
                .filter(area -> area.colour().equals(colour(Ink.SOURCE)))
                .map(Drawing.Area::bounds)
                .filter(box.bounds()::contains)
                .toList();
        return all(Drawing.Text.class)
                .filter(text -> grounds.stream().anyMatch(ground -> ground.contains(text.anchorX(), text.y() - 4)))
                .map(Drawing.Text::text)
                .toList();
    }

    /** The colour of the last shape that was filled at a point. */
    Colour fillAt(double x, double y) {
        return all(Drawing.Area.class)
                .filter(area -> Java2dSurface.toAwt(area.shape()).contains(x, y))
                .reduce((under, over) -> over)
                .orElseThrow()
                .colour();
    }

    /** The colour of the dot that stands just before a text of the legend. */
    Colour dotBefore(String meaning) {
        int text = IntStream.range(0, marks.size())
                .filter(i ->
                        marks.get(i) instanceof Drawing.Text one && one.text().equals(meaning))
                .findFirst()
                .orElseThrow();
        return ((Drawing.Area) marks.get(text - 1)).colour();
    }

    /** The line that comes from above and ends on a node. */
    Drawing.Line edgeInto(Box box) {
        return all(Drawing.Line.class)
                .filter(line ->
                        line.bounds().y() < box.y() - 2 && end(line).distance(new Point(box.x(), box.y())) < 0.5)
                .findFirst()
                .orElseThrow();
    }

    /** The largest outline within a node. */
    Drawing.Line frameOf(Box box) {
        Rect around = box.bounds().grown(1);
        return all(Drawing.Line.class)
                .filter(line -> around.contains(line.bounds()))
                .reduce((one, other) -> size(other) > size(one) + 1 ? other : one)
                .orElseThrow();
    }

    private <T extends Drawing.Mark> Stream<T> all(Class<T> kind) {
        return marks.stream().filter(kind::isInstance).map(kind::cast);
    }

    private static double size(Drawing.Line line) {
        return line.bounds().width() * line.bounds().height();
    }

    private static Point end(Drawing.Line line) {
        double[] point = new double[6];
        for (PathIterator path = Java2dSurface.toAwt(line.shape()).getPathIterator(null, 1);
                !path.isDone();
                path.next()) {
            path.currentSegment(point);
        }
        return new Point(point[0], point[1]);
    }
}
