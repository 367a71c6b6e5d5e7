package org.plyscope.teach.mistake;

import org.plyscope.tree.Window;

/** Something that a student, or her program, does at a {@link CallFrame}. Numbers are from the mover's side. */
public sealed interface Decision {
    /** The next child gets this window, from the opponent's side. */
    record HandsDown(Window window) implements Decision {}

    /** With moves left, the node stops or goes on. */
    record Stops(boolean stops) implements Decision {}

    /** An inner node holds this value so far. */
    record Holds(double value) implements Decision {}

    /** An inner node ends with this window. */
    record EndsWith(Window window) implements Decision {}

    /** An inner node returns this value. */
    record Returns(double value) implements Decision {}

    /** A leaf is scored; perhaps rightly but for the sign. */
    record ScoresLeaf(boolean isMirrored) implements Decision {}
}
