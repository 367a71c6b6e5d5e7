package org.plyscope.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.plyscope.game.Position;
import org.plyscope.tree.SearchTree;

/** The moves from the root to a node. A move that the game does not allow is negative. */
public record NodePath(List<Integer> moves) {
    public static final NodePath ROOT = of();

    public NodePath {
        moves = List.copyOf(moves);
    }

    public static NodePath of(Integer... moves) {
        return new NodePath(List.of(moves));
    }

    /** The path to a visit of a search. */
    public static NodePath to(SearchTree search, int visit) {
        int[] visits = search.path(visit);
        Integer[] moves = new Integer[visits.length - 1];
        Arrays.setAll(moves, depth -> search.move(visits[depth + 1]));
        return of(moves);
    }

    public boolean isRoot() {
        return moves.isEmpty();
    }

    public int depth() {
        return moves.size();
    }

    public int lastMove() {
        return moves.get(depth() - 1);
    }

    public NodePath parent() {
        return new NodePath(moves.subList(0, depth() - 1));
    }

    public NodePath child(int move) {
        Integer[] longer = moves.toArray(new Integer[depth() + 1]);
        longer[depth()] = move;
        return of(longer);
    }

    /** Whether this is the other node, or lies below it. */
    public boolean startsWith(NodePath other) {
        return depth() >= other.depth() && moves.subList(0, other.depth()).equals(other.moves);
    }

    public boolean isLegal() {
        return moves.stream().allMatch(move -> move >= 0);
    }

    /** The position at the end of a legal path. */
    public Position from(Position root) {
        Position position = root;
        for (int move : moves) {
            position = position.play(move);
        }
        return position;
    }

    /** The moves as the game names them, for files that other programs read. */
    public List<String> moveNames(Position root) {
        List<String> names = new ArrayList<>();
        Position position = root;
        for (int move : moves) {
            names.add(position.moveName(move));
            position = position.play(move);
        }
        return names;
    }
}
