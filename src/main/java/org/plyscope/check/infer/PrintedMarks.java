package org.plyscope.check.infer;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.plyscope.check.trace.TraceEvent;
import org.plyscope.text.InputException;

/** The symbols that a program has for X and O, whatever they are. Any other symbol is an empty cell. */
final class PrintedMarks {
    /** Pairs for a trace too short to show both symbols arrive. The first of each is X. */
    private static final List<List<String>> USUAL = List.of(List.of("X", "O"), List.of("1", "-1"), List.of("1", "2"));

    private final Function<String, BoardPrint> boards = BoardPrint.reader();
    private final Function<String, List<String>> cells = Naming.remembering(this::read);
    /** The cells of a dictionary that holds only those which are filled. */
    private final SortedSet<String> keys = new TreeSet<>();

    private final boolean hasMarks;
    private final List<String> symbols;

    /** The symbols that are new on a child's board, where only one cell differs from its parent's. */
    private final Set<String> arrived = new LinkedHashSet<>();

    private boolean changesSeveralCells;

    /** Learns the symbols from the first events of a trace. */
    PrintedMarks(List<TraceEvent> sample) {
        List<BoardPrint> all = sample.stream()
                .flatMap(TraceEvent::printedMove)
                .filter(move -> !OutermostCalls.meansNoMove(move))
                .map(boards)
                .toList();
        if (all.stream().anyMatch(BoardPrint::isSmall)) {
            all.forEach(board -> keys.addAll(board.keys()));
        }
        hasMarks = 2
                        * all.stream()
                                .filter(board -> filledIn(board).size() >= BoardPrint.FEWEST_MARKED_CELLS)
                                .count()
                > all.size();
        noteArrivals(sample);
        symbols = hasMarks ? symbols(all) : List.of();
    }

    /** Returns whether the boards have marks, rather than a few numbers. */
    boolean hasMarks() {
        return hasMarks;
    }

    /** Returns whether each move puts one of two marks on the board, and leaves the other cells alone. */
    boolean arePlacedOneByOne() {
        return hasMarks && !changesSeveralCells && arrived.size() <= 2;
    }

    /** Returns a board's cells: X, O or a dot if it has marks. */
    List<String> cells(String printed) {
        return cells.apply(printed);
    }

    int lists(String printed) {
        return boards.apply(printed).lists();
    }

    /** Says which symbols were taken for X and O, unless they are those. */
    String said() {
        return !hasMarks || symbols.equals(USUAL.get(0))
                ? ""
                : "On the boards, " + InputException.brief(symbols.get(0)) + " is taken for X, and "
                        + InputException.brief(symbols.get(1)) + " for O.";
    }

    private List<String> read(String printed) {
        List<String> raw = filledIn(boards.apply(printed));
        return hasMarks
                ? raw.stream()
                        .map(symbol -> symbol.equals(symbols.get(0)) ? "X" : symbol.equals(symbols.get(1)) ? "O" : ".")
                        .toList()
                : raw;
    }

    private List<String> filledIn(BoardPrint board) {
        return keys.isEmpty()
                ? board.symbols()
                : keys.stream()
                        .map(board.keys()::indexOf)
                        .map(index -> index < 0 ? "" : board.symbols().get(index))
                        .toList();
    }

    private List<String> symbols(List<BoardPrint> all) {
        List<String> arrived = this.arrived.stream().limit(2).toList();
        Set<String> present = new HashSet<>();
        all.forEach(board -> present.addAll(board.symbols()));
        if (arrived.size() == 2) {
            boolean isSwapped = arrived.get(1).matches("X|1") || arrived.get(0).equals("O");
            return isSwapped ? List.of(arrived.get(1), arrived.get(0)) : arrived;
        }
        return USUAL.stream()
                .filter(pair -> present.containsAll(pair) || (!arrived.isEmpty() && pair.containsAll(arrived)))
                .max(Comparator.comparing(present::containsAll))
                .orElse(USUAL.get(0));
    }

    private void noteArrivals(List<TraceEvent> sample) {
        for (int i = 1; i < sample.size() && hasMarks; i++) {
            if (sample.get(i - 1) instanceof TraceEvent.Enter parent
                    && sample.get(i) instanceof TraceEvent.Enter child) {
                List<String> before = filledIn(boards.apply(parent.move()));
                List<String> after = filledIn(boards.apply(child.move()));
                int[] changed = IntStream.range(0, before.size() == after.size() ? after.size() : 0)
                        .filter(cell -> !before.get(cell).equals(after.get(cell)))
                        .toArray();
                changesSeveralCells |= changed.length > 1;
                if (changed.length == 1) {
                    arrived.add(after.get(changed[0]));
                }
            }
        }
    }
}
