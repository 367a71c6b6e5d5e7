package org.plyscope.tree;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plyscope.game.Counts;
import org.plyscope.game.Player;
import org.plyscope.search.MonteCarloListener;

/** Writes down what a Monte Carlo search does, in columns of numbers. */
final class MonteCarloRecorder implements MonteCarloListener {
    /** A move from here up takes two letters of {@link #playouts}. Nearly every move takes one, and then one byte. */
    private static final int LONG_MOVE = 1 << 15;

    // For each node.
    final IntColumn parent = new IntColumn();
    final IntColumn move = new IntColumn();
    final IntColumn firstChild = new IntColumn();
    final IntColumn nextSibling = new IntColumn();
    private final IntColumn lastChild = new IntColumn();
    final BitSet countsForMax = new BitSet();

    /** The counts of the nodes that are there from the start. */
    final List<Counts> given = new ArrayList<>();

    // For each iteration, as things stand after it. Entry 0 is for the start.
    final IntColumn leaf = new IntColumn();
    final IntColumn nodes = new IntColumn();
    final IntColumn steps = new IntColumn();
    final IntColumn work = new IntColumn();
    final IntColumn playoutEnd = new IntColumn();
    final double[] result;

    /** The moves of all playouts in a row. */
    final StringBuilder playouts = new StringBuilder();

    private int selections;
    private int playoutMoves;

    MonteCarloRecorder(int iterations) {
        result = new double[iterations + 1];
        Stream.of(leaf, nodes, steps, work, playoutEnd).forEach(column -> column.add(0));
    }

    @Override
    public void start(int above, int made, Player side, Counts counts) {
        expand(above, made, side);
        given.add(counts);
        nodes.set(0, parent.size());
    }

    @Override
    public void select(int node) {
        selections++;
    }

    @Override
    public void expand(int above, int made, Player side) {
        int node = parent.size();
        parent.add(above);
        move.add(made);
        firstChild.add(SearchTree.NONE);
        nextSibling.add(SearchTree.NONE);
        countsForMax.set(node, side == Player.MAX);
        if (above < 0) {
            return;
        }
        if (firstChild.get(above) == SearchTree.NONE) {
            firstChild.set(above, node);
        } else {
            nextSibling.set(lastChild.get(above), node);
        }
        lastChild.set(above, node);
    }

    @Override
    public void playOut(int made) {
        if (made >= LONG_MOVE) {
            playouts.append((char) (LONG_MOVE | made >>> Character.SIZE));
        }
        playouts.append((char) made);
        playoutMoves++;
    }

    @Override
    public void backUp(int node, double forMax) {
        int before = leaf.size() - 1;
        int moves = selections + parent.size() - nodes.get(before);
        result[before + 1] = forMax;
        leaf.add(node);
        nodes.add(parent.size());
        // A step for each move down, one for the playout, and one for each node on the way up.
        steps.add(Math.addExact(steps.get(before), moves + 1 + (moves + 1)));
        work.add(Math.addExact(work.get(before), 1 + moves + playoutMoves));
        playoutEnd.add(playouts.length());
        selections = 0;
        playoutMoves = 0;
    }

    int[] playout(int iteration) {
        IntStream.Builder moves = IntStream.builder();
        for (int at = playoutEnd.get(iteration - 1); at < playoutEnd.get(iteration); at++) {
            int letter = playouts.charAt(at);
            moves.add(letter < LONG_MOVE ? letter : (letter - LONG_MOVE) << Character.SIZE | playouts.charAt(++at));
        }
        return moves.build().toArray();
    }
}
