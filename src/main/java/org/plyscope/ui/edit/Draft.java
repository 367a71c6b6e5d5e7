package org.plyscope.ui.edit;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.plyscope.notation.Lesson;
import org.plyscope.ui.model.Signal;
import org.plyscope.ui.model.Workbench;

/**
 * What an editor holds. It follows the workbench, and is ahead of it from a change by the user until that change has
 * become an edit, which an impossible board or half a tree cannot.
 */
abstract class Draft<T> {
    final Workbench bench;
    private final Signal changed = new Signal();
    private Lesson known;
    private T value;
    private boolean isAhead;
    private String problem = "";
    /** What undo took away before it became an edit, for redo. */
    private @Nullable T undone;

    Draft(Workbench bench, T first) {
        this.bench = bench;
        this.known = bench.lesson();
        this.value = first;
    }

    /** Returns this editor's part of a lesson, or nothing if the lesson is of another game. */
    abstract Optional<T> partOf(Lesson lesson);

    /** Makes an edit of the value, by {@link #accept}, or else explains it, by {@link #refuse}. */
    abstract void send(T current);

    /** Whether a value that is ahead stays when the lesson changes under it. */
    boolean isTyped() {
        return true;
    }

    boolean hasSamePart(Lesson one, Lesson other) {
        return one.position().equals(other.position()) && one.text().equals(other.text());
    }

    final Signal changed() {
        return changed;
    }

    final T value() {
        return value;
    }

    final boolean isAhead() {
        return isAhead;
    }

    /** Why the value is no edit, or nothing. */
    final String problem() {
        return problem;
    }

    /** Takes a change that may be followed by more, such as a keystroke. */
    final void set(T other) {
        undone = null;
        hold(other, true);
    }

    final void submit() {
        if (isAhead && problem.isEmpty()) {
            send(value);
        }
    }

    final void change(T other) {
        set(other);
        submit();
    }

    /** Catches up with the workbench. */
    final void follow() {
        boolean isSame = hasSamePart(known, bench.lesson());
        known = bench.lesson();
        if (!isSame) {
            undone = null;
            if (!isAhead || !isTyped()) {
                revert();
            }
        }
    }

    final void revert() {
        hold(partOf(bench.lesson()).orElse(value), false);
    }

    final void undo() {
        undone = value;
        revert();
    }

    final boolean canRedo() {
        return undone != null;
    }

    final void redo() {
        change(Objects.requireNonNull(undone));
    }

    /** Notes that the value is about to be this lesson's, so that the lesson's coming does not replace it. */
    final void accept(Lesson edited) {
        bench.playhead().setPlaying(false); // pausing is a change too, and must be told under the old lesson
        known = edited;
        hold(value, false);
    }

    /** Explains why a value is no edit, unless the user has gone on to another. */
    final void refuse(T refused, String reason) {
        if (refused.equals(value)) {
            isAhead = true;
            problem = reason;
            changed.fire();
        }
    }

    private void hold(T other, boolean ahead) {
        value = other;
        isAhead = ahead;
        problem = "";
        changed.fire();
    }
}
