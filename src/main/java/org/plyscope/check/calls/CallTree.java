package org.plyscope.check.calls;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.plyscope.check.trace.TraceEvent;
import org.plyscope.game.Player;
import org.plyscope.tree.Window;

/** Which call of one search made which, and what each printed. Calls are numbered as they were made, from the root's 0. */
public final class CallTree {
    /** A print of fewer letters is a move or a name, and no board. */
    private static final int SHORTEST_BOARD = 9;

    private final List<TraceEvent> events;
    private final int[] enters;
    private final int[] parents;
    private final double[] values;

    /** The children of all calls in a row. Those of call n start at {@code starts[n]}. */
    private final int[] children;

    private final int[] starts;

    /** Takes the events of one search. If it does not print its root, a root is put above the outermost calls. */
    public CallTree(List<TraceEvent> events, boolean printsRoot) {
        this.events = events;
        int size = (int) events.stream().filter(event -> event.descent() > 0).count() + (printsRoot ? 0 : 1);
        enters = new int[size];
        parents = new int[size];
        values = new double[size];
        starts = new int[size + 1];
        children = new int[size];
        Arrays.fill(values, Double.NaN);
        enters[0] = printsRoot ? 0 : -1;
        for (int event = printsRoot ? 1 : 0, open = 0, next = 1; event < events.size(); event++) {
            if (events.get(event) instanceof TraceEvent.Score score) {
                values[open] = score.value();
                open = parents[open];
            } else if (events.get(event).descent() > 0) {
                enters[next] = event;
                parents[next] = open;
                starts[open]++;
                open = next++;
            }
        }
        for (int call = 1; call <= size; call++) {
            starts[call] += starts[call - 1];
        }
        for (int call = size - 1; call > 0; call--) {
            children[--starts[parents[call]]] = call;
        }
    }

    /** Returns whether a print is long enough to be a board. */
    public static boolean mayBeABoard(String print) {
        return print.length() >= SHORTEST_BOARD;
    }

    /** Returns whether a print is only the number that the tracer gives a node of which it knows nothing. */
    public static boolean isOnlyANumber(String print) {
        return print.startsWith("node#");
    }

    /** Returns the root, with players who take turns below it. */
    public Call root(Player turn) {
        return new Call(this, new BitSet(), 0, turn);
    }

    int size() {
        return enters.length;
    }

    int width(int call) {
        return starts[call + 1] - starts[call];
    }

    int child(int call, int index) {
        return children[starts[call] + index];
    }

    /** Returns what a call returned; NaN if the trace does not tell. */
    double value(int call) {
        return values[call];
    }

    IntStream children(int call) {
        return Arrays.stream(children, starts[call], starts[call + 1]);
    }

    /** Returns the board, the move or the name, if there is one. */
    String print(int call) {
        String print = enters[call] < 0 ? "" : ((TraceEvent.Enter) events.get(enters[call])).move();
        return isOnlyANumber(print) ? "" : print;
    }

    @Nullable
    Window window(int call) {
        return enters[call] < 0 ? null : ((TraceEvent.Enter) events.get(enters[call])).window();
    }
}
