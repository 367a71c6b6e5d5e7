package org.plyscope.ui.practice;

import java.awt.Cursor;
import java.awt.event.MouseEvent;
import java.util.Optional;
import org.plyscope.teach.practice.AnswerSheet.Field;
import org.plyscope.ui.kit.Painted;
import org.plyscope.ui.kit.TreeGestures;
import org.plyscope.view.draw.layout.Box;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.draw.model.NodeLook;
import org.plyscope.view.geom.Point;

/** In an exam, a click selects a node or crosses out a branch. */
final class PracticeMouse extends TreeGestures {

    private final PracticeCanvas canvas;
    private final Practice practice;

    PracticeMouse(PracticeCanvas canvas, Practice practice) {
        super(canvas);
        this.canvas = canvas;
        this.practice = practice;
    }

    @Override
    protected void click(Point at, int count) {
        if (practice.attempt().orElse(null) instanceof ExamAttempt exam) {
            canvas.boxAt(at).ifPresent(box -> exam.cursor().moveTo(box.node(), fieldAt(box, at)));
            branchAt(exam, at).ifPresent(node -> {
                exam.cursor().moveTo(node, Field.VALUE);
                exam.toggleBranch();
            });
            canvas.pointAt(null);
        }
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        Point point = Painted.pointOf(event);
        boolean isClickable = false;
        if (practice.attempt().orElse(null) instanceof ExamAttempt exam) {
            Optional<Node> branch = branchAt(exam, point);
            canvas.pointAt(branch.orElse(null));
            isClickable = branch.isPresent() || canvas.boxAt(point).isPresent();
        }
        canvas.setCursor(isClickable ? Cursor.getPredefinedCursor(Cursor.HAND_CURSOR) : null);
    }

    @Override
    public void mouseExited(MouseEvent event) {
        canvas.pointAt(null);
    }

    /** A leaf has nothing to fill in, so it stands for its branch. */
    private Optional<Node> branchAt(ExamAttempt exam, Point point) {
        return canvas.boxAt(point)
                .map(box -> Optional.of(box.node()).filter(exam::isLeaf))
                .orElseGet(() -> canvas.branchAt(point))
                .filter(exam::canCross);
    }

    private static Field fieldAt(Box box, Point point) {
        return box.endAt(point)
                .map(end -> end == NodeLook.End.ALPHA ? Field.ALPHA : Field.BETA)
                .orElse(Field.VALUE);
    }
}
