package org.plyscope.catalog.tictactoe;

import org.plyscope.catalog.kind.MoveEntry;
import org.plyscope.game.BoardGame;

/** A move of tic-tac-toe is given by its cell. */
record CellEntry(BoardGame board) implements MoveEntry {
    @Override
    public String form() {
        return "a cell from 0 to 8";
    }

    @Override
    public String howToMove() {
        return "Click a cell, or type its number.";
    }

    @Override
    public boolean exists(String name) {
        return name.matches("[0-8]");
    }

    @Override
    public String whyNotFree(String name) {
        return "Cell " + name + " is taken.";
    }

    @Override
    public int shifted(int cell, int right, int down) {
        return 3 * MoveEntry.within(0, cell / 3 + down, 2) + MoveEntry.within(0, cell % 3 + right, 2);
    }
}
