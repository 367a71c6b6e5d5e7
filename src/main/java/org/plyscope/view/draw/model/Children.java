package org.plyscope.view.draw.model;

import java.util.AbstractList;
import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.Position;
import org.plyscope.tree.SearchTree;

/** A node's children from left to right: in the order of the search, unless that goes from right to left. Each is made when asked for, since there may be a million. */
public final class Children extends AbstractSet<Node> {
    private static final int MOST_KEPT = 64;

    private final DrawnTree drawn;
    private final Node parent;
    private final int[] moves;
    /** For each search, the children that it entered: always the first so many. */
    private final int[][] visits;

    private final @Nullable Node[] made;
    private double @Nullable [] offsets;

    Children(DrawnTree drawn, Node parent, int[] moves, int[][] visits) {
        this.drawn = drawn;
        this.parent = parent;
        this.moves = moves;
        this.visits = visits;
        this.made = new Node[Math.min(moves.length, MOST_KEPT)];
    }

    @Override
    public int size() {
        return moves.length;
    }

    @Override
    public Iterator<Node> iterator() {
        return asList().iterator();
    }

    public List<Node> asList() {
        return new AbstractList<>() {
            @Override
            public Node get(int index) {
                return Children.this.get(index);
            }

            @Override
            public int size() {
                return moves.length;
            }
        };
    }

    public Node get(int index) {
        Node child = index < made.length ? made[index] : null;
        if (child == null) {
            child = make(turned(index));
            if (index < made.length) {
                made[index] = child;
            }
        }
        return child;
    }

    /** The index of the child that a search's visit lies in or after; before any, that of the first to be searched. */
    public int indexOf(int lane, int visit) {
        int found = Arrays.binarySearch(visits[lane], visit);
        return turned(Math.max(0, found >= 0 ? found : -found - 2));
    }

    /** Turns an index from the left into a place in the search's order, and back. */
    public int turned(int index) {
        return drawn.isReversed() ? Math.max(0, size() - 1 - index) : index;
    }

    public int indexOfMove(int move) {
        return IntStream.range(0, size())
                .filter(index -> moves[turned(index)] == move)
                .findFirst()
                .orElse(0);
    }

    /** The leaf slots to the left of a child, among its siblings. The index may be {@link #size()}. */
    public double offset(int index) {
        return offsets()[index];
    }

    /** The child that holds a slot, or the nearest one. */
    public int indexAt(double slot) {
        int found = Arrays.binarySearch(offsets(), slot);
        return Math.max(0, Math.min(size() - 1, found >= 0 ? found : -found - 2));
    }

    private double[] offsets() {
        if (offsets == null) {
            double[] sums = new double[size() + 1];
            for (int i = 0; i < size(); i++) {
                sums[i + 1] = sums[i] + drawn.slots(get(i));
            }
            offsets = sums;
        }
        return offsets;
    }

    private Node make(int index) {
        int[] own = new int[visits.length];
        for (int lane = 0; lane < own.length; lane++) {
            own[lane] = index < visits[lane].length ? visits[lane][index] : SearchTree.NONE;
        }
        Position from = parent.position();
        int move = moves[index];
        // A second search of one move, or an illegal move, needs more than the move to tell it apart.
        boolean repeats = move < 0 || (index > 0 && moves[index - 1] == move);
        return new Node(
                parent,
                move,
                from == null || move < 0 ? null : from.play(move),
                drawn.look(),
                own,
                turned(index),
                repeats);
    }
}
