package org.plyscope.ui.play;

import java.util.List;
import java.util.OptionalInt;
import org.plyscope.game.BoardGame;
import org.plyscope.game.ConnectFour;
import org.plyscope.game.Nim;
import org.plyscope.play.Match;

/** The move that the keyboard points at, and the digits of one that is being typed. */
final class Aim {
    private static final int NONE = -1;

    private final GameTable table;
    private Match aimedIn;
    private int move = NONE;
    /** In Nim, the heap whose count is being typed, and the count so far. */
    private int heap = NONE;

    private int count;

    Aim(GameTable table) {
        this.table = table;
        this.aimedIn = table.match();
        table.changed().listen(this::follow);
    }

    /** The move pointed at, which need not be legal. */
    OptionalInt move() {
        return move == NONE || table.match().isOver() ? OptionalInt.empty() : OptionalInt.of(move);
    }

    /** What is left to type of a move that has been begun; empty if none has. */
    String prompt() {
        if (heap == NONE) {
            return "";
        }
        return count == 0
                ? "How many from heap " + (heap + 1) + "? Type the number."
                : "Type another digit, or press Enter to take " + count + " from heap " + (heap + 1) + ".";
    }

    /** The first press of an arrow or of Enter only shows the pointer. */
    void shift(int right, int down) {
        BoardGame game = table.position();
        heap = NONE;
        if (game.isOver()) {
            return;
        }
        if (move == NONE) {
            move = game.moves()[game instanceof Nim ? 0 : game.moves().length / 2];
        } else if (game instanceof ConnectFour board) {
            move = within(0, move + right, board.columns() - 1);
        } else if (game instanceof Nim nim) {
            move = shiftedInNim(nim.heaps(), right, down);
        } else {
            move = 3 * within(0, move / 3 + down, 2) + within(0, move % 3 + right, 2);
        }
        table.refuse("");
    }

    void enter() {
        if (move == NONE) {
            shift(0, 0);
        } else {
            heap = NONE;
            table.play(table.position().moveName(move));
        }
    }

    void type(int digit) {
        if (table.position() instanceof Nim nim && table.isHumansTurn()) {
            typeInNim(nim.heaps(), digit);
        } else {
            playTyped(Integer.toString(digit));
        }
    }

    void clear() {
        move = NONE;
        heap = NONE;
        table.refuse("");
    }

    /** The heap comes first. The move is made as soon as no further digit could belong to its count. */
    private void typeInNim(List<Integer> heaps, int digit) {
        boolean completesTen = heap == 0 && count == 0 && digit == 0 && heaps.size() == 10;
        if (heap == NONE || completesTen) {
            int number = completesTen ? 10 : digit;
            boolean mayBecomeTen = number == 1 && heaps.size() == 10;
            if (number < 1 || number > heaps.size() || (heaps.get(number - 1) == 0 && !mayBecomeTen)) {
                playTyped(number + "-1");
                return;
            }
            heap = number - 1;
            count = 0;
        } else {
            count = 10 * count + digit;
            if (count == 0 || 10 * count > heaps.get(heap)) {
                playTyped((heap + 1) + "-" + count);
                return;
            }
        }
        move = heaps.get(heap) == 0 ? NONE : Nim.move(heap, Math.max(1, count));
        table.refuse("");
    }

    private void playTyped(String name) {
        clear();
        table.play(name);
    }

    /** Objects are taken from the right, so a step to the left takes one more. Empty heaps are passed over. */
    private int shiftedInNim(List<Integer> heaps, int right, int down) {
        int from = Nim.heapOf(move);
        int to = from + down;
        while (to >= 0 && to < heaps.size() && heaps.get(to) == 0) {
            to += down;
        }
        to = to < 0 || to == heaps.size() ? from : to;
        return Nim.move(to, within(1, Nim.countOf(move) - right, heaps.get(to)));
    }

    /** On a grid the pointer stays where it is from move to move; in Nim what it pointed at may be gone. */
    private void follow() {
        if (!table.match().equals(aimedIn)) {
            aimedIn = table.match();
            heap = NONE;
            if (aimedIn.moves().isEmpty() || aimedIn.position() instanceof Nim) {
                move = NONE;
            }
        }
    }

    private static int within(int least, int value, int most) {
        return Math.max(least, Math.min(most, value));
    }
}
