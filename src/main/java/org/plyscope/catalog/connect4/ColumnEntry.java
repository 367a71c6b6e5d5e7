package org.plyscope.catalog.connect4;

import org.plyscope.catalog.kind.MoveEntry;
import org.plyscope.game.ConnectFour;

/** A move of Connect Four is given by its column. */
record ColumnEntry(ConnectFour board) implements MoveEntry {
    @Override
    public String form() {
        return "a column from 1 to " + board.columns();
    }

    @Override
    public String howToMove() {
        return "Click a column, or type its number.";
    }

    @Override
    public boolean exists(String name) {
        return name.matches("[1-" + board.columns() + "]");
    }

    @Override
    public String whyNotFree(String name) {
        return "Column " + name + " is full.";
    }

    @Override
    public int shifted(int column, int right, int down) {
        return MoveEntry.within(0, column + right, board.columns() - 1);
    }
}
