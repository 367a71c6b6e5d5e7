package org.plyscope.app.play;

import java.util.OptionalInt;
import org.plyscope.catalog.kind.MoveEntry;
import org.plyscope.teach.play.Match;

/** The move that the keyboard points at, and the digits of one that is being typed. */
public final class MovePointer {
    private final GameTable table;
    private Match pointedIn;
    private OptionalInt move = OptionalInt.empty();
    private String digits = "";

    public MovePointer(GameTable table) {
        this.table = table;
        this.pointedIn = table.match();
        table.changed().listen(this::follow);
    }

    /** The move pointed at, which need not be legal. */
    public OptionalInt move() {
        return table.match().isOver() ? OptionalInt.empty() : move;
    }

    /** What is left to type of a move that has been begun; empty if none has. */
    String prompt() {
        return digits.isEmpty() ? "" : entry().typed(digits).prompt();
    }

    /** The first press of an arrow or of Enter only shows the pointer. */
    void shift(int right, int down) {
        digits = "";
        if (!table.match().isOver()) {
            move = OptionalInt.of(
                    move.isEmpty() ? entry().firstPointed() : entry().shifted(move.getAsInt(), right, down));
            table.refuse("");
        }
    }

    void enter() {
        if (move.isEmpty()) {
            shift(0, 0);
        } else {
            digits = "";
            table.play(table.position().moveName(move.getAsInt()));
        }
    }

    public void type(int digit) {
        MoveEntry.Typed typed = entry().typed(digits + digit);
        if (typed.prompt().isEmpty() || !table.isHumansTurn()) {
            clear();
            table.play(typed.name());
        } else {
            digits += digit;
            move = typed.pointed();
            table.refuse("");
        }
    }

    public void clear() {
        move = OptionalInt.empty();
        digits = "";
        table.refuse("");
    }

    private void follow() {
        if (!table.match().equals(pointedIn)) {
            pointedIn = table.match();
            digits = "";
            if (pointedIn.moves().isEmpty() || !entry().keepsPointer()) {
                move = OptionalInt.empty();
            }
        }
    }

    private MoveEntry entry() {
        return table.match().game().moveEntry(table.position());
    }
}
