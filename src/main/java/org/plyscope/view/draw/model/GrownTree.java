package org.plyscope.view.draw.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jgrapht.Graph;
import org.plyscope.game.Counts;
import org.plyscope.search.SearchListener;
import org.plyscope.tree.GameTree;
import org.plyscope.tree.MonteCarloTree;
import org.plyscope.tree.MonteCarloTree.Phase;
import org.plyscope.tree.MonteCarloTree.Step;
import org.plyscope.tree.SearchTree;
import org.plyscope.view.explain.step.MonteCarloWords;
import org.plyscope.view.look.GameLook;
import org.plyscope.view.pen.Ink;

/** The tree of a Monte Carlo search as it stands after one step, and the look of each node. */
public final class GrownTree implements DrawnTree, LookSource {
    /** A node on the path shows the moves that it has yet to try, unless they are more than these. */
    private static final int MOST_UNTRIED = 30;

    private static final double WIDEST_EDGE = 9;

    private final MonteCarloTree tree;
    private final Step step;
    private final Graph<Integer, Integer> grown;
    private final GameLook look;
    private final RowMovers movers;
    private final int levels;
    private final int plies;
    private final Node root;
    private final int playouts;

    /** The nodes that this iteration has come to so far. */
    private final List<Integer> path;

    private final Map<Node, Children> families = new HashMap<>();

    /** The tree is drawn down to so many plies, in so many rows. */
    public GrownTree(MonteCarloTree tree, Step step, GameLook look, RowMovers movers, int levels, int plies) {
        this.tree = tree;
        this.step = step;
        this.look = look;
        this.movers = movers;
        this.levels = levels;
        this.plies = plies;
        grown = tree.graph(step);
        root = new Node(null, SearchListener.NO_MOVE, tree.rootPosition(), look, new int[] {0}, 0, false);
        playouts = tree.counts(0, step).visits();
        path = switch (step.phase()) {
            case START -> List.of(0);
            case DONE ->
                Stream.of(0, tree.best(step))
                        .filter(node -> node != SearchTree.NONE)
                        .toList();
            default ->
                Arrays.stream(tree.path(step.iteration()))
                        .filter(node -> step.phase() != Phase.SELECT || node <= step.node())
                        .boxed()
                        .toList();
        };
    }

    public MonteCarloTree record() {
        return tree;
    }

    public Step step() {
        return step;
    }

    /** The nodes that this iteration has come to, as far down as the tree is drawn. */
    public List<Node> path() {
        List<Node> nodes = new ArrayList<>(List.of(root));
        for (int number : path.subList(1, (int) Math.min(path.size(), plies + 1L))) {
            Children children = children(nodes.get(nodes.size() - 1));
            nodes.add(children.get(children.indexOfMove(tree.move(number))));
        }
        return nodes;
    }

    public Counts counts(Node node) {
        return node.visit(0) == SearchTree.NONE ? Counts.NONE : tree.counts(node.visit(0), step);
    }

    @Override
    public Children children(Node node) {
        return families.computeIfAbsent(node, this::findChildren);
    }

    /** They stand in the game's order, so that a new one does not change places with the others. */
    private Children findChildren(Node node) {
        int number = node.depth() < plies ? node.visit(0) : SearchTree.NONE;
        Map<Integer, Integer> byMove = new HashMap<>();
        if (number != SearchTree.NONE) {
            grown.outgoingEdgesOf(number).forEach(child -> byMove.put(tree.move(child), child));
        }
        // Nothing is known of the moves below a tree that was given with its counts.
        boolean isInHand = path.contains(number)
                && (number != path.get(path.size() - 1) || number == 0)
                && !MonteCarloWords.hasGivenCounts(tree);
        int[] all = isInHand || !byMove.isEmpty()
                ? Objects.requireNonNull(node.position()).moves()
                : new int[0];
        int[] moves = Arrays.stream(all)
                .filter(move -> byMove.containsKey(move) || (isInHand && all.length <= MOST_UNTRIED))
                .toArray();
        return new Children(this, node, moves, new int[][] {
            Arrays.stream(moves)
                    .map(move -> byMove.getOrDefault(move, SearchTree.NONE))
                    .toArray()
        });
    }

    @Override
    public NodeLook of(Node node) {
        NodeLook plain = plainly(node);
        if (node.visit(0) == SearchTree.NONE) {
            return plain;
        }
        // Off the path a node may shrink to a dot, and a dot in a player's colour would say that she is ahead.
        Ink ink = plain.state().isOnPath() ? look.inkOf(movers.root(), tree.side(node.visit(0))) : Ink.SEARCHED;
        return NodeLook.plain(
                plain.state(),
                plain.edge(),
                NodeLook.Value.plain(MonteCarloWords.counts(counts(node))).in(ink));
    }

    @Override
    public NodeLook plainly(Node node) {
        int number = node.visit(0);
        NodeLook.Value dot = NodeLook.Value.NONE.in(Ink.SEARCHED);
        if (number == SearchTree.NONE) {
            return NodeLook.plain(NodeLook.State.WAITING, NodeLook.Edge.WAITING, dot);
        }
        if (!path.contains(number)) {
            return NodeLook.plain(NodeLook.State.DONE, NodeLook.Edge.PLAIN, dot);
        }
        int current = step.phase() == Phase.DONE ? path.get(path.size() - 1) : step.node();
        return NodeLook.plain(
                number == current ? NodeLook.State.CURRENT : NodeLook.State.ON_PATH, NodeLook.Edge.PATH, dot);
    }

    @Override
    public double edgeWidth(Node node) {
        return node.visit(0) == SearchTree.NONE
                ? 0
                : 0.7 + WIDEST_EDGE * counts(node).visits() / Math.max(10, playouts);
    }

    /** One more than its playouts, so that the first few do not throw the columns about. */
    @Override
    public double slots(Node node) {
        return counts(node).visits() + 1;
    }

    /** Each playout has added at most one node. */
    @Override
    public GameTree.Size size(Node node) {
        int nodes = Math.max(1, counts(node).visits());
        return new GameTree.Size(nodes, nodes, heightBelow(node.visit(0)));
    }

    /** Follows the children with the most playouts, which is where the tree is deepest. */
    private int heightBelow(int number) {
        int height = -1;
        for (int node = number; node != SearchTree.NONE; node = mostPlayed(node)) {
            height++;
        }
        return Math.max(0, height);
    }

    private int mostPlayed(int parent) {
        int best = SearchTree.NONE;
        int most = -1;
        for (int child : grown.outgoingEdgesOf(parent)) {
            int visits = tree.counts(child, step).visits();
            best = visits > most ? child : best;
            most = Math.max(most, visits);
        }
        return best;
    }

    @Override
    public ValueScale values() {
        String digits = "4".repeat(String.valueOf(Math.max(10, playouts)).length());
        return new ValueScale(0, Ink.MAX, Ink.MIN, digits + ".4/" + digits);
    }

    @Override
    public boolean goesOn(Node node) {
        return !Objects.requireNonNull(node.position()).isOver();
    }

    @Override
    public Node root() {
        return root;
    }

    @Override
    public GameLook look() {
        return look;
    }

    @Override
    public int levels() {
        return levels;
    }

    @Override
    public RowMovers movers() {
        return movers;
    }

    @Override
    public boolean isWeighted() {
        return true;
    }

    @Override
    public DrawnTree drawn() {
        return this;
    }

    @Override
    public boolean hasWindows() {
        return false;
    }
}
