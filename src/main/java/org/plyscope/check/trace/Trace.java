package org.plyscope.check.trace;

import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;
import org.plyscope.io.TextInput;
import org.plyscope.text.InputException;

/** The events that another program printed, each with its line. The text is not kept, so an event costs some bytes. */
public final class Trace {
    /** Something printed, and where. */
    public record Line(int number, String text) {}

    /**
     * A move that is called the best, and where.
     *
     * @param matches for each call of the root, whether a tracer found this move there; none, if it found it nowhere
     */
    public record Choice(Line place, String move, List<Boolean> matches) {}

    /** Most lines of a long trace are repeats, and the first so many different events are each kept once. */
    static final int MOST_SHARED = 50_000;

    private final List<TraceEvent> kept = new ArrayList<>();
    private final IdentityHashMap<TraceEvent, Integer> places = new IdentityHashMap<>();

    /** Each event's place among those kept. A list of a million references would slow every garbage collection. */
    private int[] events = new int[16];

    private int size;
    private final BitSet afterOutput = new BitSet();
    private final Map<Integer, Choice> choices = new HashMap<>();
    private final List<Line> programLines = new ArrayList<>();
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

    /** Reads what a tracer wrote. There each event names the line of the program that caused it. */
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
        return new Events();
    }

    /** Returns the line of an event, from 1. */
    public int line(int event) {
        return place(event).number();
    }

    /** Returns where an event is. If a tracer wrote it, that is a line of the program, which is quoted. */
    public Line place(int event) {
        return placeOf(lines[event]);
    }

    Line placeOf(int number) {
        return isRecorded ? programLines.get(number - 1) : new Line(number, "");
    }

    void addPlace(Line inProgram) {
        programLines.add(inProgram);
    }

    int places() {
        return programLines.size();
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
    public Optional<Choice> choiceAfter(int count) {
        return Optional.ofNullable(choices.get(count));
    }

    /** Returns how many moves were called the best. */
    public int choices() {
        return choices.size();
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
        if (size == lines.length) {
            lines = Arrays.copyOf(lines, size * 3 / 2);
            events = Arrays.copyOf(events, size * 3 / 2);
        }
        int place = places.getOrDefault(event, -1);
        if (place < 0) {
            place = kept.size();
            kept.add(event);
            if (place < MOST_SHARED) {
                places.put(event, place);
            }
        }
        lines[size] = line;
        events[size++] = place;
        openNodes += event.descent();
    }

    void addChoice(Choice choice) {
        choices.put(size, choice);
        markGap();
    }

    void addOther() {
        otherLines++;
        markGap();
    }

    void markGap() {
        afterOutput.set(size);
    }

    void addNearMiss(Line line) {
        nearMiss = nearMiss == null ? line : nearMiss;
    }

    void markInterrupted() {
        isInterrupted = true;
    }

    private final class Events extends AbstractList<TraceEvent> implements RandomAccess {
        @Override
        public TraceEvent get(int index) {
            return kept.get(events[Objects.checkIndex(index, size)]);
        }

        @Override
        public int size() {
            return size;
        }
    }
}
