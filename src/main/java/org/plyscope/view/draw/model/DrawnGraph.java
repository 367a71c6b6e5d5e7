package org.plyscope.view.draw.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.plyscope.game.Position;
import org.plyscope.search.Order;
import org.plyscope.search.SearchListener;
import org.plyscope.tree.Count;
import org.plyscope.tree.GameTree;
import org.plyscope.tree.SearchTree;
import org.plyscope.view.explain.step.GameSizes;
import org.plyscope.view.look.GameLook;

/**
 * The tree to draw: the game tree in the order in which one search, or two that move in step, went through it. Nodes are
 * made as they come into sight.
 *
 * <p>In a textbook's picture, every leaf has a <em>slot</em> of its own. Where the game tree cannot be counted, the slots are those of
 * the record, and a pruned move is a stub.
 */
public final class DrawnGraph implements DrawnTree {
    /** With more, a screen has under a pixel for each. */
    private static final int MANY_LEAVES = 1_200;

    private static final int FAMILIES_KEPT = 10_000;
    private static final int SMALL_RECORD = 2_000;
    private static final int TEXTBOOK_LEAVES = 32;
    private static final int TEXTBOOK_LEVELS = 8;

    private final List<SearchTree> searches;
    private final GameLook look;
    private final Node root;
    private final GameSizes games;
    private final GameTree game;
    private final int horizon;
    private final boolean revisits;
    private final boolean counted;
    private final int levels;
    private final ValueScale values;

    private final RowMovers movers;

    private final Map<Long, Children> families = new HashMap<>();

    /** One pass of these searches, down to a depth. Only iterative deepening has a pass other than 0. */
    public DrawnGraph(List<SearchTree> searches, int pass, GameLook look, GameSizes games, int maxDepth) {
        SearchTree first = searches.get(0);
        int[] roots = searches.stream().mapToInt(search -> search.roots()[pass]).toArray();
        this.searches = searches;
        this.look = look;
        this.root = new Node(null, SearchListener.NO_MOVE, first.rootPosition(), look, roots, 0, false);
        this.values = ValueScale.of(searches, look);
        this.horizon = Math.min(maxDepth, first.horizon(roots[0]));
        this.games = games;
        this.game = games.upTo(horizon);
        this.revisits = entersANodeTwice(first, roots[0]);
        this.counted = game.size().isPresent() && (!revisits || first.size(roots[0]) <= SMALL_RECORD);
        this.levels = 1
                + Math.min(
                        maxDepth,
                        counted && !revisits ? game.size().orElseThrow().height() : recordedHeight());
        this.movers = new RowMovers(first.rootPosition(), levels);
    }

    @Override
    public Node root() {
        return root;
    }

    @Override
    public boolean isLarge() {
        return !revisits && game.size().map(size -> size.leaves() > MANY_LEAVES).orElse(true);
    }

    @Override
    public Count nodesFrom(int row) {
        Count all = game.count(Objects.requireNonNull(root.position()), 0);
        return new Count(
                all.nodes()
                        - games.upTo(row - 1).size().map(GameTree.Size::nodes).orElse(0L),
                all.isExact());
    }

    public List<SearchTree> searches() {
        return searches;
    }

    @Override
    public ValueScale values() {
        return values;
    }

    @Override
    public int levels() {
        return levels;
    }

    /** Whether the slots are those of the full game tree, and not only of what was recorded. */
    public boolean isCounted() {
        return counted;
    }

    @Override
    public GameLook look() {
        return look;
    }

    @Override
    public boolean fitsWhole() {
        return look.isTextbook()
                && counted
                && levels <= TEXTBOOK_LEVELS
                && game.size().orElseThrow().leaves() <= TEXTBOOK_LEAVES;
    }

    /** The fewest slots that an inner node has, in a typed tree that is read whole. Else, and at least, it is 2. */
    public double narrowestFork() {
        return fitsWhole() ? Math.max(2, narrowestFork(root)) : 2;
    }

    private double narrowestFork(Node node) {
        return children(node).stream()
                .filter(this::isSpread)
                .mapToDouble(this::narrowestFork)
                .min()
                .orElseGet(() -> slots(node));
    }

    @Override
    public boolean holdsOnlyLeaves(int depth) {
        return isHorizon(depth)
                || (depth == levels - 1 && horizon == searches.get(0).horizon(root.visit(0)));
    }

    @Override
    public boolean isHorizon(int depth) {
        return depth == searches.get(0).horizon(root.visit(0));
    }

    @Override
    public RowMovers movers() {
        return movers;
    }

    /** Such a search is drawn going from right to left, and not on the tree's mirror image. */
    @Override
    public boolean isReversed() {
        return searches.get(0).plan().order().kind() == Order.Kind.REVERSE;
    }

    @Override
    public Children children(Node node) {
        Children children = families.get(node.key());
        if (children == null) {
            if (families.size() >= FAMILIES_KEPT) {
                families.clear();
            }
            children = findChildren(node);
            families.put(node.key(), children);
        }
        return children;
    }

    @Override
    public boolean goesOn(Node node) {
        Position position = node.position();
        SearchTree first = searches.get(0);
        return (position != null && !position.isOver() && node.depth() < first.horizon(root.visit(0)))
                || hasSearchedBelow(0, node);
    }

    /** The nodes from the root down to a search's visit, as far as the drawn tree reaches. */
    public List<Node> path(int lane, int visit) {
        List<Node> path = new ArrayList<>(List.of(root));
        for (Node node = root; node.visit(lane) != visit && node.depth() < horizon; path.add(node)) {
            Children children = children(node);
            node = children.get(children.indexOf(lane, visit));
        }
        return path;
    }

    /** The size of a node's subtree. Where the game cannot be counted, every node below is taken to have as many moves. */
    @Override
    public GameTree.Size size(Node node) {
        Position position = node.position();
        Optional<GameTree.Size> size =
                position == null || !counted ? Optional.empty() : game.size(position, node.depth());
        return size.orElseGet(() -> {
            int height = levels - 1 - node.depth();
            long leaves = (long) Math.min(1e15, Math.pow(children(node).size(), height));
            return new GameTree.Size(
                    leaves + leaves / Math.max(1, children(node).size() - 1), leaves, height);
        });
    }

    /** The width of a node's subtree, in leaf slots. */
    @Override
    public double slots(Node node) {
        Position position = node.position();
        if (!counted) {
            return recordedSlots(node);
        }
        if (position == null || (revisits && isVisited(node))) {
            Children children = children(node);
            return Math.max(1, children.offset(children.size()));
        }
        return game.size(position, node.depth()).map(GameTree.Size::leaves).orElse(1L);
    }

    /** Whether a node's children have slots, and so show in the whole tree. */
    public boolean isSpread(Node node) {
        if (counted) {
            return node.depth() < horizon && goesOn(node);
        }
        return node.depth() < horizon
                && IntStream.range(0, searches.size()).anyMatch(lane -> hasSearchedBelow(lane, node));
    }

    private double recordedSlots(Node node) {
        // Each search's tips add up from children to parent, and so does their sum.
        double slots = 0;
        for (int lane = 0; lane < searches.size(); lane++) {
            Node parent = node.parent();
            if (node.visit(lane) != SearchTree.NONE) {
                slots += Math.max(1, searches.get(lane).tips(node.visit(lane)));
            } else if (parent != null && parent.visit(lane) != SearchTree.NONE) {
                slots += searches.get(lane).hasCutoff(parent.visit(lane)) ? 1 : 0;
            }
        }
        return slots;
    }

    private boolean isVisited(Node node) {
        return IntStream.range(0, searches.size()).anyMatch(lane -> node.visit(lane) != SearchTree.NONE);
    }

    private Children findChildren(Node node) {
        int[][] visits = new int[searches.size()][];
        int leader = 0;
        for (int lane = 0; lane < visits.length; lane++) {
            boolean none = node.visit(lane) == SearchTree.NONE || node.depth() >= horizon;
            visits[lane] = none ? new int[0] : childrenOf(searches.get(lane).graph(), node.visit(lane));
            leader = visits[lane].length > visits[leader].length ? lane : leader;
        }
        // The search that got furthest knows the order; what it left out follows in the game's.
        SearchTree search = searches.get(leader);
        int[] entered = Arrays.stream(visits[leader]).map(search::move).toArray();
        int[] rest = entered.length > 0 && search.hasCutoff(node.visit(leader))
                ? search.skippedMoves(node.visit(leader))
                : movesBesides(entered, node);
        int[] moves = Arrays.copyOf(entered, entered.length + rest.length);
        System.arraycopy(rest, 0, moves, entered.length, rest.length);
        return new Children(this, node, moves, visits);
    }

    private int[] movesBesides(int[] entered, Node node) {
        Position position = node.position();
        if (position == null || node.depth() >= horizon) {
            return new int[0];
        }
        int[] sorted = entered.clone();
        Arrays.sort(sorted);
        int[] moves = position.moves();
        return IntStream.range(0, moves.length)
                .map(i -> moves[isReversed() ? moves.length - 1 - i : i])
                .filter(move -> Arrays.binarySearch(sorted, move) < 0)
                .toArray();
    }

    private static int[] childrenOf(Graph<Integer, Integer> graph, int visit) {
        return Graphs.successorListOf(graph, visit).stream()
                .mapToInt(Integer::intValue)
                .toArray();
    }

    private boolean hasSearchedBelow(int lane, Node node) {
        return node.visit(lane) != SearchTree.NONE && searches.get(lane).size(node.visit(lane)) > 1;
    }

    /** Whether the record has more than the game tree has: second searches, or another program's illegal moves. */
    private static boolean entersANodeTwice(SearchTree search, int root) {
        // The visits below a node are those that follow it.
        for (int visit = root + 1, end = root + search.size(root); visit < end; visit++) {
            if (search.isSecondSearch(visit) || search.move(visit) < 0) {
                return true;
            }
        }
        return false;
    }

    private int recordedHeight() {
        int height = counted ? game.size().orElseThrow().height() : 0;
        for (int lane = 0; lane < searches.size(); lane++) {
            height = Math.max(height, heightBelow(searches.get(lane).graph(), root.visit(lane)));
        }
        return height;
    }

    private static int heightBelow(Graph<Integer, Integer> graph, int visit) {
        int height = 0;
        for (int child : graph.outgoingEdgesOf(visit)) {
            height = Math.max(height, 1 + heightBelow(graph, child));
        }
        return height;
    }
}
