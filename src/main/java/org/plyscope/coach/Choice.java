package org.plyscope.coach;

import org.plyscope.tree.Window;

/** Something that a student, or her program, does at a {@link Frame}. Numbers are from the mover's side. */
sealed interface Choice {
    /** The next child gets this window, from its own side. */
    record HandsDown(Window window) implements Choice {}

    /** With moves left, the node stops or goes on. */
    record Stops(boolean stops) implements Choice {}

    /** An inner node holds this value so far. */
    record Holds(double value) implements Choice {}

    /** An inner node ends with this window. */
    record EndsWith(Window window) implements Choice {}

    /** An inner node returns this value. */
    record Returns(double value) implements Choice {}

    /** A leaf is scored; perhaps rightly but for the sign. */
    record ScoresLeaf(boolean isMirrored) implements Choice {}
}
