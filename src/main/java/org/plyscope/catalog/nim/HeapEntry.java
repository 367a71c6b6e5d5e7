package org.plyscope.catalog.nim;

import java.util.List;
import java.util.OptionalInt;
import org.plyscope.catalog.kind.MoveEntry;
import org.plyscope.game.Nim;

/** A move of Nim is given by its heap, and then by how many objects it takes. */
record HeapEntry(Nim board) implements MoveEntry {
    @Override
    public String form() {
        return "HEAP-COUNT, with a heap from 1 to " + board.heaps().size();
    }

    @Override
    public String howToMove() {
        return "Click an object to take it and all to its right, or type the move.";
    }

    @Override
    public boolean exists(String name) {
        return name.matches("[1-9]\\d?-[1-9]\\d?")
                && heapIn(name) <= board.heaps().size();
    }

    @Override
    public String whyNotFree(String name) {
        int left = board.heaps().get(heapIn(name) - 1);
        return "Heap " + heapIn(name) + (left == 0 ? " is empty." : " has only " + left + ".");
    }

    @Override
    public int firstPointed() {
        return board.moves()[0];
    }

    /** Objects are taken from the right, so a step to the left takes one more. Empty heaps are passed over. */
    @Override
    public int shifted(int move, int right, int down) {
        List<Integer> heaps = board.heaps();
        int to = Nim.heapOf(move) + down;
        while (to >= 0 && to < heaps.size() && heaps.get(to) == 0) {
            to += down;
        }
        to = to < 0 || to == heaps.size() ? Nim.heapOf(move) : to;
        return Nim.move(to, MoveEntry.within(1, Nim.countOf(move) - right, heaps.get(to)));
    }

    @Override
    public boolean keepsPointer() {
        return false;
    }

    /** The move is complete as soon as no further digit could belong to its count. */
    @Override
    public Typed typed(String digits) {
        List<Integer> heaps = board.heaps();
        int split = heaps.size() == 10 && digits.startsWith("10") ? 2 : 1;
        int heap = Integer.parseInt(digits.substring(0, split));
        int size = heap >= 1 && heap <= heaps.size() ? heaps.get(heap - 1) : 0;
        if (digits.length() == split) {
            boolean mayBecomeTen = heap == 1 && heaps.size() == 10;
            return size == 0 && !mayBecomeTen
                    ? Typed.complete(heap + "-1")
                    : new Typed(
                            "",
                            "How many from heap " + heap + "? Type the number.",
                            size == 0 ? OptionalInt.empty() : OptionalInt.of(Nim.move(heap - 1, 1)));
        }
        int count = Integer.parseInt(digits.substring(split));
        return count == 0 || 10 * count > size
                ? Typed.complete(heap + "-" + count)
                : new Typed(
                        "",
                        "Type another digit, or press Enter to take " + count + " from heap " + heap + ".",
                        OptionalInt.of(Nim.move(heap - 1, count)));
    }

    private static int heapIn(String name) {
        return Integer.parseInt(name.substring(0, name.indexOf('-')));
    }
}
