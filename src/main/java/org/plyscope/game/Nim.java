package org.plyscope.game;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Nim: take any number of objects from one heap; whoever takes the last wins or, in misère Nim, loses. A move is named
 * HEAP-COUNT.
 */
public final class Nim implements BoardGame {
    /** The most heaps. */
    public static final int MAX_HEAPS = 10;
    /** The most objects in a heap. */
    public static final int MAX_OBJECTS = 99;

    private final int[] heaps;
    private final boolean isMisere;
    private final Mark mover;
    private final Mark max;
    private final boolean quickWins;
    /** With quick wins, the objects at the root minus the moves made; else 0. */
    private final int movesToSpare;

    private Nim(int[] heaps, boolean isMisere, Mark mover, Mark max, boolean quickWins, int movesToSpare) {
        this.isMisere = isMisere;
        this.heaps = heaps;
        this.mover = mover;
        this.max = max;
        this.quickWins = quickWins;
        this.movesToSpare = movesToSpare;
    }

    /**
     * Returns a position in which whoever moves is MAX.
     *
     * @throws IllegalArgumentException if there are too many heaps, or one is too large
     */
    public static Nim of(List<Integer> heaps, Mark mover) {
        if (heaps.isEmpty() || heaps.size() > MAX_HEAPS) {
            throw new IllegalArgumentException("Nim has 1 to " + MAX_HEAPS + " heaps, not " + heaps.size());
        }
        for (int heap : heaps) {
            if (heap < 0 || heap > MAX_OBJECTS) {
                throw new IllegalArgumentException("a heap holds 0 to " + MAX_OBJECTS + " objects, not " + heap);
            }
        }
        return new Nim(heaps.stream().mapToInt(Integer::intValue).toArray(), false, mover, mover, false, 0);
    }

    /** Returns the move that takes {@code count} objects from a heap, counted from 0. */
    public static int move(int heap, int count) {
        return heap * (MAX_OBJECTS + 1) + count;
    }

    /** Returns the heap, counted from 0, that a move takes from. */
    public static int heapOf(int move) {
        return move / (MAX_OBJECTS + 1);
    }

    /** Returns how many objects a move takes. */
    public static int countOf(int move) {
        return move % (MAX_OBJECTS + 1);
    }

    /** Returns the sizes of the heaps. */
    public List<Integer> heaps() {
        return Arrays.stream(heaps).boxed().toList();
    }

    /** Returns whether whoever takes the last object loses. */
    public boolean isMisere() {
        return isMisere;
    }

    /** Returns the same heaps under misère rules, or under the usual ones. */
    public Nim withMisere(boolean misere) {
        return new Nim(heaps, misere, mover, max, quickWins, movesToSpare);
    }

    @Override
    public Mark mover() {
        return mover;
    }

    @Override
    public Mark max() {
        return max;
    }

    @Override
    public Nim withMax(Mark newMax) {
        return new Nim(heaps, isMisere, mover, newMax, quickWins, movesToSpare);
    }

    @Override
    public boolean quickWins() {
        return quickWins;
    }

    /** Returns the same position as a new root, from which quick wins count the moves. */
    @Override
    public Nim withQuickWins(boolean quick) {
        return new Nim(heaps, isMisere, mover, max, quick, quick ? objects() : 0);
    }

    @Override
    public boolean isOver() {
        return objects() == 0;
    }

    @Override
    public int[] moves() {
        int[] moves = new int[objects()];
        int next = 0;
        for (int heap = 0; heap < heaps.length; heap++) {
            for (int count = 1; count <= heaps[heap]; count++) {
                moves[next++] = move(heap, count);
            }
        }
        return moves;
    }

    @Override
    public Nim play(int move) {
        if (countOf(move) < 1 || heapOf(move) >= heaps.length || countOf(move) > heaps[heapOf(move)]) {
            throw new IllegalArgumentException("cannot take " + countOf(move) + " from heap " + (heapOf(move) + 1));
        }
        int[] left = heaps.clone();
        left[heapOf(move)] -= countOf(move);
        return new Nim(left, isMisere, mover.other(), max, quickWins, quickWins ? movesToSpare - 1 : 0);
    }

    @Override
    public Optional<Mark> winner() {
        return isOver() ? Optional.of(isMisere ? mover : mover.other()) : Optional.empty();
    }

    @Override
    public double score() {
        return (isMisere ? 1 : -1) * turn().sign() * (1 + movesToSpare);
    }

    @Override
    public Interval scoreRange() {
        int best = quickWins ? movesToSpare : 1;
        return isOver() ? new Interval(score(), score()) : new Interval(-best, best);
    }

    @Override
    public double estimate() {
        int left = 0;
        for (int heap : heaps) {
            left += heap > 0 ? 1 : 0;
        }
        return turn().sign() * (left % 2 == (isMisere ? 0 : 1) ? 0.5 : -0.5);
    }

    @Override
    public String estimateRule() {
        return "0.5 in favour of whoever would win if every move took a whole heap";
    }

    @Override
    public String moveName(int move) {
        return (heapOf(move) + 1) + "-" + countOf(move);
    }

    @Override
    public String movePhrase(int move) {
        return "“take " + countOf(move) + " from heap " + (heapOf(move) + 1) + "”";
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Nim that
                && Arrays.equals(heaps, that.heaps)
                && isMisere == that.isMisere
                && mover == that.mover
                && max == that.max
                && quickWins == that.quickWins
                && movesToSpare == that.movesToSpare;
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(heaps) * 1009 + movesToSpare;
    }

    /** Returns the heaps, such as {@code 3 4 5}. */
    @Override
    public String toString() {
        return Arrays.stream(heaps).mapToObj(Integer::toString).collect(Collectors.joining(" "));
    }

    private int objects() {
        int objects = 0;
        for (int heap : heaps) {
            objects += heap;
        }
        return objects;
    }
}
