package org.plyscope.check;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.plyscope.check.calls.Call;
import org.plyscope.check.judge.Observer;
import org.plyscope.teach.mistake.CallFrame;
import org.plyscope.teach.mistake.Decision;
import org.plyscope.teach.mistake.Diagnosis;
import org.plyscope.tree.Window;

/** Takes note of the decisions around a program's first slip, from one event on. */
final class SlipsNearby implements Observer {
    private final Diagnosis diagnosis = Diagnosis.ofProgram();
    private final Set<Integer> wrongCalls = new LinkedHashSet<>();
    private final int from;
    private boolean stopsEarly;
    private int wasteful;
    private int updates;
    private int nullWindows;

    SlipsNearby(int from) {
        this.from = from;
    }

    @Override
    public void chose(int event, CallFrame node, Decision decision, boolean isRight) {
        if (event >= from) {
            diagnosis.weigh(node, decision, isRight);
        }
        if (isRight) {
            return;
        }
        if (node.position() instanceof Call call) {
            wrongCalls.add(call.number());
        }
        stopsEarly |= decision.equals(new Decision.Stops(true));
        updates += decision instanceof Decision.Holds ? 1 : 0;
        wasteful += decision.equals(new Decision.Stops(false)) ? 1 : 0;
        if (decision instanceof Decision.HandsDown down) {
            Window held = down.window().flipped();
            wasteful +=
                    held.alpha() <= node.alpha() && held.beta() >= node.given().beta() ? 1 : 0;
            nullWindows += held.alpha() == node.alpha() && held.beta() > held.alpha() && held.beta() <= held.alpha() + 1
                    ? 1
                    : 0;
        }
    }

    Diagnosis diagnosis() {
        return diagnosis;
    }

    /** Returns the calls of an unknown game that have slips, in the order in which those show. */
    Stream<Integer> wrongCalls() {
        return wrongCalls.stream();
    }

    /** Returns whether a node stops where no cutoff is due. */
    boolean stopsEarly() {
        return stopsEarly;
    }

    /** Returns whether each slip is a window that is too wide, or a cutoff that is not made. */
    boolean onlyWastesWork() {
        return wasteful + updates == diagnosis.slips();
    }

    boolean onlyUpdatesAreWrong() {
        return updates == diagnosis.slips();
    }

    /** Returns whether most slips are windows that only ask whether a move beats the best so far. */
    boolean testsWithNullWindows() {
        return nullWindows > 1 && 2 * nullWindows > diagnosis.slips();
    }
}
