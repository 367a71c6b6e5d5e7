package org.plyscope.search;

import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.plyscope.game.TreeNode;
import org.plyscope.platform.Platform;

/** What a search may spend, and the handle by which another thread watches or cancels it. */
public final class Budget {
    /** The most nodes in one search. */
    public static final int MAX_NODES = Platform.CURRENT.limits().nodes();

    private static final int NODES_BETWEEN_LOOKS = 1 << 13;
    /** Heap left free, so that the rest of the program lives on while a search is refused. */
    private static final long HEAP_RESERVE = Math.max(10 << 20, Platform.CURRENT.heapLimit() / 10);

    private final int maxNodes;
    private final AtomicBoolean cancelled;
    private volatile long progress;

    /** Allows {@link #MAX_NODES} nodes, or fewer where the heap cannot hold them. */
    public Budget() {
        this(MAX_NODES);
    }

    /** Allows this many nodes, up to {@link #MAX_NODES}. */
    public Budget(int maxNodes) {
        this(Math.min(maxNodes, MAX_NODES), new AtomicBoolean());
    }

    private Budget(int maxNodes, AtomicBoolean cancelled) {
        this.maxNodes = maxNodes;
        this.cancelled = cancelled;
    }

    /** Returns a budget of this many nodes at most, for a trial. Cancelling either budget cancels both. */
    public Budget atMost(int nodes) {
        return new Budget(Math.min(nodes, maxNodes), cancelled);
    }

    /** Makes the search throw a {@link CancellationException} soon. */
    public void cancel() {
        cancelled.set(true);
    }

    /** Returns roughly how many nodes the running search has entered. */
    public long progress() {
        return progress;
    }

    /**
     * Checks that some work, such as {@code "The search"}, may go on to its n-th node.
     *
     * @throws LimitException if the nodes or the heap are used up
     * @throws CancellationException if the budget was cancelled
     */
    public void check(long node, String work) {
        if (node > maxNodes) {
            throw new LimitException(
                    String.format(Locale.ROOT, "%s passes the limit of %,d nodes.", work, maxNodes)
                            + Platform.CURRENT.limits().beyond(),
                    "Set a horizon ({depth}), or choose a search that prunes more.");
        }
        if (node % NODES_BETWEEN_LOOKS == 1) {
            look(node, work);
        }
    }

    static void checkDepth(int ply) {
        if (ply > TreeNode.MAX_HEIGHT) {
            throw new LimitException("The game goes deeper than the limit of 1,000 plies.", "Set a horizon ({depth}).");
        }
    }

    private void look(long node, String work) {
        progress = node;
        if (cancelled.get()) {
            throw new CancellationException();
        }
        if (node > 1 && Platform.CURRENT.heapLeft() < HEAP_RESERVE) {
            // Much of what is in use may be garbage. The higher bar afterwards keeps collections apart.
            System.gc();
            if (Platform.CURRENT.heapLeft() < HEAP_RESERVE * 3 / 2) {
                throw LimitException.heap(work);
            }
        }
    }
}
