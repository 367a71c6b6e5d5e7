package org.plyscope.tree;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.Position;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.search.SearchListener;
import org.plyscope.search.SearchPlan;

/**
 * The full game tree that a search worked in, which is never built, only counted: it tells what pruning saved. Counting
 * is done when first asked for, and with a bounded effort, so that nobody waits for it. Use it from one thread at a time.
 */
public final class GameTree {
    /** The nodes and leaves of a subtree, and the plies to its deepest leaf. */
    public record Size(long nodes, long leaves, int height) {}

    private static final Size LEAF = new Size(1, 1, 0);
    private static final int CENSUS_EFFORT = 400_000;
    private static final int CENSUS_ENTRIES = 60_000;
    private static final long CENSUS_NODES = 1_000_000_000_000L;
    private static final int GLANCE_EFFORT = 5_000;
    private static final int GLANCES_KEPT = 2_000;

    private final Position root;
    private final int horizon;
    private final Map<List<Object>, Size> census = new HashMap<>();
    private final Map<List<Object>, Count> glances = new HashMap<>();
    private boolean censusTaken;
    private @Nullable Size whole;
    private int effort;

    /** Stands for the game from a position, up to a horizon or {@link SearchPlan#NO_DEPTH}. */
    public GameTree(Position root, int horizon) {
        this.root = root;
        this.horizon = horizon;
    }

    /** Returns the size of the whole tree, if it can be counted in a moment. */
    public Optional<Size> size() {
        if (!censusTaken) {
            censusTaken = true;
            effort = CENSUS_EFFORT;
            whole = measure(root, 0);
            if (whole == null) {
                census.clear();
            }
        }
        return Optional.ofNullable(whole);
    }

    /** Returns the size of the subtree at a position this many plies below the root, if the whole tree has a size. */
    public Optional<Size> size(Position position, int ply) {
        if (size().isEmpty()) {
            return Optional.empty();
        }
        effort = CENSUS_EFFORT;
        return Optional.ofNullable(measure(position, ply));
    }

    /** Returns the nodes in the subtree at a position this many plies below the root, or as many as were counted. */
    public Count count(Position position, int ply) {
        Optional<Size> size = size(position, ply);
        if (size.isPresent()) {
            return new Count(size.get().nodes, true);
        }
        if (glances.size() > GLANCES_KEPT) {
            glances.clear();
        }
        return glances.computeIfAbsent(key(position, ply), key -> {
            effort = GLANCE_EFFORT;
            long nodes = glance(position, ply);
            return new Count(nodes, effort >= 0);
        });
    }

    /**
     * Returns the nodes that a visit's cutoff or table hit left out, down to the horizon of its own pass. A pass with
     * another horizon than this tree's is counted afresh at each call.
     */
    public Count savedAt(SearchTree search, int visit) {
        if (search.horizon(visit) != horizon) {
            return new GameTree(root, search.horizon(visit)).savedAt(search, visit);
        }
        Position position = search.position(visit).orElse(null);
        if (position == null) {
            return Count.ZERO;
        }
        int[] skipped = search.storedBy(visit) != SearchTree.NONE ? position.moves() : search.skippedMoves(visit);
        int ply = search.depth(visit) + 1;
        Count saved = Count.ZERO;
        int givenUp = 0;
        for (int move : skipped) {
            // Once a few subtrees have proved too large to count, more of them would only cost time.
            Count below = givenUp < 8 ? count(position.play(move), ply) : new Count(0, false);
            givenUp += below.isExact() ? 0 : 1;
            saved = saved.plus(below);
        }
        return saved;
    }

    /** Returns the nodes left out up to a step, if the tree can be counted and the search enters no node twice. */
    public Optional<Count> savedSoFar(View view) {
        SearchTree search = view.tree();
        if (size().isEmpty() || search.plan().algorithm().revisits()) {
            return Optional.empty();
        }
        // A finished subtree saved whatever it did not enter, so only the path's own children need counting.
        Count saved = Count.ZERO;
        int[] path = search.path(view.step().visit());
        Position position = root;
        for (int ply = 0; ply < path.length; ply++) {
            for (int child : search.children(path[ply])) {
                if (search.move(child) == SearchListener.NO_MOVE && view.isEntered(child)) {
                    return Optional.empty();
                }
                if (view.isDone(child) && !view.isOnPath(child) && !search.isLeaf(child)) {
                    long nodes =
                            count(position.play(search.move(child)), ply + 1).nodes();
                    saved = saved.plus(new Count(nodes - search.size(child), true));
                }
            }
            position = ply + 1 < path.length ? position.play(search.move(path[ply + 1])) : position;
        }
        int current = view.step().visit();
        return Optional.of(view.hasSkipped(current) ? saved.plus(savedAt(search, current)) : saved);
    }

    private int pliesLeft(int ply) {
        return horizon == SearchPlan.NO_DEPTH ? horizon : horizon - ply;
    }

    /** Counts each position once, however often it occurs. Gives null when the effort is spent. */
    private @Nullable Size measure(Position position, int ply) {
        if (ply >= horizon || position.isOver()) {
            return LEAF;
        }
        if (position instanceof TreePosition typed && typed.node().height() <= pliesLeft(ply)) {
            return new Size(
                    typed.node().size(), typed.node().leaves(), typed.node().height());
        }
        List<Object> key = key(position, ply);
        Size size = census.get(key);
        if (size == null && census.size() < CENSUS_ENTRIES && ply < TreeNode.MAX_HEIGHT) {
            size = measureChildren(position, ply);
            if (size != null && pliesLeft(ply) > 1) {
                census.put(key, size);
            }
        }
        return size;
    }

    private @Nullable Size measureChildren(Position position, int ply) {
        int[] moves = position.moves();
        if (pliesLeft(ply) == 1) {
            return new Size(1 + moves.length, moves.length, 1);
        }
        long nodes = 1;
        long leaves = 0;
        int height = 0;
        for (int move : moves) {
            Size child = --effort < 0 ? null : measure(position.play(move), ply + 1);
            if (child == null || nodes > CENSUS_NODES) {
                return null;
            }
            nodes += child.nodes;
            leaves += child.leaves;
            height = Math.max(height, 1 + child.height);
        }
        return new Size(nodes, leaves, height);
    }

    /** Counts node by node until the effort is spent. The effort goes below 0 only if a node is left uncounted. */
    private long glance(Position position, int ply) {
        int[] moves = ply >= horizon ? new int[0] : position.moves();
        if (pliesLeft(ply) == 1) {
            return 1L + moves.length;
        }
        long nodes = 1;
        for (int i = 0; i < moves.length && effort >= 0; i++) {
            effort = ply < TreeNode.MAX_HEIGHT ? effort - 1 : -1;
            nodes += effort < 0 ? 0 : glance(position.play(moves[i]), ply + 1);
        }
        return nodes;
    }

    /** A position's size depends on how far off the horizon is. */
    private List<Object> key(Position position, int ply) {
        return List.of(position.key(), pliesLeft(ply));
    }
}
