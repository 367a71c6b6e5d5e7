package org.plyscope.check.judge;

import org.jspecify.annotations.Nullable;
import org.plyscope.check.trace.TraceEvent;
import org.plyscope.teach.mistake.CallFrame;
import org.plyscope.teach.mistake.Decision;

/** Hears what a program does, as a {@link TraceJudge} follows it. */
public interface Observer {
    default void entered(CallFrame node, int move) {}

    default void chose(int event, CallFrame node, Decision decision, boolean isRight) {}

    /** This event is the first wrong one, or the last of a trace that stops. */
    default void slipped(TraceEvent event) {}

    /** A node goes by what a table holds for its position, or for that of an unseen move. */
    default void usedTable() {}

    /** An inner node tries no further move. */
    default void stopped(OpenNode node) {}

    /** A node returns a value, from its mover's side. The parent has taken it in. */
    default void left(OpenNode node, double value, @Nullable CallFrame parent) {}
}
