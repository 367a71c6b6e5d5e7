package org.plyscope.app.edit;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.model.Signal;
import org.plyscope.app.model.Workbench;
import org.plyscope.catalog.lesson.Lesson;

/**
 * What an editor holds. It follows the workbench, and is ahead of it from a change by the user until that change has
 * become an edit, which an impossible board or half a tree cannot.
 */
public abstract class Draft<T> {
    /** The most characters that a text box shows and edits without delay. */
    public static final int BOX_SIZE = 100_000;

    public final Workbench bench;
    private final Signal changed = new Signal();
    private Lesson known;
    private T value;
    private boolean isAhead;
    private String problem = "";
    /** What undo took away before it became an edit, for redo. */
    private @Nullable T undone;

    public Draft(Workbench bench, T first) {
        this.bench = bench;
        this.known = bench.lesson();
        this.value = first;
    }

    /** Returns this editor's part of a lesson, or nothing if the lesson is of another game. */
    protected abstract Optional<T> partOf(Lesson lesson);

    /** Makes an edit of the value, by {@link #accept}, or else explains it, by {@link #refuse}. */
    protected abstract void send(T current);

    /** Whether a value that is ahead stays when the lesson changes under it. */
    protected boolean isTyped() {
        return true;
    }

    protected boolean hasSamePart(Lesson one, Lesson other) {
        return one.position().equals(other.position()) && one.text().equals(other.text());
    }

    public final Signal changed() {
        return changed;
    }

    public final T value() {
        return value;
    }

    public final boolean isAhead() {
        return isAhead;
    }

    /** Why the value is no edit, or nothing. */
    public final String problem() {
        return problem;
    }

    /** Takes a change that may be followed by more, such as a keystroke. */
    public final void set(T other) {
        undone = null;
        hold(other, true);
    }

    public final void submit() {
        if (isAhead && problem.isEmpty()) {
            send(value);
        }
    }

    public final void change(T other) {
        set(other);
        submit();
    }

    /** Catches up with the workbench. */
    public final void follow() {
        boolean isSame = hasSamePart(known, bench.lesson());
        known = bench.lesson();
        if (!isSame) {
            undone = null;
            if (!isAhead || !isTyped()) {
                revert();
            }
        }
    }

    public final void revert() {
        hold(partOf(bench.lesson()).orElse(value), false);
    }

    public final void undo() {
        undone = value;
        revert();
    }

    public final boolean canRedo() {
        return undone != null;
    }

    public final void redo() {
        change(Objects.requireNonNull(undone));
    }

    /** Notes that the value is about to be this lesson's, so that the lesson's coming does not replace it. */
    protected final void accept(Lesson edited) {
        bench.playhead().setPlaying(false); // pausing is a change too, and must be told under the old lesson
        known = edited;
        hold(value, false);
    }

    /** Explains why a value is no edit, unless the user has gone on to another. */
    protected final void refuse(T refused, String reason) {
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
