package org.plyscope.check.judge;

import org.jspecify.annotations.Nullable;
import org.plyscope.check.infer.Cursor;
import org.plyscope.game.Position;
import org.plyscope.teach.mistake.CallFrame;

/** A node that a trace has entered and not yet left. */
public final class OpenNode {
    final Cursor cursor;
    /** The event that entered it; −1 for a root that prints nothing. */
    final int event;

    CallFrame frame;
    boolean saidCutoff;

    /** The child that returned last. It remembers this node as it stood before. */
    @Nullable
    CallFrame lastChild;

    OpenNode(Cursor cursor, int event, CallFrame frame) {
        this.cursor = cursor;
        this.event = event;
        this.frame = frame;
    }

    public CallFrame frame() {
        return frame;
    }

    /** Returns the position, or null after an illegal move. */
    public @Nullable Position position() {
        return cursor.position();
    }

    public boolean hasMovesLeft() {
        return cursor.hasMovesLeft();
    }

    public int[] movesLeft() {
        return cursor.movesLeft();
    }

    public int event() {
        return event;
    }
}
