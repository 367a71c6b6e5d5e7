package org.plyscope.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.plyscope.game.ConnectFour;
import org.plyscope.game.Mark;
import org.plyscope.game.Nim;

class MovePointerTest {
    private final Sitting sitting = new Sitting();
    private final MovePointer pointer = sitting.pointer;

    @BeforeEach
    void seatTwoPeople() {
        sitting.table.seat(Mark.O, Seats.HUMAN);
    }

    @Test
    void arrowsStartInTheMiddleAndStopAtTheEdge() {
        pointer.enter();
        assertThat(sitting.moves()).isEmpty();
        pointer.enter();
        pointer.shift(1, 0);
        pointer.shift(1, -1);
        pointer.enter();
        assertThat(sitting.moves()).containsExactly("4", "2");
    }

    @Test
    void columnsAreTypedFromOne() {
        sitting.open(ConnectFour.empty(4, 4));
        sitting.type("145");
        assertThat(sitting.moves()).containsExactly("1", "4");
        assertThat(sitting.advice()).startsWith("That is no move: a move is a column from 1 to 4.");
    }

    @Test
    void inNimTheHeapIsTypedAndThenTheCount() {
        sitting.open(Nim.of(List.of(3, 12, 0), Mark.X));
        sitting.type("1");
        assertThat(sitting.advice()).startsWith("How many from heap 1?");
        sitting.type("2" + "21");
        pointer.enter();
        sitting.type("210");
        assertThat(sitting.moves()).containsExactly("1-2", "2-1", "2-10");
        sitting.type("3");
        assertThat(sitting.advice()).startsWith("Heap 3 is empty.");
        sitting.type("15");
        assertThat(sitting.advice()).startsWith("Heap 1 has only 1.");
    }

    @Test
    void theTenthHeapCanBeTyped() {
        sitting.open(Nim.of(List.of(0, 1, 1, 1, 1, 1, 1, 1, 1, 4), Mark.X));
        sitting.type("103");
        assertThat(sitting.moves()).containsExactly("10-3");
    }

    @Test
    void inNimArrowsPassOverEmptyHeaps() {
        sitting.open(Nim.of(List.of(3, 0, 2, 0), Mark.X));
        pointer.shift(0, 0);
        pointer.shift(-2, 0);
        pointer.shift(0, 1);
        pointer.shift(0, 1);
        pointer.enter();
        assertThat(sitting.moves()).containsExactly("3-2");
    }
}
