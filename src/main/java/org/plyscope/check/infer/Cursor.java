package org.plyscope.check.infer;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.Position;
import org.plyscope.search.SearchListener;

/** A node that a trace has entered and not yet left, with the moves that it has tried. */
public final class Cursor {
    /** Up to so many moves, a scan is quicker than a map. */
    private static final int FEW = 16;

    private final Naming naming;
    private final @Nullable Position position;
    private final int pliesLeft;
    private final long levelIndex;
    private final int[] moves;
    private final BitSet tried = new BitSet();
    private int triedCount;
    private @Nullable Map<String, Integer> indexOfKey;

    private Cursor(Naming naming, @Nullable Position position, int pliesLeft, long levelIndex) {
        this.naming = naming;
        this.position = position;
        this.pliesLeft = pliesLeft;
        this.levelIndex = levelIndex;
        moves = position == null || pliesLeft == 0 ? new int[0] : position.moves();
    }

    public static Cursor at(Position root, int depth, Naming naming) {
        return new Cursor(naming, root, depth, 0);
    }

    /** Returns the node that a move from {@link #take} leads to. */
    public Cursor child(int move) {
        return position == null || move == SearchListener.NO_MOVE
                ? new Cursor(naming, null, 0, 0)
                : new Cursor(naming, position.play(move), pliesLeft - 1, firstInLevel() + move);
    }

    /** Returns the position, or null after an illegal move. */
    public @Nullable Position position() {
        return position;
    }

    public boolean isLeaf() {
        return moves.length == 0;
    }

    public boolean hasMovesLeft() {
        return triedCount < moves.length;
    }

    /** Returns whether a move was tried before one that the game lists earlier; or later, going from the right. */
    public boolean hasSkipped(boolean fromTheRight) {
        return fromTheRight ? tried.previousSetBit(moves.length - triedCount - 1) >= 0 : tried.length() > triedCount;
    }

    public int[] movesLeft() {
        return IntStream.range(0, moves.length)
                .filter(i -> !tried.get(i))
                .map(i -> moves[i])
                .toArray();
    }

    /** Returns the move that is printed so, tried or not; or {@link SearchListener#NO_MOVE}. */
    public int find(String printed) {
        int index = indexOf(printed);
        return index < 0 ? SearchListener.NO_MOVE : moves[index];
    }

    /** Marks a move as tried, and returns it; or {@link SearchListener#NO_MOVE} if no such move is left. */
    public int take(String printed) {
        int index = indexOf(printed);
        if (index < 0 || tried.get(index)) {
            return SearchListener.NO_MOVE;
        }
        tried.set(index);
        triedCount++;
        return moves[index];
    }

    int width() {
        return moves.length;
    }

    int triedCount() {
        return triedCount;
    }

    /** Returns the index of the first child within its level, if the nodes beside this one have as many. */
    long firstInLevel() {
        return levelIndex * moves.length;
    }

    /** Returns the index of the move with a key, or −1. A node's moves must always be given the same keys. */
    int indexOf(String key, IntFunction<String> keyOfMove) {
        if (moves.length <= FEW) {
            // Most programs try the moves in the game's own order.
            for (int i = 0; i < moves.length; i++) {
                int index = (triedCount + i) % moves.length;
                if (keyOfMove.apply(moves[index]).equals(key)) {
                    return index;
                }
            }
            return -1;
        }
        if (indexOfKey == null) {
            indexOfKey = new HashMap<>();
            for (int i = 0; i < moves.length; i++) {
                indexOfKey.putIfAbsent(keyOfMove.apply(moves[i]), i);
            }
        }
        return indexOfKey.getOrDefault(key, -1);
    }

    private int indexOf(String printed) {
        long index = position == null ? -1 : naming.finder().indexOf(this, position, printed);
        return index < 0 || index >= moves.length ? -1 : (int) index;
    }
}
