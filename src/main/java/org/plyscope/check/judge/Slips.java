package org.plyscope.check.judge;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.plyscope.check.judge.KnownFaults.Quirk;
import org.plyscope.check.trace.TraceEvent;
import org.plyscope.teach.mistake.CallFrame;
import org.plyscope.teach.mistake.Decision;
import org.plyscope.teach.mistake.Mistake;

/** Counts what goes wrong in one search, and keeps the first of it. What a program is known to do is passed over. */
final class Slips {
    private final Hypothesis hypothesis;
    private final Observer observer;

    /** The walk's open nodes, the innermost first, and the event that it is at. */
    private final Deque<OpenNode> path;

    private final IntSupplier event;
    private @Nullable WrongEvent first;
    private int count;

    Slips(Hypothesis hypothesis, Observer observer, Deque<OpenNode> path, IntSupplier event) {
        this.hypothesis = hypothesis;
        this.observer = observer;
        this.path = path;
        this.event = event;
    }

    Optional<WrongEvent> first() {
        return Optional.ofNullable(first);
    }

    int count() {
        return count;
    }

    /** Takes note of a decision, be it right or wrong. */
    void judge(CallFrame node, Decision decision, boolean isRight, Supplier<String> complaint) {
        if (isRight || !hypothesis.known().explain(node, decision)) {
            if (!isRight) {
                count++;
                keepIfFirst(complaint, List.of(), true, null);
            }
            observer.chose(event.getAsInt(), node, decision, isRight);
        }
    }

    /** Takes note of a slip that is no decision, with the mistakes that it shows by itself. */
    void add(Supplier<String> complaint, List<Mistake> evident) {
        add(complaint, evident, null);
    }

    void add(Supplier<String> complaint, List<Mistake> evident, @Nullable Quirk quirk) {
        if (quirk == null || !hypothesis.known().has(quirk)) {
            count++;
            keepIfFirst(complaint, evident, false, quirk);
        }
    }

    void keepIfFirst(Supplier<String> complaint, List<Mistake> evident, boolean isDecision, @Nullable Quirk quirk) {
        if (first == null) {
            List<TraceEvent> events = hypothesis.tracedGame().events();
            List<OpenNode> open = new ArrayList<>(path);
            Collections.reverse(open);
            first = new WrongEvent(event.getAsInt(), complaint.get(), evident, isDecision, quirk, open);
            observer.slipped(events.get(Math.min(event.getAsInt(), events.size() - 1)));
        }
    }
}
