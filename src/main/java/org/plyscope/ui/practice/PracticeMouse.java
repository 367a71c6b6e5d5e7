package org.plyscope.ui.practice;

import java.awt.Cursor;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.geom.Point2D;
import java.util.Optional;
import javax.swing.SwingUtilities;
import org.plyscope.coach.AnswerSheet.Field;
import org.plyscope.draw.Box;
import org.plyscope.draw.Node;
import org.plyscope.ui.kit.Painted;

/** The wheel zooms and a drag pans. In an exam, a click selects a node or crosses out a branch. */
final class PracticeMouse extends MouseAdapter {
    /** A hand that shakes less than this is clicking, not dragging. */
    private static final double SHAKE = 4;

    /** The share of a triangle's box that is above its α and β. */
    private static final double ABOVE_CHIP = 0.7;

    private final PracticeCanvas canvas;
    private final Practice practice;
    private Point2D grip = new Point2D.Double();
    private boolean hasDragged;

    private PracticeMouse(PracticeCanvas canvas, Practice practice) {
        this.canvas = canvas;
        this.practice = practice;
    }

    static void attach(PracticeCanvas canvas, Practice practice) {
        PracticeMouse mouse = new PracticeMouse(canvas, practice);
        canvas.addMouseWheelListener(mouse);
        canvas.addMouseListener(mouse);
        canvas.addMouseMotionListener(mouse);
    }

    @Override
    public void mousePressed(MouseEvent event) {
        grip = Painted.pointOf(event);
        hasDragged = false;
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        Point2D point = Painted.pointOf(event);
        hasDragged |= point.distance(grip) > SHAKE;
        if (hasDragged) {
            canvas.pan(point.getX() - grip.getX(), point.getY() - grip.getY());
            grip = point;
        }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        if (!hasDragged
                && SwingUtilities.isLeftMouseButton(event)
                && practice.attempt().orElse(null) instanceof ExamAttempt exam) {
            canvas.boxAt(grip).ifPresent(box -> exam.cursor().moveTo(box.node(), fieldAt(box, grip)));
            branchAt(exam, grip).ifPresent(node -> {
                exam.cursor().moveTo(node, Field.VALUE);
                exam.toggleBranch();
            });
            canvas.pointAt(null);
        }
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        Point2D point = Painted.pointOf(event);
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

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        canvas.zoomAt(Math.pow(1.2, -event.getPreciseWheelRotation()), Painted.pointOf(event));
    }

    private Optional<Node> branchAt(ExamAttempt exam, Point2D point) {
        return canvas.boxAt(point).isPresent()
                ? Optional.empty()
                : canvas.branchAt(point).filter(exam::canCross);
    }

    private static Field fieldAt(Box box, Point2D point) {
        boolean isOnChip = box.form() == Box.Form.TRIANGLE_WITH_CHIP
                && point.getY() > box.y() + ABOVE_CHIP * box.bounds().getHeight();
        return !isOnChip ? Field.VALUE : point.getX() < box.x() ? Field.ALPHA : Field.BETA;
    }
}
