package org.plyscope.check.trace;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.TreeNode;
import org.plyscope.io.TextInput;
import org.plyscope.search.Budget;
import org.plyscope.search.LimitException;
import org.plyscope.text.InputException;

/** Picks the events out of a program's output. */
final class TraceReader {
    static final int MOST_BYTES = 256 << 20;
    static final String TOO_LARGE =
            "the trace passes the limit of 256 MB; trace a smaller position, or set a horizon (--depth)";

    /** No event is this long. */
    static final int LONGEST_LINE = 1 << 16;

    private final Trace trace;
    /** Most lines of a long trace are repeats, and those share one event. */
    private final Map<String, TraceEvent> spellings = new HashMap<>();

    /** A line that ends in an enter, after a prompt. Only the next line tells whether a search began there. */
    private Trace.@Nullable Line prompted;
    /** What stood before the search's first event. A logger puts it before every one. */
    private String prefix = "";

    private int line;
    private int depth;
    private int nodes;

    /** Each thread numbers its places anew. */
    private int firstPlace;

    TraceReader(Trace trace) {
        this.trace = trace;
    }

    Trace read(TextInput in) {
        WholeLines whole = new WholeLines(this::take);
        try {
            in.readAll(MOST_BYTES, TOO_LARGE)
                    .lines()
                    .forEach(trace.isRecorded() ? this::takeRecorded : text -> whole.take(text, ++line));
            whole.flush();

        } catch (OutOfMemoryError e) {
            throw LimitException.heap("The trace");
        }
        dropPrompted();
        if (trace.events().isEmpty()) {
            throw new InputException(
                    "the trace has no events: no line is \"enter MOVE [ALPHA BETA]\" or \"score VALUE\""
                            + trace.firstNearMiss()
                                    .map(miss -> ", though line " + miss.number() + " starts like one: " + miss.text()
                                            + TraceFormat.arrayAdvice(miss.text())
                                                    .map("; "::concat)
                                                    .orElse(""))
                                    .orElse(""));
        }
        return trace;
    }

    /** The tracer declares each place in the program once, as "@ LINE QUOTATION". Its events refer to those, from 1. */
    private void takeRecorded(String text) {
        int space = text.indexOf(' ');
        if (text.equals("interrupted")) {
            trace.markInterrupted();
        } else if (space < 0) {
            trace.markGap();
        } else if (text.startsWith("@")) {
            String[] parts = text.split(" ", 3);
            trace.addPlace(new Trace.Line(Integer.parseInt(parts[1]), parts[2]));
        } else if (text.equals("thread starts")) {
            firstPlace = trace.places();
            trace.markGap();
        } else {
            int place = firstPlace + Integer.parseInt(text, 0, space, 10);
            if (text.endsWith(" returns its move")) {
                add(new TraceEvent.Score(Double.NaN), place);
            } else if (text.startsWith("chose ", space + 1)) {
                // "chose 010 MOVE" marks the root's calls that the move matches.
                String[] parts = text.split(" ", 4);
                trace.addChoice(new Trace.Choice(
                        trace.placeOf(place),
                        parts[3],
                        parts[2].chars().mapToObj(mark -> mark == '1').toList()));
            } else {
                take(text.substring(space + 1), place);
            }
        }
    }

    private void take(String text, int number) {
        TraceEvent known = prompted == null ? spellings.get(text) : null;
        if (known != null) {
            add(known, number);
        } else {
            takeNew(number, text);
        }
    }

    private void takeNew(int number, String text) {
        String start = prompted == null ? prefix : promptOf(prompted.text());
        TraceEvent event = parse(text);
        if (event == null && !start.isEmpty() && (depth > 0 || prompted != null) && text.startsWith(start)) {
            event = parse(text.substring(start.length()));
        }
        if (event != null) {
            confirmPrompted(event);
            add(event, number);
        } else if (!text.isBlank()) {
            dropPrompted();
            takeOther(new Trace.Line(number, text));
        }
    }

    private @Nullable TraceEvent parse(String text) {
        TraceEvent event = spellings.get(text);
        if (event == null && text.length() < LONGEST_LINE) {
            event = TraceFormat.parse(text);
            if (event != null && spellings.size() < Trace.MOST_SHARED) {
                spellings.put(text, event);
            }
        }
        return event;
    }

    private void takeOther(Trace.Line other) {
        String text = other.text();
        String choice = TraceFormat.choice(text.startsWith(prefix) ? text.substring(prefix.length()) : text);
        if (depth == 0 && choice != null && !trace.events().isEmpty()) {
            trace.addChoice(new Trace.Choice(trace.placeOf(other.number()), choice, List.of()));
        } else if (depth == 0 && afterPrompt(text) != null) {
            prompted = other;
        } else {
            // Between searches, "Enter your move" is a prompt.
            boolean isPrompt = depth == 0 && text.matches("(?s)\\h*+(?i:enter|score)\\W++\\p{L}++ \\p{L}.*");
            if (TraceFormat.startsLikeEvent(text) && !isPrompt) {
                trace.addNearMiss(
                        new Trace.Line(trace.placeOf(other.number()).number(), InputException.brief(text.strip())));
            }
            trace.addOther();
        }
    }

    private static String promptOf(String text) {
        return text.substring(0, Math.max(0, text.lastIndexOf("enter ")));
    }

    /** In "Please enter name" and "Now enter 1-9:" no search begins. */
    private TraceEvent.@Nullable Enter afterPrompt(String text) {
        return parse(text.substring(promptOf(text).length())) instanceof TraceEvent.Enter enter
                        && !enter.move().matches("(?s).*[:?>]|\\d+\\.")
                        && (TraceFormat.isValue(enter.move()) || enter.move().matches("(?s)root|start|.*\n.*"))
                ? enter
                : null;
    }

    private void confirmPrompted(TraceEvent next) {
        TraceEvent.Enter first = prompted == null ? null : afterPrompt(prompted.text());
        if (prompted == null || first == null) {
            return;
        }
        boolean isRootNext =
                next instanceof TraceEvent.Enter enter && enter.move().matches("(?i)root|none|null|undefined|-1");
        if (!isRootNext) {
            trace.markGap();
            add(first, prompted.number());
            prefix = promptOf(prompted.text());
            prompted = null;
        }
        dropPrompted();
    }

    private void dropPrompted() {
        if (prompted != null) {
            trace.addOther();
            prompted = null;
        }
    }

    private void add(TraceEvent event, int number) {
        if (event instanceof TraceEvent.Enter) {
            if (depth > TreeNode.MAX_HEIGHT) {
                throw new InputException("the trace goes deeper than the limit of 1,000 plies (line "
                        + trace.placeOf(number).number()
                        + "); it may be that a return has no print, or that the search never stops"
                        + trace.firstNearMiss()
                                .map(miss -> ". Line " + miss.number() + " cannot be read: " + miss.text())
                                .orElse(""));
            }
            if (++nodes > Budget.MAX_NODES) {
                throw new InputException("the trace passes the limit of 10 million nodes (line "
                        + trace.placeOf(number).number() + "); trace a smaller position, or set a horizon (--depth)");
            }
        }
        depth = Math.max(0, depth + event.descent());
        trace.add(event, number);
    }
}
