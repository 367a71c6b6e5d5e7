package org.plyscope.input.trace;

import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.plyscope.io.TextInput;
import org.plyscope.text.InputException;

/** The events that another program printed, each with its line. The text is not kept, so an event costs some bytes. */
public final class Trace {
    /** Something printed, and where. */
    public record Line(int number, String text) {}

    private final List<TraceEvent> events = new ArrayList<>();
    private final BitSet afterOutput = new BitSet();
    private final Map<Integer, Line> choices = new HashMap<>();
    private final boolean isRecorded;
    private int[] lines = new int[16];
    private int otherLines;
    private int openNodes;
    private boolean isInterrupted;
    private @Nullable Line nearMiss;

    Trace(boolean isRecorded) {
        this.isRecorded = isRecorded;
    }

    /**
     * Reads a trace from a file.
     *
     * @throws InputException if it cannot be read, has no events, or passes a limit
     */
    public static Trace open(Path file) {
        return TextInput.open(file, Trace::read);
    }

    /**
     * Reads a trace from a stream.
     *
     * @throws InputException if it cannot be read, has no events, or passes a limit
     */
    public static Trace read(TextInput in) {
        return new TraceReader(new Trace(false)).read(in);
    }

    /** Reads what a tracer wrote. There each event follows the number of the program's line that caused it. */
    public static Trace recorded(InputStream in) {
        return new TraceReader(new Trace(true)).read(new TextInput(in, StandardCharsets.UTF_8));
    }

    /** Returns whether a tracer wrote this, so that no print can be missing. */
    public boolean isRecorded() {
        return isRecorded;
    }

    /** Returns whether the tracer was stopped from outside the search: by Ctrl+C, or by its limit. */
    public boolean isInterrupted() {
        return isInterrupted;
    }

    /** Returns the events, of which there is at least one. */
    public List<TraceEvent> events() {
        return Collections.unmodifiableList(events);
    }

    /** Returns the line of an event, from 1. */
    public int line(int event) {
        return lines[event];
    }

    /** Returns how many lines were passed over, the blank ones aside. */
    public int otherLines() {
        return otherLines;
    }

    /** Returns whether other output stands right before an event. */
    public boolean followsOutput(int event) {
        return afterOutput.get(event);
    }

    /** Returns the move that was called the best after so many events. */
    public Optional<Line> choiceAfter(int count) {
        return Optional.ofNullable(choices.get(count));
    }

    /** Returns how many more nodes are entered than scored. */
    public int openNodes() {
        return openNodes;
    }

    /** Returns the first line that was likely meant as an event, and yet is none. */
    public Optional<Line> firstNearMiss() {
        return Optional.ofNullable(nearMiss);
    }

    void add(TraceEvent event, int line) {
        if (events.size() == lines.length) {
            lines = Arrays.copyOf(lines, lines.length * 3 / 2);
        }
        lines[events.size()] = line;
        events.add(event);
        openNodes += event.descent();
    }

    void addChoice(Line choice) {
        choices.put(events.size(), choice);
        markGap();
    }

    void addOther() {
        otherLines++;
        markGap();
    }

    void markGap() {
        afterOutput.set(events.size());
    }

    void addNearMiss(Line line) {
        nearMiss = nearMiss == null ? line : nearMiss;
    }

    void markInterrupted() {
        isInterrupted = true;
    }
}
