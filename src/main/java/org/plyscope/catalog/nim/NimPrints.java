package org.plyscope.catalog.nim;

import java.util.List;
import org.plyscope.catalog.kind.BoardKind.CellOrder;
import org.plyscope.catalog.kind.BoardKind.Numbering;
import org.plyscope.game.Nim;

/** How programs print Nim's moves and heaps. */
final class NimPrints {
    static final List<Numbering> NUMBERINGS = List.of(
            new Numbering("a heap from 0 and a count", (board, move) -> Nim.heapOf(move) + " " + Nim.countOf(move)),
            new Numbering("a count and a heap from 0", (board, move) -> Nim.countOf(move) + " " + Nim.heapOf(move)),
            new Numbering("the count taken", (board, move) -> String.valueOf(Nim.countOf(move))));

    private NimPrints() {}

    static List<CellOrder> cellOrders(List<String> printed) {
        return printed.stream().allMatch(heap -> heap.matches("\\d{1,2}"))
                ? List.of(new CellOrder("Nim's heaps", heaps -> String.join(" ", heaps)))
                : List.of();
    }
}
