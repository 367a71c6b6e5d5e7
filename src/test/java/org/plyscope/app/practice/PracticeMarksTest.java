package org.plyscope.app.practice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyscope.export.format.Drawing;
import org.plyscope.export.format.RecordingCanvas;
import org.plyscope.search.Algorithm;
import org.plyscope.teach.practice.Style;
import org.plyscope.view.draw.layout.Box;
import org.plyscope.view.draw.layout.Camera;
import org.plyscope.view.draw.layout.Pane;
import org.plyscope.view.draw.layout.Scene;
import org.plyscope.view.draw.paint.ScenePainter;
import org.plyscope.view.geom.Point;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.pen.Ink;

class PracticeMarksTest {
    @ParameterizedTest
    @ValueSource(strings = {Desk.TEXTBOOK, "[[[1,2],[3,4]],[[5,6],[7,8]],[[9,1],[2,3,4]]]", "[4,[5,[6,7]],8]"})
    void aFlagHidesNoTextOfItsNodeOrOfTheParent(String tree) {
        ExamAttempt exam = new Desk(tree, Style.EXAM).exam();
        AttemptView plain = exam.picture();
        for (Pane pane : List.of(new Pane(1_260, 430), new Pane(900, 330))) {
            Scene scene = plain.layout().place(pane, Camera.FIT);
            RecordingCanvas below = new RecordingCanvas();
            ScenePainter.paint(below.pen(), scene, plain.looks(), Algorithm.ALPHABETA);
            List<Drawing.Text> labels = texts(below);
            for (Box box : scene.boxes()) {
                List<AttemptView.Flag> flags =
                        List.of(new AttemptView.Flag(box.node(), "first mistake: this branch", Ink.PRUNED));
                RecordingCanvas above = new RecordingCanvas();
                PracticeMarks.paint(
                        above.pen(),
                        scene,
                        new AttemptView(plain.layout(), plain.looks(), box.node(), flags, node -> false, ""),
                        null);
                Rect flag = texts(above).get(0).bounds();
                List<String> cited = Stream.of(box, box.parent())
                        .filter(Objects::nonNull)
                        .map(each -> each.node().name())
                        .toList();
                assertThat(labels)
                        .filteredOn(label -> cited.contains(label.text()))
                        .hasSameSizeAs(cited)
                        .noneMatch(label -> label.bounds().intersects(flag));
            }
        }
    }

    @Test
    void aClickOnALeafPrunesItAndAnotherRestoresIt() {
        Desk desk = new Desk(Desk.TEXTBOOK, Style.EXAM);
        PracticeTree tree = new PracticeTree();
        tree.resize(1_200, 500);
        tree.show(desk.exam());
        tree.paint(new RecordingCanvas().pen(), false);
        Scene scene = desk.exam().picture().layout().place(new Pane(1_200, 500), Camera.FIT);

        for (Box box : scene.boxes()) {
            Point middle = new Point(box.x(), box.y() + 18);
            tree.press(middle);
            tree.release(1);
            assertThat(desk.exam().cursor().node()).isEqualTo(box.node());
            assertThat(desk.exam().isCrossed(box.node()))
                    .isEqualTo(box.node().path().depth() == 2);
            tree.press(middle);
            tree.release(1);
            assertThat(desk.exam().isCrossed(box.node())).isFalse();
        }
    }

    private static List<Drawing.Text> texts(RecordingCanvas canvas) {
        return canvas.finish(0, 0).marks().stream()
                .flatMap(mark -> mark instanceof Drawing.Text text ? Stream.of(text) : Stream.empty())
                .toList();
    }
}
