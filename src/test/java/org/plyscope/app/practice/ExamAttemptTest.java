package org.plyscope.app.practice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.plyscope.export.format.RecordingCanvas;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Conventions;
import org.plyscope.teach.practice.AnswerSheet.Field;
import org.plyscope.teach.practice.Style;
import org.plyscope.text.NodePath;
import org.plyscope.view.draw.layout.Box;
import org.plyscope.view.draw.layout.Camera;
import org.plyscope.view.draw.layout.Pane;
import org.plyscope.view.draw.layout.Scene;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.geom.Line;
import org.plyscope.view.geom.Point;
import org.plyscope.view.geom.Rect;

class ExamAttemptTest {
    private static final String TIES = "(A (B 4 6) (C 4 7 5))";

    private static Desk textbookWithRightValues() {
        Desk desk = new Desk(Desk.TEXTBOOK, Style.EXAM);
        desk.write(Field.VALUE, "3", 0);
        desk.write(Field.VALUE, "<= 2", 1);
        desk.write(Field.VALUE, "2", 2);
        desk.write(Field.VALUE, "3");
        return desk;
    }

    @Test
    void pointsAtAWrongPruneAndPassesOnceItIsMended() {
        Desk desk = textbookWithRightValues();
        desk.cross(0, 1);
        desk.select();
        desk.act(desk.exam()::submit);
        assertThat(desk.said()).contains("must not be pruned", "a cutoff that came too early");
        assertThat(desk.exam().cursor().node().path().moves()).containsExactly(0, 1);
        assertThat(desk.exam().picture().flags())
                .extracting(flag -> flag.node().path().moves())
                .containsExactly(List.of(0, 1));
        assertThat(desk.exam().stepToReplay()).hasValue(5);

        desk.exam().toggleBranch();
        assertThat(desk.exam().picture().flags()).isEmpty();
        desk.cross(1, 1);
        desk.cross(1, 2);
        desk.write(Field.ALPHA, "−∞", 0);
        desk.write(Field.BETA, "inf");
        desk.act(desk.exam()::submit);
        assertThat(desk.exam().message().tone()).isEqualTo(Message.Tone.RIGHT);

        desk.write(Field.VALUE, "4");
        assertThat(desk.exam().message().tone()).isEqualTo(Message.Tone.PLAIN);
    }

    @Test
    void goesToTheEndOfTheWindowThatIsWrong() {
        Desk desk = textbookWithRightValues();
        desk.write(Field.ALPHA, "-inf", 0);
        desk.write(Field.BETA, "inf", 0);
        desk.act(desk.exam()::submit);
        assertThat(desk.exam().cursor().field()).isEqualTo(Field.BETA);
    }

    @Test
    void textThatCannotBeReadIsKeptAndPointedAt() {
        Desk desk = textbookWithRightValues();
        desk.write(Field.BETA, "too", 1);
        desk.select();
        desk.act(desk.exam()::submit);
        assertThat(desk.said()).contains("\"too\" is not a number");
        assertThat(desk.exam().text(desk.exam().cursor().field())).isEqualTo("too");
        assertThat(desk.exam().stepToReplay()).isEmpty();
    }

    @Test
    void aSheetThatIsRightUnderOtherConventionsPassesWhenTheyAreChosen() {
        Desk desk = new Desk(TIES, Style.EXAM);
        desk.write(Field.VALUE, "4", 0);
        desk.write(Field.VALUE, "4", 1);
        desk.write(Field.VALUE, "4");
        desk.act(desk.exam()::submit);
        assertThat(desk.said()).contains("right under other conventions: cut at >");

        desk.act(() -> desk.practice.setSearch(
                Algorithm.ALPHABETA, desk.practice.search().conventions().with(Conventions.Cut.GT)));
        desk.act(desk.exam()::submit);
        assertThat(desk.exam().message().tone()).isEqualTo(Message.Tone.RIGHT);
    }

    @Test
    void looksTheSameWhateverIsPruned() {
        Desk prunes = new Desk(TIES, Style.EXAM);
        Desk prunesNothing = new Desk("cut: gt\n" + TIES, Style.EXAM);
        assertThat(prunes.practice.rules()).isNotEqualTo(prunesNothing.practice.rules());
        do {
            assertThat(prunes.seen()).isEqualTo(prunesNothing.seen());
        } while (prunes.exam().tab(1) && prunesNothing.exam().tab(1));
    }

    @Test
    void tabPassesOverWhatHangsFromACrossedBranch() {
        Desk desk = new Desk(Desk.TEXTBOOK, Style.EXAM);
        desk.cross(1);
        desk.select(0);
        desk.exam().tab(1);
        assertThat(desk.exam().nodeName()).isEqualTo("MIN node C");
        desk.select(0);
        desk.exam().enter();
        assertThat(desk.exam().nodeName()).isEqualTo("MIN node D");
        desk.exam().cursor().down();
        desk.exam().cursor().sideways(-1);
        assertThat(desk.exam().cursor().node().path().moves()).containsExactly(1, 2);
        assertThat(desk.exam().canCross(desk.exam().cursor().node())).isFalse();
    }

    @Test
    void undoTakesBackAWholeEntryAndEvenAFreshStart() {
        Desk desk = new Desk(Desk.TEXTBOOK, Style.EXAM);
        desk.write(Field.VALUE, "1", 0);
        desk.write(Field.VALUE, "12", 0);
        desk.practice.startAgain();
        assertThat(desk.exam().text(Field.VALUE)).isEmpty();
        desk.exam().undo();
        assertThat(desk.exam().text(Field.VALUE)).isEqualTo("12");
        desk.exam().undo();
        assertThat(desk.exam().text(Field.VALUE)).isEmpty();
        desk.exam().redo();
        assertThat(desk.exam().text(Field.VALUE)).isEqualTo("12");
    }

    @Test
    void aValueUnderACrossedBranchIsPointedOut() {
        Desk own = new Desk(Desk.TEXTBOOK, Style.EXAM);
        own.write(Field.VALUE, "2", 1);
        assertThat(own.exam().gaps()).noneMatch(gap -> gap.contains("crossed out"));
        own.cross(1);
        assertThat(own.exam().gaps()).anyMatch(gap -> gap.matches("You wrote a value at .*C, but crossed out.*"));
    }

    @Test
    void aClickThatJustMissesANodeCrossesNothingOut() {
        Desk own = new Desk(Desk.TEXTBOOK, Style.EXAM);
        PracticeTree tree = new PracticeTree();
        tree.resize(1280, 480);
        tree.show(own.exam());
        tree.paint(new RecordingCanvas().pen(), false);
        Node d = own.exam().cursor().at(NodePath.of(2));
        Scene scene = own.exam().picture().layout().place(new Pane(1280, 480), Camera.FIT);
        Box box = scene.boxOf(d).orElseThrow();
        Rect place = box.bounds();
        Line branch = PracticeMarks.branch(box);

        tree.press(new Point(place.x() - 4, place.y() + 1));
        tree.release(1);
        assertThat(own.exam().cursor().node()).isEqualTo(d);
        assertThat(own.exam().isCrossed(d)).isFalse();

        double x = place.x() - 40;
        tree.press(new Point(
                x, branch.y2() + (x - branch.x2()) * (branch.y2() - branch.y1()) / (branch.x2() - branch.x1())));
        tree.release(1);
        assertThat(own.exam().cursor().node()).isEqualTo(d);
        assertThat(own.exam().isCrossed(d)).isTrue();
    }
}
